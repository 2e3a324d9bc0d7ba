package dev.kuiper.benchmarks.compare.measure;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** The reference's time divided by another's, with a 95% interval. One round gives no interval: its ends are NaN. */
public record Speedup(double ratio, double low, double high) {
    /** That of the reference itself. */
    public static final Speedup REFERENCE = new Speedup(1, 1, 1);

    /**
     * Compares two configurations by their total times in each round. Frames in a row are not independent, so a round
     * is the unit. The rounds are paired, so whatever slows both alike, be it the scene or the machine, cancels.
     */
    public static Speedup of(double[] reference, double[] other) {
        int rounds = reference.length;
        double referenceMean = StatUtils.mean(reference);
        double otherMean = StatUtils.mean(other);
        double ratio = referenceMean / otherMean;
        if (rounds < 2) {
            return new Speedup(ratio, Double.NaN, Double.NaN);
        }
        // The delta method: to first order, the error of the ratio's logarithm is the mean of these.
        double[] residuals = new double[rounds];
        Arrays.setAll(residuals, round -> reference[round] / referenceMean - other[round] / otherMean);
        double standardError = Math.sqrt(StatUtils.variance(residuals) / rounds);
        double margin = Math.exp(new TDistribution(rounds - 1).inverseCumulativeProbability(0.975) * standardError);
        return new Speedup(ratio, ratio / margin, ratio * margin);
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    /** Whether the interval excludes 1. */
    public boolean isClear() {
        return low > 1 || high < 1;
    }
}
