package dev.kuiper.benchmarks.compare;

import dev.kuiper.benchmarks.compare.diff.Baseline;
import dev.kuiper.benchmarks.compare.diff.ReportReader;
import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.benchmarks.compare.report.CsvReport;
import dev.kuiper.benchmarks.compare.report.HtmlReport;
import dev.kuiper.benchmarks.compare.report.JsonReport;
import dev.kuiper.benchmarks.compare.report.MismatchReport;
import dev.kuiper.benchmarks.compare.report.Report;
import dev.kuiper.benchmarks.compare.report.TextReport;
import dev.kuiper.benchmarks.compare.report.TraceReport;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.OutputNames;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code compare} that say where results go and what they must meet, and the acting on them. A picocli mixin. */
final class ResultOptions {
    private static final List<String> FILES = List.of("report.json", "frames.csv", "report.html");

    @Option(names = "--out", paramLabel = "DIR", description = "Write report.json, frames.csv and report.html there.")
    private @Nullable Path out;

    @Option(
            names = "--screenshot",
            paramLabel = "FILE",
            converter = OutputNames.Png.class,
            description = "Write the last row's last frame as PNG.")
    private @Nullable Path screenshot;

    @Option(
            names = "--state",
            paramLabel = "FILE",
            converter = OutputNames.AnyFile.class,
            description = "Write the last row's last state as JSON.")
    private @Nullable Path state;

    @Option(
            names = "--trace",
            paramLabel = "FILE",
            converter = OutputNames.AnyFile.class,
            description = "Write the measured frames' CPU stages and GPU passes, for Perfetto to open.")
    private @Nullable Path trace;

    @Option(
            names = "--baseline",
            paramLabel = "OLD.json",
            description = "Exit with 1 if slower than this earlier report, or if it cannot tell.")
    private @Nullable Path baselineFile;

    @Option(
            names = "--tolerance",
            paramLabel = "PERCENT",
            description = "The slow-down that --baseline lets pass (default 10).")
    private String tolerance = "10";

    private @Nullable Baseline baseline;

    /** Checks all that can be checked before any time goes into measuring. */
    void prepare(SampleEntry sample, @Nullable Path input) {
        if (!tolerance.matches("[0-9]{1,6}(\\.[0-9]+)?%?")) {
            throw Failure.ofInput("--tolerance must be a percentage, such as 5 or 5%, not '" + tolerance + "'");
        }
        baselineFile = baselineFile == null ? null : ReportReader.locate(baselineFile);
        Stream<Path> reports =
                Stream.ofNullable(out).flatMap(folder -> FILES.stream().map(folder::resolve));
        OutputFile.requireWritable(
                Stream.concat(reports, Stream.of(screenshot, state, trace).filter(Objects::nonNull))
                        .toList(),
                Stream.of(input, baselineFile).filter(Objects::nonNull).toList());
        baseline = baselineFile == null ? null : Baseline.read(baselineFile, sample);
    }

    /** Prints and writes everything, and only then fails if a check did. */
    void publish(
            SampleEntry sample,
            Report measured,
            List<Measurement.Outcome> outcomes,
            PrintWriter results,
            PrintWriter log) {
        Baseline.Judgement verdict = baseline == null
                ? null
                : baseline.judge(measured, Double.parseDouble(tolerance.replace("%", "")) / 100);
        Report report = verdict == null ? measured : measured.withWarnings(verdict.warnings());

        // The table comes first, so that a full disk cannot lose a long run's figures.
        report.warnings().forEach(warning -> log.println("Warning: " + warning));
        log.flush();
        TextReport.lines(report).forEach(results::println);
        Stream.ofNullable(verdict).flatMap(found -> found.lines().stream()).forEach(results::println);
        results.flush();
        write(report, outcomes.get(outcomes.size() - 1), log);

        requireSamePictures(sample, outcomes);
        if (verdict != null) {
            requirePassed(verdict);
        }
    }

    private void requirePassed(Baseline.Judgement verdict) {
        if (verdict.lines().isEmpty() && verdict.unjudged().isEmpty()) {
            throw Failure.ofInput("the baseline " + baselineFile
                    + " has none of these configurations. Give the --culling, --lod, --count and --vary that made it.");
        }
        List<String> faults = new ArrayList<>();
        if (!verdict.slowDowns().isEmpty()) {
            faults.add("slower than " + baselineFile + " by more than " + tolerance.replace("%", "") + "%: "
                    + String.join("; ", verdict.slowDowns()));
        }
        if (!verdict.unjudged().isEmpty()) {
            faults.add("could not judge against " + baselineFile + ": " + String.join("; ", verdict.unjudged()));
        }
        if (!faults.isEmpty()) {
            throw Failure.ofRun(String.join(". Also, ", faults) + ".");
        }
    }

    private void write(Report report, Measurement.Outcome last, PrintWriter log) {
        if (out != null) {
            OutputFile.write(out.resolve("report.json"), JsonReport.format(report));
            OutputFile.write(out.resolve("frames.csv"), CsvReport.format(report));
            OutputFile.write(out.resolve("report.html"), HtmlReport.format(report, last.picture(), last.level()));
        }
        if (screenshot != null) {
            OutputFile.write(screenshot, last.picture().png());
        }
        if (state != null) {
            OutputFile.write(state, last.state().toString());
        }
        if (trace != null) {
            TraceReport.of(report).write(trace, log);
        }
    }

    private void requireSamePictures(SampleEntry sample, List<Measurement.Outcome> outcomes) {
        List<PicturePair> mismatches =
                outcomes.stream().flatMap(each -> each.mismatches().stream()).toList();
        if (!mismatches.isEmpty()) {
            Path folder = out == null ? Path.of(sample.name() + "-differences") : out;
            boolean level = outcomes.stream().anyMatch(each -> each.level().isPresent());
            throw Failure.ofRun(MismatchReport.write(sample, mismatches, level, folder.toAbsolutePath()));
        }
    }
}
