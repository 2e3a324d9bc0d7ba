package dev.kuiper.benchmarks.compare;

import dev.kuiper.benchmarks.compare.diff.DiffReport;
import dev.kuiper.benchmarks.compare.diff.ReportDiff;
import dev.kuiper.benchmarks.compare.diff.ReportReader;
import dev.kuiper.benchmarks.compare.diff.StoredReport;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kuiper diff}. */
@Command(
        name = "diff",
        description = "Set two reports of compare side by side, pass by pass.",
        footer = {
            "",
            "Example:",
            "  kuiper compare --out before",
            "  kuiper compare --out after",
            "  kuiper diff before/report.json after/report.json --out change"
        })
public final class DiffCommand implements Runnable {
    @Parameters(index = "0", paramLabel = "OLD.json", description = "The earlier report, or its folder.")
    private Path oldGiven = Path.of("");

    @Parameters(index = "1", paramLabel = "NEW.json", description = "The later one.")
    private Path newGiven = Path.of("");

    @Option(names = "--out", paramLabel = "DIR", description = "Write diff.html there.")
    private @Nullable Path out;

    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final List<SampleEntry> samples;

    private DiffCommand(List<SampleEntry> samples) {
        this.samples = samples;
    }

    /** The command, which knows the defaults of some samples. It reads the reports of any. */
    public static CommandLine over(List<SampleEntry> samples) {
        return new CommandLine(new DiffCommand(samples).spec);
    }

    @Override
    public void run() {
        Path oldFile = ReportReader.locate(oldGiven);
        Path newFile = ReportReader.locate(newGiven);
        StoredReport old = ReportReader.read(oldFile, "the old report");
        StoredReport now = ReportReader.read(newFile, "the new report");
        Optional<Path> page = Optional.ofNullable(out).map(folder -> folder.resolve("diff.html"));
        OutputFile.requireWritable(page.stream().toList(), List.of(oldFile, newFile));
        if (!old.sample().equalsIgnoreCase(now.sample())) {
            throw Failure.ofInput(oldFile + " is of the sample '" + old.sample() + "', and " + newFile + " of '"
                    + now.sample() + "'. Give two reports of one sample.");
        }

        Optional<SampleEntry> sample = samples.stream()
                .filter(each -> each.name().equalsIgnoreCase(now.sample()))
                .findFirst();
        ReportDiff diff = ReportDiff.toShow(old, now, sample)
                .orElseThrow(() -> Failure.ofInput("the reports share no configuration: " + oldFile + " starts with "
                        + firstOf(old) + ", and " + newFile + " with " + firstOf(now)
                        + ". Make them with the same --culling, --lod, --count and --vary."));
        DiffReport report = new DiffReport(diff, oldFile, newFile);
        PrintWriter log = spec.commandLine().getErr();
        report.warnings().forEach(warning -> log.println("Warning: " + warning));
        log.flush();
        report.lines().forEach(spec.commandLine().getOut()::println);
        page.ifPresent(file -> OutputFile.write(file, report.html()));
    }

    private static String firstOf(StoredReport report) {
        return report.runs().get(0).configuration().label();
    }
}
