package dev.kuiper.benchmarks.jmh.runner;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.results.format.ResultFormatFactory;
import org.openjdk.jmh.results.format.ResultFormatType;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.UnCloseablePrintStream;
import org.openjdk.jmh.util.Utils;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** {@code kuiper bench}: runs JMH with its progress on standard error, and prints a table of ratios. */
@Command(
        name = "bench",
        description = "Run the JMH benchmarks beside the peers.",
        customSynopsis = "kuiper bench [--quick] [--out DIR] [JMH's own arguments]",
        footer = {
            "",
            "Other arguments go to JMH, for example:",
            "  kuiper bench -l                    list the benchmarks",
            "  kuiper bench --quick CullingBenchmark.simd -p order=shuffled -prof gc"
        })
public final class BenchCommand implements Callable<Integer> {
    private static final String JSON = "jmh.json";
    private static final String HTML = "report.html";

    @Option(
            names = "--quick",
            description = "One short fork a case. Unless you choose some, the headline cases: about two minutes.")
    private boolean quick;

    @Option(names = "--out", paramLabel = "DIR", description = "Write jmh.json and report.html there.")
    private @Nullable Path out;

    @Unmatched
    private List<String> forJmh = new ArrayList<>();

    @Spec
    @SuppressWarnings("NullAway.Init") // picocli fills it.
    private CommandSpec spec;

    /**
     * Runs the chosen benchmarks.
     *
     * @throws ParameterException before anything runs, for a bad argument or a folder that cannot be written
     */
    @Override
    public Integer call() throws IOException {
        List<Options> runs;
        OutcomeLog outcomes;

        try {
            JmhArguments arguments = new JmhArguments(forJmh);
            if (arguments.onlyAsk()) {
                Main.main(arguments.words());
                return ExitCode.OK;
            }
            Stream.ofNullable(out)
                    .flatMap(folder -> Stream.of(JSON, HTML).map(folder::resolve))
                    .forEach(OutputFile::requireWritable);
            runs = arguments.runs(quick);
            outcomes = new OutcomeLog(log(runs.get(0)));
        } catch (IllegalArgumentException | Failure e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }

        PrintWriter progress = spec.commandLine().getErr();
        List<RunResult> results = new ArrayList<>();
        try {
            for (Options options : runs) {
                results.addAll(new Runner(options, outcomes).run());
            }
        } catch (RunnerException e) {
            progress.println("The benchmarks did not finish: " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
        if (results.isEmpty() && outcomes.skipped().isEmpty()) {
            progress.println("No benchmark gave a result. JMH's output says why.");
            return ExitCode.SOFTWARE;
        }
        // The table comes first, so that a full disk cannot lose a long run's figures.
        PrintWriter table = spec.commandLine().getOut();
        progress.println();
        List<RatioTable.Row> rows = results.stream().map(RatioTable.Row::of).toList();
        List<String> notes = Stream.of(JitWarnings.of(results), RatioTable.notes(results), outcomes.skipped())
                .flatMap(List::stream)
                .toList();
        table.print(RatioTable.format(rows));
        notes.forEach(table::println);
        table.flush();
        if (!outcomes.failed().isEmpty()) {
            progress.println("These failed, and JMH's output says why: " + String.join(", ", outcomes.failed()));
            return ExitCode.SOFTWARE;
        }
        if (out != null && !results.isEmpty()) {
            ByteArrayOutputStream json = new ByteArrayOutputStream();
            ResultFormatFactory.getInstance(ResultFormatType.JSON, new PrintStream(json, true, StandardCharsets.UTF_8))
                    .writeOut(results);
            OutputFile.write(out.resolve(JSON), BenchmarkNames.stableInJson(json.toString(StandardCharsets.UTF_8)));
            OutputFile.write(out.resolve(HTML), BenchPage.format(rows, notes));
        }
        return ExitCode.OK;
    }

    private static OutputFormat log(Options options) {
        VerboseMode verbosity = options.verbosity().orElse(VerboseMode.NORMAL);
        try {
            PrintStream stream = options.getOutput().hasValue()
                    ? new PrintStream(options.getOutput().get(), StandardCharsets.UTF_8)
                    : new UnCloseablePrintStream(System.err, Utils.guessConsoleEncoding());
            return OutputFormatFactory.createFormatInstance(stream, verbosity);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "Cannot write JMH's log to " + options.getOutput().orElse("standard error"), e);
        }
    }
}
