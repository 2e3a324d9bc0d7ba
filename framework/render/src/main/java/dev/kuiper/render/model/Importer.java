package dev.kuiper.render.model;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES;
import static org.lwjgl.assimp.Assimp.AI_CONFIG_PP_SBP_REMOVE;
import static org.lwjgl.assimp.Assimp.aiCreatePropertyStore;
import static org.lwjgl.assimp.Assimp.aiGetErrorString;
import static org.lwjgl.assimp.Assimp.aiImportFileExWithProperties;
import static org.lwjgl.assimp.Assimp.aiPrimitiveType_LINE;
import static org.lwjgl.assimp.Assimp.aiPrimitiveType_POINT;
import static org.lwjgl.assimp.Assimp.aiProcess_FlipUVs;
import static org.lwjgl.assimp.Assimp.aiProcess_GenSmoothNormals;
import static org.lwjgl.assimp.Assimp.aiProcess_GlobalScale;
import static org.lwjgl.assimp.Assimp.aiProcess_JoinIdenticalVertices;
import static org.lwjgl.assimp.Assimp.aiProcess_PopulateArmatureData;
import static org.lwjgl.assimp.Assimp.aiProcess_SortByPType;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;
import static org.lwjgl.assimp.Assimp.aiReleasePropertyStore;
import static org.lwjgl.assimp.Assimp.aiSetImportPropertyInteger;

import java.util.Locale;
import java.util.function.Consumer;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;

/** Runs Assimp in this process. */
final class Importer {
    private static final int STEPS = aiProcess_Triangulate
            | aiProcess_GlobalScale
            | aiProcess_GenSmoothNormals
            | aiProcess_JoinIdenticalVertices
            | aiProcess_SortByPType
            | aiProcess_FlipUVs
            | aiProcess_ValidateDataStructure
            | aiProcess_PopulateArmatureData;

    private Importer() {}

    /** Synchronized, since Assimp keeps its last error in a global. */
    static synchronized Model read(Source source, Consumer<String> warnings) {
        String name = source.name();
        byte[] bytes = Text.withoutMark(source.read());
        AIPropertyStore settings = requireNonNull(aiCreatePropertyStore());
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, 1);
        aiSetImportPropertyInteger(settings, AI_CONFIG_PP_SBP_REMOVE, aiPrimitiveType_POINT | aiPrimitiveType_LINE);
        aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
        AIScene scene = null;
        try (AssimpFiles files = new AssimpFiles(wanted -> wanted.equals(name) ? bytes : source.find(wanted))) {
            scene = aiImportFileExWithProperties(name, STEPS, files.io(), settings);
            files.rethrow();
            if (scene == null) {
                throw Refusal.truncated(String.valueOf(aiGetErrorString()));
            }
            boolean gltf = name.toLowerCase(Locale.ROOT).matches(".*\\.gl(tf|b)");
            return new SceneReader(scene, gltf, new MaterialReader(scene, gltf, new TextureReader(scene, source, warnings))).read(name);
        } finally {
            aiReleaseImport(scene);
            aiReleasePropertyStore(settings);
        }
    }
}
