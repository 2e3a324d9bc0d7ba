package dev.kuiper.render.app;

import dev.kuiper.render.draw.Counters;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.DrawOptions;
import dev.kuiper.render.draw.Renderer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running sample: its steps, its input and its settings. It knows nothing of frames or of the clock on the wall. */
final class Simulation implements Resource {
    static final int STEPS_PER_SECOND = 60;

    final SampleEntry entry;

    private final Display display;
    private final InputScript.Player script;
    private final Input input = new Input();
    private final Settings pinned;
    private Settings settings;
    private Stage stage;
    private Sample sample;
    private long steps;

    /** The step at which the sample was last made afresh, from which its own time counts. */
    private long firstStep;

    private boolean frozen;
    private @Nullable Recorder recorder;

    /** Changes from the overlay, which wait for the next step so that a recording can play them again. */
    private final Map<String, String> requests = new LinkedHashMap<>();

    /**
     * Makes the sample.
     *
     * @param given from the command line, which wins over the script at step 0
     * @param pinned what neither keys nor the script can change
     */
    Simulation(Display display, SampleEntry entry, Settings given, Settings pinned, InputScript inputScript) {
        this.display = display;
        this.entry = entry;
        this.pinned = pinned;
        script = inputScript.play();
        settings = entry.defaults();
        script.change(0, this::apply);
        settings = settings.overriddenBy(given).overriddenBy(pinned);
        stage = newStage();
        sample = newSample();
    }

    private Stage newStage() {
        int count = entry.defaultCount(display.device().adapter().isSoftware());
        return new Stage(display, () -> settings, count);
    }

    private Sample newSample() {
        try {
            return entry.create(stage);
        } catch (RuntimeException | OutOfMemoryError e) {
            stage.close();
            throw e;
        }
    }

    private void apply(InputScript.Change change) {
        apply(change.option(), change.value());
    }

    private void apply(String option, String value) {
        settings = settings.withText(entry.setting(option), value);
        if (recorder != null) {
            recorder.set(option, value);
        }
    }

    /** Changes a setting at the next step. */
    void request(String option, String value) {
        requests.put(option, value);
    }

    /** Starts a recording, with the seed, the count and whatever else has been set. Call it before the first step. */
    Recorder record() {
        Recorder started = new Recorder(entry.name());
        Settings start = settings.with(Setting.SEED, stage.seed()).with(Setting.COUNT, count());
        for (Setting<?> setting : entry.settings()) {
            if (start.has(setting)) {
                Object value = start.get(setting);
                (value instanceof Map<?, ?> pairs ? pairs.entrySet() : List.of(value))
                        .forEach(each -> started.set(setting.name(), Values.text(each)));
            }
        }
        recorder = started;
        return started;
    }

    /** Runs one step, with the script's input and whatever {@code live} adds to it. */
    void step(Consumer<Input> live) {
        Settings before = settings;
        input.beginStep();
        script.change(steps, this::apply);
        requests.forEach(this::apply);
        requests.clear();
        script.feed(steps, input);
        live.accept(input);
        if (recorder != null) {
            recorder.step(input);
        }
        obeyCommonKeys();
        if (settings != before) {
            settings = settings.overriddenBy(pinned);
            restartIfChangedSince(before);
        }
        sample.update(input, 1f / STEPS_PER_SECOND);
        steps++;
    }

    private void obeyCommonKeys() {
        if (input.pressed(Key.C)) {
            List<Culling> modes = display.cullingModes();
            settings = settings.with(
                    Setting.CULLING, modes.get((modes.indexOf(settings.get(Setting.CULLING)) + 1) % modes.size()));
        }
        if (input.pressed(Key.L)) {
            settings = settings.with(Setting.LOD, !settings.get(Setting.LOD));
        }
        if (input.pressed(Key.B)) {
            settings = settings.with(Setting.BOUNDS, !settings.get(Setting.BOUNDS));
        }
        frozen ^= input.pressed(Key.F);
    }

    private void restartIfChangedSince(Settings before) {
        if (entry.settings().stream().filter(Setting::restarts).anyMatch(each -> !before.get(each)
                .equals(settings.get(each)))) {
            stage.close();
            stage = newStage();
            sample = newSample();
            firstStep = steps;
            frozen = false;
        }
    }

    /** Records a frame that lies {@code blend} of the way from the last step but one to the last. */
    Renderer.Result render(Commands commands, Image target, double blend) {
        DrawOptions options = new DrawOptions(
                settings.get(Setting.CULLING), settings.get(Setting.LOD), settings.get(Setting.BOUNDS), frozen);
        double seconds = Math.max(0, steps - firstStep - 1 + blend) / STEPS_PER_SECOND;
        return stage.renderer().render(commands, target, options, seconds, blend, sample::draw);
    }

    State state(Counters counters) {
        State state = new State()
                .put("sample", entry.name())
                .put("steps", steps)
                .put("seed", stage.seed())
                .put("count", count())
                .put("culling", settings.get(Setting.CULLING).toString())
                .put("lod", settings.get(Setting.LOD))
                .put("bounds", settings.get(Setting.BOUNDS))
                .put("total", counters.total())
                .put("visible", counters.visible())
                .put("drawCalls", counters.drawCalls())
                .put("triangles", counters.triangles())
                .put("camera.position", stage.renderer().eye());
        sample.describe(state);
        return state;
    }

    Settings settings() {
        return settings;
    }

    int count() {
        return stage.count();
    }

    Sample sample() {
        return sample;
    }

    @Override
    public void close() {
        stage.close();
    }
}
