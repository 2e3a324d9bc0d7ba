package dev.kuiper.benchmarks.compare;

import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.benchmarks.compare.report.Baseline;
import dev.kuiper.benchmarks.compare.report.CsvReport;
import dev.kuiper.benchmarks.compare.report.HtmlReport;
import dev.kuiper.benchmarks.compare.report.JsonReport;
import dev.kuiper.benchmarks.compare.report.MismatchReport;
import dev.kuiper.benchmarks.compare.report.Report;
import dev.kuiper.benchmarks.compare.report.TextReport;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.OutputNames;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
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
            names = "--baseline",
            paramLabel = "OLD.json",
            description = "Exit with 1 if clearly slower than this earlier report.")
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
        Stream<Path> reports =
                Stream.ofNullable(out).flatMap(folder -> FILES.stream().map(folder::resolve));
        OutputFile.requireWritable(
                Stream.concat(reports, Stream.of(screenshot, state).filter(Objects::nonNull))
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
        Baseline.Verdict verdict = baseline == null
                ? null
                : baseline.judge(measured, Double.parseDouble(tolerance.replace("%", "")) / 100);
        Report report = verdict == null ? measured : measured.withWarnings(verdict.warnings());

        // The table comes first, so that a full disk cannot lose a long run's figures.
        report.warnings().forEach(warning -> log.println("Warning: " + warning));
        log.flush();
        TextReport.lines(report).forEach(results::println);
        Stream.ofNullable(verdict).flatMap(found -> found.lines().stream()).forEach(results::println);
        results.flush();
        write(report, outcomes.get(outcomes.size() - 1));

        requireSamePictures(sample, outcomes);
        if (verdict != null && verdict.lines().isEmpty()) {
            throw Failure.ofInput("the baseline " + baselineFile
                    + " has none of these configurations. Give the --culling, --lod, --count and --vary that made it.");
        }
        if (verdict != null && !verdict.slowDowns().isEmpty()) {
            throw Failure.ofRun("slower than " + baselineFile + " by more than " + tolerance.replace("%", "") + "%: "
                    + String.join("; ", verdict.slowDowns()) + ".");
        }
    }

    private void write(Report report, Measurement.Outcome last) {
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
