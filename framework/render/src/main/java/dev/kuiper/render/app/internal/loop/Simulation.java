package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Recorder;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.StepInput;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A running sample: its steps, its input and its settings. It knows nothing of frames or of the clock on the wall. */
public final class Simulation implements Resource {
    static final int STEPS_PER_SECOND = 60;

    final SampleEntry entry;

    private final Display display;
    private final InputScript.Player script;
    private final StepInput input = new StepInput();
    private final Settings pinned;
    private Settings settings;
    private Running running;
    private long steps;

    private boolean frozen;
    private @Nullable Recorder recorder;

    /** Changes from the overlay, which wait for the next step so that a recording can play them again. */
    private final List<Request> requests = new ArrayList<>();

    private record Request(String option, String value, Consumer<Throwable> refused) {}

    /** The sample as it was last made. Its own time counts from {@code firstStep}. */
    private record Running(SampleStage stage, Sample sample, long firstStep) {}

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
        settings = Settings.of(entry);
        script.change(0, this::apply);
        settings = settings.overriddenBy(given).overriddenBy(pinned);
        running = start();
    }

    private Running start() {
        int count = entry.defaultCount(display.device().adapter().isSoftware());
        SampleStage stage = new SampleStage(display, () -> settings, count);
        try {
            return new Running(stage, entry.create(stage), steps);
        } catch (RuntimeException | OutOfMemoryError e) {
            stage.close();
            throw e;
        }
    }

    private void apply(InputScript.Change change) {
        settings = settings.withText(Settings.named(entry, change.option()), change.value());
        note(change.option(), change.value());
    }

    /** A user's click must not end the run, so a change that fails, as too large a count may, is taken back. */
    private void grant(Request request) {
        Settings before = settings;
        try {
            settings = settings.withText(Settings.named(entry, request.option()), request.value());
            restartIfChangedSince(before);
            note(request.option(), request.value());
        } catch (Failure | OutOfMemoryError e) {
            settings = before;
            request.refused().accept(e);
        }
    }

    private void note(String option, String value) {
        if (recorder != null) {
            recorder.set(option, value);
        }
    }

    /** Changes a setting at the next step, or tells {@code refused} why not. */
    void request(String option, String value, Consumer<Throwable> refused) {
        requests.add(new Request(option, value, refused));
    }

    /** Starts a recording, with the seed, the count and whatever else has been set. Call it before the first step. */
    public Recorder record() {
        Recorder started = new Recorder(entry.name());
        Settings start = settings.with(Setting.SEED, running.stage().seed()).with(Setting.COUNT, count());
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
    void step(Consumer<StepInput> live) {
        requests.forEach(this::grant);
        requests.clear();
        Settings before = settings;
        input.beginStep();
        script.change(steps, this::apply);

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
        sample().update(input, 1f / STEPS_PER_SECOND);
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
            Running next = start();
            running.stage().close();
            running = next;
            frozen = false;
        }
    }

    /** Records a frame that lies {@code blend} of the way from the last step but one to the last. */
    Renderer.Result render(Commands commands, Image target, double blend) {

        double seconds = Math.max(0, steps - running.firstStep() - 1 + blend) / STEPS_PER_SECOND;
        return running.stage().renderer().render(commands, target, options(), seconds, blend, sample()::draw);
    }

    long weigh(int width, int height) {
        return running.stage().renderer().weigh(width, height, options(), sample()::draw);
    }

    private DrawOptions options() {
        return new DrawOptions(
                settings.get(Setting.CULLING), settings.get(Setting.LOD), settings.get(Setting.BOUNDS), frozen);
    }

    long steps() {
        return steps;
    }

    State state(Counters counters) {
        State state = new State()
                .put("sample", entry.name())
                .put("steps", steps)
                .put("seed", running.stage().seed())
                .put("count", count())
                .put("culling", settings.get(Setting.CULLING).toString())
                .put("lod", settings.get(Setting.LOD))
                .put("bounds", settings.get(Setting.BOUNDS))
                .put("total", counters.total())
                .put("visible", counters.visible())
                .put("drawCalls", counters.drawCalls())
                .put("triangles", counters.triangles())
                .put("camera.position", running.stage().renderer().eye());
        sample().describe(state);
        return state;
    }

    Settings settings() {
        return settings;
    }

    int count() {
        return running.stage().count();
    }

    Sample sample() {
        return running.sample();
    }

    @Override
    public void close() {
        running.stage().close();
    }
}
