package dev.kuiper.benchmarks.compare.measure;

import java.util.Optional;

/** How long a configuration is measured: {@code --frames} spread over the tour, which is played {@code --repeat} times. */
public record RunLength(int frames, int repeats) {
    /** Every frame's record stays in memory. */
    public static final int MOST_FRAMES = 100_000;

    /** Up to about here more frames are more rounds. Beyond it only repeats are, and frames past the tour's end measure another scene. */
    public static final RunLength USUAL = new RunLength(120, 1);

    /** Five rounds of full length. */
    private static final int FEWEST_TO_GAUGE = 40;

    public long total() {
        return (long) frames * repeats;
    }

    public int rounds() {
        return Schedule.rounds(frames) * repeats;
    }

    /** Whether there are enough frames for {@link #toNarrow} to rely on. */
    public boolean gaugesNoise() {
        return frames >= FEWEST_TO_GAUGE;
    }

    /**
     * The length that would narrow an interval of this length's, if the noise stays as it is. It is empty past the limit.
     *
     * @param margin the half-width to reach, as the logarithm of a ratio
     */
    public Optional<RunLength> toNarrow(Speedup speedup, double margin) {
        double standardError = speedup.margin() / Speedup.quantile(rounds() - 1);
        double factor = Math.pow(Speedup.quantile(Math.max(USUAL.rounds(), rounds()) - 1) * standardError / margin, 2);
        double needed = 10 * Math.ceil(Math.max(1.5, factor) * (double) total() / 10);
        int aTour = (int) Math.max(frames, Math.min(USUAL.frames, needed));
        double tours = Math.ceil(needed / aTour);
        return aTour * tours <= MOST_FRAMES ? Optional.of(new RunLength(aTour, (int) tours)) : Optional.empty();
    }

    /** As the options of {@code compare}. */
    @Override
    public String toString() {
        return "--frames " + frames + (repeats > 1 ? " --repeat " + repeats : "");
    }
}
