package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.Loop;
import dev.kuiper.render.app.Picture;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Settings;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.gpu.Scope;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** Measures the configurations of one count in interleaved rounds, so that drift hits all alike. */
final class Trial {
    /** The warm-up grows with the number of frames, so that a short look stays short. */
    private static final Duration WARM_UP_A_FRAME = Duration.ofMillis(15);

    private static final Duration LONGEST_WARM_UP = Duration.ofSeconds(2);

    private final Sweep sweep;
    private final List<Schedule.Stretch> rounds;
    private final Function<Settings, Loop> loops;
    private final PrintWriter progress;

    /**
     * What a trial found.
     *
     * @param settings those with which its last configuration started
     * @param picture that configuration's last frame
     * @param state and its last state
     */
    record Outcome(List<Run> runs, Settings settings, Picture picture, State state) {}

    /** {@code loops} makes the loop of a configuration, given the settings that its script must not change. */
    Trial(Sweep sweep, List<Schedule.Stretch> rounds, Function<Settings, Loop> loops, PrintWriter progress) {
        this.sweep = sweep;
        this.rounds = rounds;
        this.loops = loops;
        this.progress = progress;
    }

    /** Measures every mode and {@code lod} of the sweep, with some more settings pinned. */
    Outcome run(Settings pinned) {
        try (Scope scope = new Scope()) {
            List<Contender> contenders = enter(pinned, scope);
            Contender last = contenders.get(contenders.size() - 1);
            int frames = rounds.stream().mapToInt(Schedule.Stretch::frames).sum();
            progress.printf(Locale.ROOT, "Measuring at count %,d%n", last.loop().count());
            progress.flush();

            Duration warmUp = WARM_UP_A_FRAME.multipliedBy(frames);
            for (Contender contender : contenders) {
                contender.warmUp(warmUp.compareTo(LONGEST_WARM_UP) < 0 ? warmUp : LONGEST_WARM_UP);
            }
            // The garbage from making the samples must not be collected during somebody's frame.
            System.gc();
            for (int round = 0; round < rounds.size(); round++) {
                for (int turn = 0; turn < contenders.size(); turn++) {
                    // Each goes first in turn.
                    contenders.get((round + turn) % contenders.size()).play(rounds.get(round));
                }
                contenders.forEach(Contender::comparePictures);
            }
            return new Outcome(
                    contenders.stream().map(Contender::result).toList(),
                    last.settings(),
                    last.picture(),
                    last.loop().state());
        }
    }

    private List<Contender> enter(Settings pinned, Scope scope) {
        List<Contender> contenders = new ArrayList<>();
        for (boolean lod : sweep.lods()) {
            Contender reference = null;
            for (Culling mode : sweep.modes()) {
                Loop loop = scope.own(loops.apply(pinned.with(Setting.LOD, lod).with(Setting.CULLING, mode)));
                Contender contender = new Contender(loop, reference);
                contenders.add(contender);
                reference = reference == null ? contender : reference;
            }
        }
        return contenders;
    }
}
