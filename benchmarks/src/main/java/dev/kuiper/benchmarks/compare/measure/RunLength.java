package dev.kuiper.benchmarks.compare.measure;

import java.util.Optional;

/** How long a configuration is measured: {@code --frames} spread over the tour, which is played {@code --repeat} times. */
public record RunLength(int frames, int repeats) {
    /** Every frame's record stays in memory. */
    public static final int MOST_FRAMES = 100_000;

    /** Up to here more frames are more rounds. Beyond it only repeats are, and frames past the tour's end measure another scene. */
    private static final int FRAMES_A_TOUR = 120;

    private static final int FEWEST_FRAMES = 40;

    public long total() {
        return (long) frames * repeats;
    }

    public int rounds() {
        return Schedule.rounds(frames) * repeats;
    }

    /**
     * The length that would narrow an interval of this length's, if the noise stays as it is. It is empty past the limit.
     *
     * @param margin the half-width to reach, as the logarithm of a ratio
     */
    public Optional<RunLength> toNarrow(Speedup speedup, double margin) {
        int enough = Schedule.rounds(FRAMES_A_TOUR);
        double standardError = speedup.margin() / Speedup.quantile(Math.max(1, rounds() - 1));
        double factor = Math.pow(Speedup.quantile(Math.max(enough, rounds()) - 1) * standardError / margin, 2);
        double needed = Math.max(FEWEST_FRAMES, 10 * Math.ceil(Math.max(1.5, factor) * (double) total() / 10));
        int aTour = (int) Math.max(frames, Math.min(FRAMES_A_TOUR, needed));
        double tours = Math.ceil(needed / aTour);
        return aTour * tours <= MOST_FRAMES ? Optional.of(new RunLength(aTour, (int) tours)) : Optional.empty();
    }

    /** As the options of {@code compare}. */
    @Override
    public String toString() {
        return "--frames " + frames + (repeats > 1 ? " --repeat " + repeats : "");
    }
}
