package dev.kuiper.benchmarks.jmh;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.Main;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.VerboseMode;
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
    @Option(
            names = "--quick",
            description = "One short fork a case. Unless you choose some, the headline cases: about two minutes.")
    private boolean quick;

    @Option(names = "--out", paramLabel = "DIR", description = "Write JMH's results to DIR/jmh.json.")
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
        Runner runner;
        ResultFile file;
        try {
            JmhArguments arguments = new JmhArguments(forJmh);
            if (arguments.onlyAsk()) {
                Main.main(forJmh.toArray(String[]::new));
                return ExitCode.OK;
            }
            file = out == null ? null : new ResultFile(out);
            runner = runner(arguments.options(quick));
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }

        PrintWriter progress = spec.commandLine().getErr();
        Collection<RunResult> results;
        try {
            results = runner.run();
        } catch (RunnerException e) {
            progress.println("The benchmarks did not finish: " + e.getMessage());
            return ExitCode.SOFTWARE;
        }
        if (results.isEmpty()) {
            progress.println("No benchmark gave a result. JMH's output says why.");
            return ExitCode.SOFTWARE;
        }
        // The table comes first, so that a full disk cannot lose a long run's figures.
        PrintWriter table = spec.commandLine().getOut();
        progress.println();
        table.print(RatioTable.format(results.stream().map(RatioTable.Row::of).toList()));
        table.flush();
        if (file != null) {
            file.write(results);
        }
        return ExitCode.OK;
    }

    private static Runner runner(Options options) {
        if (options.getOutput().hasValue()) {
            try {
                return new Runner(options);
            } catch (IllegalStateException e) {
                throw new IllegalArgumentException(
                        "Cannot write JMH's log to " + options.getOutput().get(), e);
            }
        }
        VerboseMode verbosity = options.verbosity().orElse(VerboseMode.NORMAL);
        return new Runner(options, OutputFormatFactory.createFormatInstance(System.err, verbosity));
    }
}
