package dev.kuiper.benchmarks.jmh.runner;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.RunResult;

/** Says when a run's settings kept the JIT from compiling what was timed. The Vector API is slowest of all until then. */
final class JitWarnings {
    private static final double LEAST_WARM_UP_SECONDS = 1;

    private static final Pattern NO_OPTIMISER =
            Pattern.compile("-Xint|-XX:-UseCompiler|-XX:TieredStopAtLevel=[0-3]|-XX:CompilationMode=quick-only");

    /** Every JVM takes flags from these, and JMH does not list them. */
    private static final List<String> FLAG_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private JitWarnings() {}

    static List<String> of(Collection<RunResult> results) {
        return results.stream()
                .flatMap(run -> causes(run).stream())
                .distinct()
                .map(cause -> "Warning: " + cause)
                .toList();
    }

    private static List<String> causes(RunResult run) {
        List<String> causes = new ArrayList<>();
        if (warmUpSeconds(run) < LEAST_WARM_UP_SECONDS) {
            causes.add(
                    "the warm-up took under a second, so the code may never have been compiled, and the ratios may be"
                            + " far off. Raise -wi or -w.");
        }
        flags(run.getParams())
                .filter(NO_OPTIMISER.asMatchPredicate())
                .forEach(flag -> causes.add("with " + flag
                        + " the optimising compiler never ran, so the ratios do not hold for compiled code."));
        if (run.getParams().getForks() == 0) {
            causes.add("with -f 0 all benchmarks share one JVM, so each is compiled for those before it, and the ratios"
                    + " may be far off.");
        }
        return causes;
    }

    private static double warmUpSeconds(RunResult run) {
        BenchmarkParams params = run.getParams();
        IterationParams warmUp = params.getWarmup();
        // A single shot is one batch of calls, whatever time is asked for.
        double each = params.getMode() == Mode.SingleShotTime
                ? warmUp.getBatchSize()
                        / (params.getMeasurement().getBatchSize()
                                * RatioTable.Row.of(run).perSecond())
                : warmUp.getTime().convertTo(TimeUnit.NANOSECONDS) / 1e9;
        return warmUp.getCount() * each;
    }

    private static Stream<String> flags(BenchmarkParams params) {
        return Stream.concat(
                params.getJvmArgs().stream(),
                FLAG_VARIABLES.stream()
                        .flatMap(name -> Stream.ofNullable(System.getenv(name)))
                        .flatMap(Pattern.compile("\\s+")::splitAsStream));
    }
}
