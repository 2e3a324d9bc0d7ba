package dev.kuiper.render.model.internal.assimp;

import dev.kuiper.render.model.internal.gltf.GltfReader;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_FBX_READ_CAMERAS;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_FBX_READ_LIGHTS;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES;
import static org.lwjgl.assimp.Assimp.aiCreatePropertyStore;
import static org.lwjgl.assimp.Assimp.aiGetErrorString;
import static org.lwjgl.assimp.Assimp.aiImportFileExWithProperties;
import static org.lwjgl.assimp.Assimp.aiProcess_FlipUVs;
import static org.lwjgl.assimp.Assimp.aiProcess_GlobalScale;
import static org.lwjgl.assimp.Assimp.aiProcess_PopulateArmatureData;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;
import static org.lwjgl.assimp.Assimp.aiReleasePropertyStore;
import static org.lwjgl.assimp.Assimp.aiSetImportPropertyInteger;

import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.formats.PreparedFiles;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ClasspathSource;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;

/** Runs Assimp in this process. */
public final class AssimpImporter {
    /** Normals and welding are left to {@link MeshReader}: Assimp's take quadratic time on some meshes. */
    private static final int STEPS = aiProcess_Triangulate
            | aiProcess_GlobalScale
            | aiProcess_FlipUVs
            | aiProcess_ValidateDataStructure
            | aiProcess_PopulateArmatureData;

    private static final Pattern NOTHING_TO_DRAW = Pattern.compile(
            "(?i)no (faces|meshes|vertices)|mNumMeshes is 0|contains no|file is empty|no root node|no nodes");

    private AssimpImporter() {}

    /** Reads a model from {@code assets/} on the class path. */
    public static Model readAsset(String name, Consumer<String> warnings) {
        return read(new ClasspathSource(name), Purpose.MODEL, warnings, ParseGuard.NONE)
                .model();
    }

    /** Reads a model from any source. It is synchronized, since Assimp keeps its last error in a global. */
    public static synchronized ImportedFile read(
            ModelSource source, Purpose purpose, Consumer<String> warnings, ParseGuard guard) {
        ModelFormat format = ModelFormat.of(source.name());
        PreparedFiles prepared = format.prepare(source, purpose, warnings);
        if (format == ModelFormat.GLTF) {
            byte[] file = requireNonNull(prepared.file(PreparedFiles.STEM + format.extension(), format));
            return GltfReader.read(file, source, purpose, warnings, guard);
        }
        AIScene scene = parse(prepared, format, purpose, warnings, guard);
        try {
            MaterialReader materials = new MaterialReader(scene, format, new TextureReader(scene, source, warnings));
            CameraReader cameras = new CameraReader(scene, purpose, warnings);
            return new SceneReader(scene, prepared, purpose, new MeshReader(format, materials), cameras)
                    .read(source.name());
        } finally {
            aiReleaseImport(scene);
        }
    }

    /** Assimp refuses a whole FBX file for a fault in a camera or an animation, so a second try goes without them. */
    private static AIScene parse(
            PreparedFiles prepared, ModelFormat format, Purpose purpose, Consumer<String> warnings, ParseGuard guard) {
        try {
            return parse(prepared, format, true, purpose == Purpose.LEVEL, guard);
        } catch (BadModelException refusal) {
            if (format != ModelFormat.FBX) {
                throw refusal;
            }
            AIScene scene = parse(prepared, format, false, false, guard);
            if (purpose == Purpose.LEVEL) {
                warnings.accept("its cameras are left out, since they or its animations are damaged.");
            }
            return scene;
        }
    }

    private static AIScene parse(
            PreparedFiles prepared, ModelFormat format, boolean cameras, boolean animations, ParseGuard guard) {
        AIPropertyStore settings = requireNonNull(aiCreatePropertyStore());
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, animations ? 1 : 0);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_CAMERAS, cameras ? 1 : 0);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_LIGHTS, 0);
        guard.arm(prepared.size());
        try (AssimpFiles files = new AssimpFiles(name -> prepared.file(name, format))) {
            AIScene scene =
                    aiImportFileExWithProperties(PreparedFiles.STEM + format.extension(), STEPS, files.io(), settings);
            if (scene == null) {
                throw explain(String.valueOf(aiGetErrorString()), format);
            }
            return scene;
        } finally {
            guard.disarm();
            aiReleasePropertyStore(settings);
        }
    }

    private static BadModelException explain(String error, ModelFormat format) {
        if (NOTHING_TO_DRAW.matcher(error).find()) {
            return BadModelException.noTriangles();
        }
        if (error.contains("old format version")) {
            return new BadModelException("FBX from before 2011 is not read. Export the model in a newer version.");
        }
        String detail = error.replace(PreparedFiles.STEM + format.extension(), "the file")
                .strip();
        return BadModelException.truncated(detail.length() > 200 ? detail.substring(0, 200) + "..." : detail);
    }
}
