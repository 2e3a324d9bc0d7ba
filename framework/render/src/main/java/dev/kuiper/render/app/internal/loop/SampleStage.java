package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.LoadedScene;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.internal.input.ClipNames;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.overlay.internal.Panel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stage of one sample. */
final class SampleStage implements Stage, Resource {
    /** A model with more triangles than this gets a default count that is smaller in proportion. */
    private static final int LIGHT_MODEL = 5_000;

    private static final int FEWEST_COPIES = 8;

    private final Scope scope = new Scope();
    private final Device device;
    private final ModelFiles models;
    private final Renderer renderer;
    private final Supplier<Settings> settings;
    private @Nullable LoadedScene scene;
    private @Nullable ClipSelection clips;
    private Optional<String> animation = Optional.empty();
    private Settings defaults = Settings.DEFAULTS;
    private final List<Field> loading = new ArrayList<>();
    private OptionalInt built = OptionalInt.empty();
    private int defaultCount;
    private double lightness = 1;

    SampleStage(Device device, Renderer renderer, ModelFiles models, Supplier<Settings> settings, int defaultCount) {
        this.device = device;
        this.renderer = renderer;
        this.models = models;
        this.settings = settings;
        this.defaultCount = defaultCount;
    }

    @Override
    public <T> T get(Setting<T> setting) {
        return (has(setting) ? settings.get() : defaults).get(setting);
    }

    @Override
    public boolean has(Setting<?> setting) {
        return settings.get().has(setting);
    }

    @Override
    public int count() {
        if (scene != null) {
            return scene.field().count();
        }
        int fitted = Math.max((int) (defaultCount * lightness), Math.min(defaultCount, FEWEST_COPIES));
        return has(Setting.COUNT) ? get(Setting.COUNT) : fitted;
    }

    @Override
    public void built(int count) {
        if (count < 0) {
            throw new IllegalArgumentException("a sample cannot have built " + count + " objects");
        }
        built = OptionalInt.of(count);
    }

    int built() {
        return built.orElseGet(this::count);
    }

    @Override
    public void defaultCount(int count) {
        defaultCount = count;
    }

    @Override
    public <T> void defaultValue(Setting<T> setting, T value) {
        defaults = defaults.with(setting, value);
    }

    @Override
    public long seed() {
        return get(Setting.SEED);
    }

    @Override
    public Model load(String asset) {
        return models.asset(asset);
    }

    @Override
    public Optional<Model> load(Setting<Optional<Path>> file) {
        return get(file).map(models::file);
    }

    @Override
    public Optional<Model> userModel() {
        Optional<Model> model = get(Setting.MODEL).map(models::userModel);
        model.ifPresent(heavy -> lightness = Math.min(1, (double) LIGHT_MODEL / heavy.triangles()));
        return model.map(found -> found.turned(Math.toRadians(get(Setting.MODEL_YAW))));
    }

    @Override
    public void animate(Model model, Consumer<Clip> player) {
        if (clips != null) {
            throw new IllegalStateException("a sample animates one model, and this one already does");
        }
        clips = new ClipSelection(model, player);
        if (!defaults.has(Setting.ANIMATION)) {
            defaultValue(Setting.ANIMATION, clips.first());
        }
        followAnimation();
    }

    /** Passes on any change of {@code --animation}, or refuses it if the sample has nothing that could play it. */
    void followAnimation() {
        Optional<String> wanted = get(Setting.ANIMATION);
        if (wanted.equals(animation)) {
            return;
        }
        if (clips != null) {
            clips.choose(wanted);
            animation = wanted;
        } else if (!wanted.orElse(ClipNames.NONE).equalsIgnoreCase(ClipNames.NONE)) {
            throw Failure.ofInput(
                    has(Setting.MODEL)
                            ? "this sample plays no clips, so leave out --animation"
                            : "--animation chooses one of a model's clips, so it needs --model");
        }
    }

    /** The overlay's list of clips, if there are any. */
    Optional<Panel.Control> clipControl() {
        return clips == null ? Optional.empty() : clips.control();
    }

    @Override
    public LoadedScene loadScene(Path file) {
        Scene scene = models.scene(file);
        return new LoadedScene(scene, field(scene));
    }

    @Override
    public Field field(Scene scene) {
        Field field = ownField(renderer.field(scene));
        this.scene = new LoadedScene(scene, field);
        return field;
    }

    /** The defaults that the sample has replaced. */
    Settings defaults() {
        return defaults;
    }

    private Field ownField(Field field) {
        loading.add(field);
        return own(field);
    }

    /** Finishes the fields that the sample has made while it loaded. */
    void warmUp() {
        loading.forEach(renderer::warmUp);
        loading.clear();
    }

    /** The last scene that the sample made a field of. */
    Optional<LoadedScene> scene() {
        return Optional.ofNullable(scene);
    }

    @Override
    public Field field(List<Model> models, int count) {
        return field(models, count, Layout.PLAIN);
    }

    @Override
    public Field field(List<Model> models, int count, Layout layout) {
        return ownField(renderer.field(models, count, layout));
    }

    @Override
    public PipelineBuilder pipeline(String vertexShader, String fragmentShader) {
        return renderer.pipeline(vertexShader, fragmentShader);
    }

    @Override
    public PipelineBuilder pipeline(String... shaders) {
        return renderer.pipeline(shaders);
    }

    @Override
    public PipelineBuilder afterScenePipeline(String... shaders) {
        return renderer.afterScenePipeline(shaders);
    }

    @Override
    public <T extends Resource> T own(T resource) {
        return scope.own(resource);
    }

    @Override
    public Device device() {
        return device;
    }

    @Override
    public void close() {
        device.waitIdle();
        scope.close();
    }
}
