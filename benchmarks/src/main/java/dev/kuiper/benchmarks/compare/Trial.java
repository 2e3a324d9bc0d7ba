package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.gpu.Scope;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;

/** Measures the configurations of one count in interleaved rounds, so that drift hits all alike. */
final class Trial {
    /** The warm-up grows with the number of frames, so that a short look stays short. */
    private static final Duration WARM_UP_A_FRAME = Duration.ofMillis(40);

    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(3);

    private final Display display;
    private final Sweep sweep;
    private final List<Schedule.Stretch> rounds;
    private final Function<Settings, Loop> loops;
    private final BooleanSupplier interrupted;
    private final PrintWriter log;
    private final List<Report.Skipped> skipped = new ArrayList<>();

    /**
     * What a trial found.
     *
     * @param settings those with which its last configuration started
     * @param picture that configuration's last frame
     * @param state and its last state
     * @param mismatches the pictures that differ from their reference's by more than depth ties
     */
    record Outcome(List<Run> runs, Settings settings, Picture picture, State state, List<Mismatch> mismatches) {}

    /** {@code loops} makes the loop of a configuration, given the settings that its script must not change. */
    Trial(
            Display display,
            Sweep sweep,
            List<Schedule.Stretch> rounds,
            Function<Settings, Loop> loops,
            BooleanSupplier interrupted,
            PrintWriter log) {
        this.display = display;
        this.sweep = sweep;
        this.rounds = rounds;
        this.loops = loops;
        this.interrupted = interrupted;
        this.log = log;
    }

    /** The configurations that were left out so far, and why. */
    List<Report.Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /**
     * Measures every mode and {@code lod} of the sweep, with some more settings pinned. If it is interrupted it keeps the rounds
     * that all have played, and with none of those there is no outcome.
     */
    Optional<Outcome> run(Settings pinned) {
        try (Scope scope = new Scope()) {
            List<Contender> contenders = enter(pinned, scope);
            int frames = rounds.stream().mapToInt(Schedule.Stretch::frames).sum();
            Duration warmUp = Collections.min(List.of(WARM_UP_A_FRAME.multipliedBy(frames), LONGEST_WARM_UP));
            contenders.forEach(each -> each.warmUp(warmUp, interrupted));
            int played = contenders.isEmpty() ? 0 : play(contenders);
            if (played == 0) {
                return Optional.empty();
            }
            Contender last = contenders.get(contenders.size() - 1);
            return Optional.of(new Outcome(
                    contenders.stream().map(each -> each.result(played)).toList(),
                    last.settings(),
                    last.picture(),
                    last.loop().state(),
                    contenders.stream()
                            .flatMap(each -> each.mismatch().stream())
                            .toList()));
        }
    }

    /** Returns the number of rounds that all have played. */
    private int play(List<Contender> contenders) {
        String task =
                String.format(Locale.ROOT, "count %,d", contenders.get(0).loop().count());
        // The garbage from making the samples must not be collected during somebody's frame.
        System.gc();
        try (Progress progress = new Progress(log, task, rounds.size())) {
            for (int round = 0; round < rounds.size(); round++) {
                for (int turn = 0; turn < contenders.size(); turn++) {
                    // Each goes first in turn.
                    if (!contenders.get((round + turn) % contenders.size()).play(rounds.get(round), interrupted)) {
                        return round;
                    }
                }
                contenders.forEach(Contender::comparePictures);
                progress.step();
            }
        }
        return rounds.size();
    }

    private List<Contender> enter(Settings pinned, Scope scope) {
        List<Contender> contenders = new ArrayList<>();
        for (boolean lod : sweep.lods()) {
            Contender reference = null;
            for (Culling mode : sweep.modes()) {
                if (interrupted.getAsBoolean()) {
                    return List.of();
                }
                Loop loop = scope.own(loops.apply(pinned.with(Setting.LOD, lod).with(Setting.CULLING, mode)));
                Optional<String> reason = Limits.lack(display, mode)
                        .or(() -> Limits.excess(display.device().adapter().kind(), loop.estimateTriangles()));
                if (reason.isPresent()) {
                    skipped.add(new Report.Skipped(mode, lod, loop.count(), reason.get()));
                    loop.close();
                } else {
                    contenders.add(new Contender(loop, reference));
                    reference = reference == null ? contenders.get(contenders.size() - 1) : reference;
                }
            }
        }
        return contenders;
    }
}
