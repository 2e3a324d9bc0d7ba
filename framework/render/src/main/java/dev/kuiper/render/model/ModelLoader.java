package dev.kuiper.render.model;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.internal.assimp.AssimpImporter;
import dev.kuiper.render.model.internal.isolation.ImportProcess;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import org.joml.Matrix4d;

/**
 * Reads glTF, GLB, OBJ, FBX, DirectX .x, Collada, STL and PLY files. A model arrives in its rest pose, with Y up, and in
 * metres where its format has units. {@code docs/models.md} lists what is read, and the limits.
 */
public final class ModelLoader {
    private ModelLoader() {}

    /**
     * Reads a user's file, in a short-lived child JVM, so that no file can crash or hang this one.
     *
     * @param warnings receives a line for each thing that the model has to do without, such as a missing texture
     * @throws Failure with exit status 2, and one line that names the file and the cause; with status 1 if the
     *     child JVM cannot run
     */
    public static Model load(Path file, Consumer<String> warnings) {
        return named(file.toString(), warnings, own -> ImportProcess.read(file, own));
    }

    /**
     * Reads a user's file as a level, with every mesh's levels of detail. An interrupt of the thread ends it soon.
     *
     * @param warnings receives a line for each thing that the level has to do without
     * @param progress receives, from any thread, what is being done and the share of the whole that is done, from 0 to 1
     * @throws Failure as {@link #load} does
     */
    public static Scene loadScene(Path file, Consumer<String> warnings, ObjDoubleConsumer<String> progress) {
        progress.accept("reading", 0);
        Model whole = load(file, warnings);
        Map<List<Object>, Integer> indices = new HashMap<>();
        List<Model> models = new ArrayList<>();
        List<SceneObject> objects = new ArrayList<>();
        for (Model.Part part : whole.parts()) {
            String name = whole.nodes().get(part.node()).name();
            int model = indices.computeIfAbsent(List.of(part.mesh(), part.material()), key -> {
                models.add(Model.of(name, part.mesh(), part.material()));
                return models.size() - 1;
            });
            objects.add(new SceneObject(name, model, new Matrix4d(whole.restMatrix(part.node()))));
        }
        return new Scene(whole.name(), models, objects, List.of());
    }

    /**
     * Reads a model that ships with the program, from {@code assets/} on the class path.
     *
     * @param name such as {@code ship.gltf}
     * @param warnings receives a line for each thing that the model has to do without
     * @throws Failure with exit status 2, and one line that names the asset and the cause
     */
    public static Model loadAsset(String name, Consumer<String> warnings) {
        return named("assets/" + name, warnings, own -> AssimpImporter.readAsset(name, own));
    }

    private static Model named(String file, Consumer<String> warnings, Function<Consumer<String>, Model> reader) {
        Set<String> lines = new LinkedHashSet<>();
        Model model;
        try {
            model = reader.apply(lines::add);
        } catch (BadModelException refusal) {
            throw Failure.ofInput(oneLine(file + ": " + refusal.getMessage())).causedBy(refusal);
        } catch (OutOfMemoryError e) {
            throw Failure.ofInput(oneLine(
                            file + ": " + BadModelException.outOfMemory().getMessage()))
                    .causedBy(e);
        }
        lines.forEach(line -> warnings.accept(oneLine(file + ": " + line)));
        return model;
    }

    /** Messages quote from files, which may hold line breaks and a terminal's escape codes. */
    static String oneLine(String text) {
        return text.replaceAll("[\\p{Cc}\\u2028\\u2029]+", " ").strip();
    }
}
