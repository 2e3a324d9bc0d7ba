package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Recorder;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.StepInput;
import dev.kuiper.render.app.internal.input.ViewSetting;
import dev.kuiper.render.draw.CullingTechnique;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A running sample: its steps, its input and its settings. It knows nothing of frames or of the clock on the wall. */
final class Simulation {
    static final int STEPS_PER_SECOND = 60;

    private final SampleEntry entry;
    private final Function<Supplier<Settings>, Sample> maker;
    private final List<CullingTechnique> techniques;
    private final InputScript.Player script;
    private final int scriptSteps;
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
    private record Running(Sample sample, long firstStep) {}

    /**
     * Makes the sample.
     *
     * @param maker makes it, now and whenever a setting restarts it, given the way to read the settings
     * @param techniques those that the C key goes through
     * @param given from the command line, which wins over the script at step 0
     * @param pinned what neither keys nor the script can change
     */
    Simulation(
            SampleEntry entry,
            Function<Supplier<Settings>, Sample> maker,
            List<CullingTechnique> techniques,
            Settings given,
            Settings pinned,
            InputScript inputScript) {
        this.maker = maker;
        this.techniques = techniques;
        this.entry = entry;
        this.pinned = pinned;
        InputScript.Player opening = inputScript.play();
        settings = Settings.of(entry);
        opening.change(0, this::apply);
        settings = settings.overriddenBy(given).overriddenBy(pinned);
        running = start();
        InputScript played = inputScript.playedBy(entry, running.sample());
        script = played == inputScript ? opening : played.play();
        scriptSteps = played.steps();
    }

    private Running start() {
        return new Running(maker.apply(() -> settings), steps);
    }

    private void apply(InputScript.Change change) {
        settings = settings.withText(entry, Settings.named(entry, change.option()), change.value());
        note(change.option(), change.value());
    }

    /** A user's click must not end the run, so a change that fails, as too large a count may, is taken back. */
    private void grant(Request request) {
        Settings before = settings;
        try {
            settings = settings.withText(entry, Settings.named(entry, request.option()), request.value());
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

    /** Starts a recording, with the seed and whatever {@code chosen} has. Call it before the first step. */
    Recorder record(Settings chosen) {
        Recorder started = new Recorder(entry.name());
        Settings start = chosen.with(Setting.SEED, chosen.get(Setting.SEED));
        for (Setting<?> setting : entry.settings()) {
            if (start.has(setting)) {
                start.texts(setting).forEach(text -> started.set(setting.name(), text));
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

    void cullWith(CullingTechnique technique) {
        settings = settings.with(technique);
    }

    private void obeyCommonKeys() {
        if (input.pressed(Key.C)) {
            settings =
                    settings.with(techniques.get((techniques.indexOf(settings.technique()) + 1) % techniques.size()));
        }
        if (input.pressed(Key.L)) {
            settings = settings.with(Setting.LOD, !settings.get(Setting.LOD));
        }
        if (input.pressed(Key.B)) {
            settings = settings.with(Setting.BOUNDS, !settings.get(Setting.BOUNDS));
        }
        if (input.pressed(Key.V) && ViewSetting.hasKey(entry)) {
            settings = ViewSetting.next(settings);
        }
        entry.toggles().forEach((key, setting) -> {
            if (input.pressed(key)) {
                settings = settings.with(setting, !settings.get(setting));
            }
        });
        frozen ^= input.pressed(Key.F);
    }

    private void restartIfChangedSince(Settings before) {
        if (entry.settings().stream().filter(Setting::restarts).anyMatch(each -> !before.get(each)
                .equals(settings.get(each)))) {
            running = start();
            frozen = false;
        }
    }

    /** The sample's own time, {@code blend} of the way from the last step but one to the last. */
    double seconds(double blend) {
        return Math.max(0, steps - running.firstStep() - 1 + blend) / STEPS_PER_SECOND;
    }

    /** Whether the user has frozen the frustum. */
    boolean isFrozen() {
        return frozen;
    }

    int scriptSteps() {
        return scriptSteps;
    }

    long steps() {
        return steps;
    }

    Settings settings() {
        return settings;
    }

    Sample sample() {
        return running.sample();
    }
}
