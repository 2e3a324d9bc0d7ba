package dev.kuiper.render.app;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Renderer;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Model;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Where a sample gets its settings and its resources. The stage closes them all when the sample ends. */
public final class Stage {
    /** A model with more triangles than this gets a default count that is smaller in proportion. */
    private static final int LIGHT_MODEL = 5_000;

    private static final int FEWEST_COPIES = 8;

    private final Scope scope = new Scope();
    private final Device device;
    private final ModelFiles models;
    private final Renderer renderer;
    private final Supplier<Settings> settings;
    private int defaultCount;
    private double lightness = 1;

    Stage(Display display, Supplier<Settings> settings, int defaultCount) {
        device = display.device();
        models = display.models;
        this.settings = settings;
        this.defaultCount = defaultCount;
        renderer = scope.own(new Renderer(device, display.target().format(), display.samples()));
    }

    /** A setting's value now. Those that are not {@linkplain Setting#restarting restarting} can change between steps. */
    public <T> T get(Setting<T> setting) {
        return settings.get().get(setting);
    }

    /** Whether the user has given a setting a value. */
    public boolean has(Setting<?> setting) {
        return settings.get().has(setting);
    }

    /** How many objects to make: {@code --count}, or the sample's default for this device. */
    public int count() {
        int fitted = Math.max((int) (defaultCount * lightness), Math.min(defaultCount, FEWEST_COPIES));
        return has(Setting.COUNT) ? get(Setting.COUNT) : fitted;
    }

    /** Replaces the default count, for a sample whose default depends on its other settings. */
    public void defaultCount(int count) {
        defaultCount = count;
    }

    /** The seed from which to generate the world. */
    public long seed() {
        return get(Setting.SEED);
    }

    /** A model from {@code assets/} on the class path, such as {@code ship.gltf}. */
    public Model load(String asset) {
        return models.asset(asset);
    }

    /** The model in the file that a setting names, if the user gave one. */
    public Optional<Model> load(Setting<Optional<Path>> file) {
        return get(file).map(models::file);
    }

    /**
     * The model of {@code --model}, turned by {@code --model-yaw}. It can have any size and offset, so fit it to its role.
     * Ask for it before the {@linkplain #count() count}, whose default shrinks for a heavy model.
     */
    public Optional<Model> userModel() {
        Optional<Model> model = load(Setting.MODEL);
        model.ifPresent(heavy -> lightness = Math.min(1, (double) LIGHT_MODEL / heavy.triangles()));
        return model.map(found -> found.turned(Math.toRadians(get(Setting.MODEL_YAW))));
    }

    /** A field of {@code count} instances of some models, to be placed by the sample. */
    public Field field(List<Model> models, int count) {
        return field(models, count, Layout.PLAIN);
    }

    /** A field that may wrap around or tumble. */
    public Field field(List<Model> models, int count, Layout layout) {
        return own(renderer.field(models, count, layout));
    }

    /** Starts a pipeline for a {@link Painter}, from shaders under {@code shaders/} on the class path. Own what it builds. */
    public PipelineBuilder pipeline(String vertexShader, String fragmentShader) {
        return renderer.pipeline(vertexShader, fragmentShader);
    }

    /** Has a resource closed when the sample ends, once the GPU has finished with it. */
    public <T extends Resource> T own(T resource) {
        return scope.own(resource);
    }

    /** The device, and through it every raw Vulkan handle. */
    public Device device() {
        return device;
    }

    Renderer renderer() {
        return renderer;
    }

    void close() {
        device.waitIdle();
        scope.close();
    }
}
