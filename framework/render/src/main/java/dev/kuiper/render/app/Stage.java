package dev.kuiper.render.app;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Scene;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where a sample gets its settings and its resources. When the sample ends, the stage closes its fields and what it was given to {@link #own}.
 *
 * <p>Kuiper implements this interface, and may add methods to it.
 */
public interface Stage {
    /** A setting's value now. Those that are not {@linkplain Setting#restarting restarting} can change between steps. */
    <T> T get(Setting<T> setting);

    /** Whether the user has given a setting a value. */
    boolean has(Setting<?> setting);

    /** How many objects to make: {@code --count}, or the sample's default for this device. */
    int count();

    /** Says how many were made, for a sample that cannot make just any {@link #count()}. Reports then give both numbers. */
    void built(int count);

    /** Replaces the default count, for a sample whose default depends on its other settings. */
    void defaultCount(int count);

    /** Replaces a setting's default, for a sample whose default depends on what it has loaded. */
    <T> void defaultValue(Setting<T> setting, T value);

    /** The seed from which to generate the world. */
    long seed();

    /** A model from {@code assets/} on the class path, such as {@code ship.gltf}. */
    Model load(String asset);

    /** The model in the file that a setting names, if the user gave one. */
    Optional<Model> load(Setting<Optional<Path>> file);

    /**
     * The model of {@code --model}, turned by {@code --model-yaw}. It can have any size and offset, so fit it to its role.
     * Ask for it before the {@linkplain #count() count}, whose default shrinks for a heavy model.
     */
    Optional<Model> userModel();

    /**
     * Hands {@code player} the one of a model's clips that {@code --animation} chooses: at once, and again whenever the user chooses
     * another, which may be {@link Clip#REST}. It is not called while the model stays at rest. The overlay lists the clips.
     * The first is the default, unless {@link #defaultValue} has given another. A sample has one such model.
     */
    void animate(Model model, Consumer<Clip> player);

    /** Reads a file as a level, and makes the field of its objects. A long load shows its progress, and can be cancelled. */
    LoadedScene loadScene(Path file);

    /**
     * The field of a scene's objects, drawn with their exact transforms. Its coordinates start at the scene's {@linkplain
     * Scene#origin() origin}, and its models have no poses. The count that the stage gives from then on is the objects'.
     */
    Field field(Scene scene);

    /** A field of {@code count} instances of some models, to be placed by the sample. */
    Field field(List<Model> models, int count);

    /** A field that may wrap around or tumble. */
    Field field(List<Model> models, int count, Layout layout);

    /** Starts a pipeline for a {@link dev.kuiper.render.draw.Painter}, from shaders under {@code shaders/} on the class path. Own what it builds. */
    PipelineBuilder pipeline(String vertexShader, String fragmentShader);

    /**
     * The same for any shaders: a compute shader, for {@link dev.kuiper.render.draw.Frame#compute}; or task, mesh and fragment
     * shaders, for a painter. Its first descriptor set is the view.
     */
    PipelineBuilder pipeline(String... shaders);

    /**
     * Starts a pipeline for {@link dev.kuiper.render.draw.Frame#afterScene}. It culls no face. With {@code fullscreen.vert}, three vertices cover
     * the picture. Own what it builds.
     */
    PipelineBuilder afterScenePipeline(String... shaders);

    /** Has a resource closed when the sample ends, once the GPU has finished with it. */
    <T extends Resource> T own(T resource);

    /** The device, and through it every raw Vulkan handle. */
    Device device();
}
