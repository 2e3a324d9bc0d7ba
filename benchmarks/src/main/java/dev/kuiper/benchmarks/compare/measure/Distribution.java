package dev.kuiper.benchmarks.compare.measure;

import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.rank.Percentile;

/** The distribution of some times. All are NaN if any time is unknown. */
public record Distribution(double mean, double p50, double p95, double p99, double max) {

    /** Percentiles interpolate linearly between the nearest two values, as spreadsheets do. */
    static Distribution of(double... values) {
        double mean = StatUtils.mean(values);
        if (Double.isNaN(mean)) {
            return new Distribution(mean, mean, mean, mean, mean);
        }
        Percentile percentile = new Percentile().withEstimationType(Percentile.EstimationType.R_7);
        percentile.setData(values);
        return new Distribution(
                mean, percentile.evaluate(50), percentile.evaluate(95), percentile.evaluate(99), StatUtils.max(values));
    }
}
