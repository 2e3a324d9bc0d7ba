package dev.kuiper.render.model.internal;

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
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;

/** Runs Assimp in this process. */
public final class Importer {
    /** Normals and welding are left to {@link MeshReader}: Assimp's take quadratic time on some meshes. */
    private static final int STEPS = aiProcess_Triangulate
            | aiProcess_GlobalScale
            | aiProcess_FlipUVs
            | aiProcess_ValidateDataStructure
            | aiProcess_PopulateArmatureData;

    private static final Pattern NOTHING_TO_DRAW = Pattern.compile(
            "(?i)no (faces|meshes|vertices)|mNumMeshes is 0|contains no|file is empty|no root node|no nodes");

    private Importer() {}

    /** Reads a model from {@code assets/} on the class path. */
    public static Model readAsset(String name, Consumer<String> warnings) {
        return read(new Assets(name), warnings, new Watchdog());
    }

    /** Synchronized, since Assimp keeps its last error in a global. */
    static synchronized Model read(Source source, Consumer<String> warnings, Watchdog watchdog) {
        Format format = Format.of(source.name());
        AIScene scene = parse(format.prepare(source, warnings), format, watchdog);
        try {
            MaterialReader materials = new MaterialReader(scene, format, new TextureReader(scene, source, warnings));
            return new SceneReader(scene, format, materials).read(source.name());
        } finally {
            aiReleaseImport(scene);
        }
    }

    private static AIScene parse(Bundle bundle, Format format, Watchdog watchdog) {
        AIPropertyStore settings = requireNonNull(aiCreatePropertyStore());
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, 0);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_CAMERAS, 0);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_READ_LIGHTS, 0);
        watchdog.arm(bundle.size());
        try (AssimpFiles files = new AssimpFiles(name -> bundle.file(name, format))) {
            AIScene scene = aiImportFileExWithProperties(Bundle.STEM + format.extension(), STEPS, files.io(), settings);
            if (scene == null) {
                throw explain(String.valueOf(aiGetErrorString()), format);
            }
            return scene;
        } finally {
            watchdog.disarm();
            aiReleasePropertyStore(settings);
        }
    }

    private static Refusal explain(String error, Format format) {
        if (NOTHING_TO_DRAW.matcher(error).find()) {
            return Refusal.noTriangles();
        }
        if (error.contains("old format version")) {
            return new Refusal("FBX from before 2011 is not read. Export the model in a newer version.");
        }
        String detail =
                error.replace(Bundle.STEM + format.extension(), "the file").strip();
        return Refusal.truncated(detail.length() > 200 ? detail.substring(0, 200) + "..." : detail);
    }
}
