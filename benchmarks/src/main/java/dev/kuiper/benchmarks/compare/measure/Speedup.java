package dev.kuiper.benchmarks.compare.measure;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** The reference's time divided by another's, with a 95% interval. One round gives no interval: its ends are NaN. */
public record Speedup(double ratio, double low, double high) {
    /** That of the reference itself. */
    public static final Speedup REFERENCE = new Speedup(1, 1, 1);

    /** Times within this ratio of each other are the same. */
    private static final double ALIKE = 1.05;

    /** An interval as wide as a distance clears it every other time. One this much narrower does four times in five. */
    private static final double FOR_POWER = 1.43;

    /** What an interval allows one to say. */
    public enum Verdict {
        NO_INTERVAL,
        /** All of it is within 5% of 1. */
        SAME,
        FASTER,
        SLOWER,
        /** It holds 1, and also a difference of over 5%. */
        TOO_NOISY
    }

    /**
     * Compares two configurations by their total times in each round. Frames in a row are not independent, so a round
     * is the unit. The rounds are paired, so whatever slows both alike, be it the scene or the machine, cancels.
     */
    public static Speedup of(double[] reference, double[] other) {
        int rounds = reference.length;
        double referenceMean = StatUtils.mean(reference);
        double otherMean = StatUtils.mean(other);
        // The delta method: to first order, the error of the ratio's logarithm is the mean of these.
        double[] residuals = new double[rounds];
        Arrays.setAll(residuals, round -> reference[round] / referenceMean - other[round] / otherMean);
        return around(referenceMean / otherMean, StatUtils.variance(residuals) / rounds, rounds - 1);
    }

    /** Welch's interval, for the mean frames of rounds that do not pair. The scene's variation stays in it, so it is wider. */
    public static Speedup ofUnpaired(double ratio, double[] reference, double[] other) {
        if (reference.length < 2 || other.length < 2) {
            return around(ratio, 0, 0);
        }
        double first = varianceOfLogMean(reference);
        double second = varianceOfLogMean(other);
        double sum = first + second;
        double degrees = sum * sum / (first * first / (reference.length - 1) + second * second / (other.length - 1));
        return around(ratio, sum, sum > 0 ? degrees : 1);
    }

    private static double varianceOfLogMean(double[] times) {
        return StatUtils.variance(times) / times.length / Math.pow(StatUtils.mean(times), 2);
    }

    private static Speedup around(double ratio, double varianceOfLog, double degrees) {
        double factor = degrees > 0 ? Math.exp(quantile(degrees) * Math.sqrt(varianceOfLog)) : Double.NaN;
        return new Speedup(ratio, ratio / factor, ratio * factor);
    }

    /** How many standard errors a 95% interval reaches to either side. */
    static double quantile(double degreesOfFreedom) {
        return new TDistribution(degreesOfFreedom).inverseCumulativeProbability(0.975);
    }

    public boolean hasInterval() {
        return !Double.isNaN(low);
    }

    public Verdict verdict() {
        if (!hasInterval()) {
            return Verdict.NO_INTERVAL;
        }
        if (low >= 1 / ALIKE && high <= ALIKE) {
            return Verdict.SAME;
        }
        return low > 1 ? Verdict.FASTER : high < 1 ? Verdict.SLOWER : Verdict.TOO_NOISY;
    }

    /** The interval's half-width, as a logarithm. */
    double margin() {
        return Math.log(high / low) / 2;
    }

    /** The margin at which this ratio would get a verdict. Half of 5% gives one whatever the ratio is. */
    public double marginToSettle() {
        double distance = Math.abs(Math.log(ratio));
        return Math.max(Math.log(ALIKE) / 2, Math.max(distance, Math.log(ALIKE) - distance) / FOR_POWER);
    }

    /** The margin at which this ratio would be told from another. */
    public double marginToTellFrom(double other) {
        return Math.abs(Math.log(ratio / other)) / FOR_POWER;
    }
}
