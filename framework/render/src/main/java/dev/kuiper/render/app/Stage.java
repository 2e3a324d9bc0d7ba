package dev.kuiper.render.app;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Renderer;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.function.Supplier;

/** Where a sample gets its settings and its resources. The stage closes them all when the sample ends. */
public final class Stage {
    private final Scope scope = new Scope();
    private final Device device;
    private final Renderer renderer;
    private final Supplier<Settings> settings;
    private int defaultCount;

    Stage(Device device, int colorFormat, int samples, Supplier<Settings> settings, int defaultCount) {
        this.device = device;
        this.settings = settings;
        this.defaultCount = defaultCount;
        renderer = scope.own(new Renderer(device, colorFormat, samples));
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
        return has(Setting.COUNT) ? get(Setting.COUNT) : defaultCount;
    }

    /** The seed from which to generate the world. */
    public long seed() {
        return get(Setting.SEED);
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
