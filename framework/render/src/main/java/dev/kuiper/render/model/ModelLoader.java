package dev.kuiper.render.model;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.internal.formats.ModelFormat;
import dev.kuiper.render.model.internal.isolation.Background;
import dev.kuiper.render.model.internal.isolation.ImportProcess;
import dev.kuiper.render.model.internal.isolation.ImportReport;
import dev.kuiper.render.model.internal.source.ClasspathSource;
import dev.kuiper.render.model.internal.source.FileSource;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ParseGuard;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;

/**
 * Reads glTF, GLB, OBJ, FBX, DirectX .x, Collada, STL and PLY files. A model arrives in its rest pose, with Y up and in
 * metres where its format states an up axis and a unit. {@code docs/models.md} lists what is read, and the limits.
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
        return ImportReport.read(file, Purpose.MODEL, warnings).model();
    }

    /**
     * Reads a file as {@link #load} does, but in this JVM, which saves starting another. Images, Draco meshes and meshopt
     * buffers are decoded by native code, so a damaged or hostile file can crash this process or use up its memory.
     *
     * @param warnings receives a line for each thing that the model has to do without
     * @throws Failure with exit status 2, and one line that names the file and the cause
     */
    public static Model loadTrusted(Path file, Consumer<String> warnings) {
        return ImportReport.named(file.toString(), warnings, own -> readHere(new FileSource(file), own));
    }

    /**
     * Reads a user's file as a level, with every mesh's levels of detail. An interrupt of the thread ends it soon.
     *
     * @param warnings receives a line for each thing that the level has to do without
     * @param progress receives, from any thread, what is being done and the share of the whole that is done, from 0 to 1
     * @throws Failure as {@link #load} does; with status 1 after an interrupt, which stays set
     */
    public static Scene loadScene(Path file, Consumer<String> warnings, ObjDoubleConsumer<String> progress) {
        progress.accept("reading", 0);
        AtomicBoolean ended = new AtomicBoolean();
        ObjDoubleConsumer<String> untilEnded = (task, done) -> {
            if (ended.get()) {
                throw new CancellationException();
            }
            progress.accept(task, done);
        };
        try {
            Scene scene = ImportReport.named(file.toString(), warnings, own -> {
                SceneBuilder builder = new SceneBuilder(ImportProcess.read(file, Purpose.LEVEL, own), untilEnded);
                return Background.await(builder::build);
            });
            progress.accept("making levels of detail", 1);
            return scene;
        } finally {
            ended.set(true);
        }
    }

    /**
     * Reads a model that ships with the program, from {@code assets/} on the class path.
     *
     * @param name such as {@code ship.gltf}
     * @param warnings receives a line for each thing that the model has to do without
     * @throws Failure with exit status 2, and one line that names the asset and the cause
     */
    public static Model loadAsset(String name, Consumer<String> warnings) {
        return ImportReport.named("assets/" + name, warnings, own -> readHere(new ClasspathSource(name), own));
    }

    private static Model readHere(ModelSource source, Consumer<String> warnings) {
        return ModelFormat.read(source, Purpose.MODEL, warnings, ParseGuard.NONE)
                .model();
    }
}
