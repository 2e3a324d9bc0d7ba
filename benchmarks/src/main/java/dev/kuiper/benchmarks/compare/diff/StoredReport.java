package dev.kuiper.benchmarks.compare.diff;

import dev.kuiper.benchmarks.compare.measure.Measurement;
import java.util.List;
import java.util.Map;

/**
 * What is needed of a {@code report.json} to compare it with another. {@link ReportReader} makes it.
 *
 * @param facts its {@code environment} and its {@code settings}, but for those that are options of the sample
 * @param hasOptions whether its runs give every option. Those of version 1.0 have only the seed, the bounds and the model.
 * @param doubts what its figures give cause to warn of, beside the warnings that it holds
 */
public record StoredReport(
        String sample,
        Map<String, String> facts,
        boolean hasOptions,
        List<StoredRun> runs,
        List<Measurement.Skipped> skipped,
        List<String> warnings,
        List<String> doubts) {}
