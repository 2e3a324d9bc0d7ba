package dev.kuiper.benchmarks.compare.measure;

import java.util.ArrayList;
import java.util.List;

/** Spreads the measured frames over a tour, as one stretch of consecutive steps a round. */
public final class Schedule {
    private static final int FRAMES_A_ROUND = 8;
    private static final int FEWEST_ROUNDS = 5;
    private static final int MOST_ROUNDS = 20;

    /** A round: it runs {@code skipped} steps without drawing, then measures {@code frames} steps. */
    public record Stretch(int skipped, int frames) {}

    private Schedule() {}

    /** How many rounds there are, whatever the tour. */
    public static int rounds(int frames) {
        return Math.min(frames, Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, frames / FRAMES_A_ROUND)));
    }

    /** The rounds. They end with the tour's last step, unless there are more frames than steps. */
    public static List<Stretch> spread(int frames, int tourSteps) {
        int rounds = rounds(frames);
        int skipped = Math.max(0, tourSteps - frames);
        List<Stretch> stretches = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            stretches.add(new Stretch(share(skipped, round, rounds), share(frames, round, rounds)));
        }
        return stretches;
    }

    /** A round's part of a total that is divided evenly. */
    public static int share(long total, int round, int rounds) {
        return (int) (total * (round + 1) / rounds - total * round / rounds);
    }
}
