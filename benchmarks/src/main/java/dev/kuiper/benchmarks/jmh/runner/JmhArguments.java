package dev.kuiper.benchmarks.jmh.runner;

import dev.kuiper.benchmarks.jmh.ForkFlags;
import dev.kuiper.benchmarks.jmh.bounds.BoundsOperands;
import dev.kuiper.benchmarks.jmh.broadphase.CollisionBenchmark;
import dev.kuiper.benchmarks.jmh.broadphase.CollisionScene;
import dev.kuiper.benchmarks.jmh.culling.CameraPose;
import dev.kuiper.benchmarks.jmh.culling.CullingBenchmark;
import dev.kuiper.benchmarks.jmh.culling.CullingScene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.PatternSyntaxException;
import java.util.stream.IntStream;
import org.openjdk.jmh.profile.ProfilerException;
import org.openjdk.jmh.profile.ProfilerFactory;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.ProfilerConfig;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * JMH's own arguments. Mistakes that JMH would ignore, or find only in a fork minutes later, are refused up front with
 * an {@link IllegalArgumentException}.
 */
final class JmhArguments {
    private static final int QUICK_ITERATIONS = 4;
    private static final TimeValue QUICK_TIME = TimeValue.milliseconds(500);

    private final List<String> words;
    private final CommandLineOptions given;
    private final boolean choosesCases;

    JmhArguments(List<String> arguments) {
        words = withStableNames(arguments);
        given = parse(words);
        checkParameters(parameterNames(arguments), selected());
        choosesCases = !(given.getIncludes().isEmpty()
                && given.getExcludes().isEmpty()
                && parameterNames(arguments).isEmpty());
        given.getProfilers().forEach(JmhArguments::checkProfiler);
    }

    /** The arguments for JMH's own command line. */
    String[] words() {
        return words.toArray(String[]::new);
    }

    /** Whether they ask for help or a list, and not for a run. */
    boolean onlyAsk() {
        return given.shouldHelp()
                || given.shouldList()
                || given.shouldListWithParams()
                || given.shouldListProfilers()
                || given.shouldListResultFormats();
    }

    /** The runs to make. The usual cases take several, because a parameter's values hold for all of a run's benchmarks. */
    List<Options> runs(boolean quick) {
        // JMH closes its log after a run, so a log file can take only one.
        if (choosesCases || given.getOutput().hasValue()) {
            return List.of(options(quick).build());
        }
        if (quick) {
            return List.of(
                    options(true)
                            .include(CullingBenchmark.class.getName())
                            .param("count", "1048576")
                            .build(),
                    headlineCollisions(true, "", "slow"));
        }
        // Every motion with every size, layout and peer would take hours.
        return List.of(
                options(false).param("motion", "slow").build(),
                headlineCollisions(false, ".(plainGrid|verlet|grid|afresh)$", "medium", "fast", "oneFast", "respawn"));
    }

    private Options headlineCollisions(boolean quick, String methods, String... motions) {
        return options(quick)
                .include(CollisionBenchmark.class.getName() + methods)
                .param("count", "100000")
                .param("layout", "uniform")
                .param("motion", motions)
                .build();
    }

    /** What the user gave wins over the quick settings. */
    private ChainedOptionsBuilder options(boolean quick) {
        ChainedOptionsBuilder options = new OptionsBuilder()
                .parent(given)
                .jvmArgsPrepend(ForkFlags.flagsBefore(given.getJvmArgsPrepend().orElse(List.of())));
        if (quick) {
            options.forks(given.getForkCount().orElse(1))
                    .warmupIterations(given.getWarmupIterations().orElse(QUICK_ITERATIONS))
                    .warmupTime(given.getWarmupTime().orElse(QUICK_TIME))
                    .measurementIterations(given.getMeasurementIterations().orElse(QUICK_ITERATIONS))
                    .measurementTime(given.getMeasurementTime().orElse(QUICK_TIME));
        }
        return options;
    }

    private static CommandLineOptions parse(List<String> arguments) {
        try {
            return new CommandLineOptions(arguments.toArray(String[]::new));
        } catch (CommandLineOptionException e) {
            throw new IllegalArgumentException("JMH refuses its arguments: " + e.getMessage(), e);
        }
    }

    /** Adds what the user's patterns include or exclude by {@linkplain BenchmarkNames stable names} alone. */
    private static List<String> withStableNames(List<String> arguments) {
        CommandLineOptions typed = parse(arguments);
        List<String> words = new ArrayList<>();
        try {
            words.addAll(BenchmarkNames.missedBy(typed.getIncludes()));
            words.addAll(arguments);
            BenchmarkNames.missedBy(typed.getExcludes()).forEach(pattern -> words.addAll(List.of("-e", pattern)));
        } catch (PatternSyntaxException e) {
            throw new IllegalArgumentException(
                    "'" + e.getPattern() + "' is no regular expression: " + e.getDescription(), e);
        }
        return words;
    }

    private Set<BenchmarkListEntry> selected() {
        Set<BenchmarkListEntry> selected = BenchmarkList.defaultList()
                .find(
                        OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
                        given.getIncludes(),
                        given.getExcludes());
        if (selected.isEmpty()) {
            throw new IllegalArgumentException("No benchmark matches " + given.getIncludes()
                    + (given.getExcludes().isEmpty() ? "" : " without " + given.getExcludes())
                    + ". 'kuiper bench -l' lists them.");
        }
        return selected;
    }

    private void checkParameters(List<String> names, Set<BenchmarkListEntry> selected) {
        Set<String> known = new TreeSet<>();
        selected.forEach(
                entry -> known.addAll(entry.getParams().orElse(Map.of()).keySet()));
        for (String name : names) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException(
                        "No chosen benchmark has the parameter '" + name + "'. They have " + known + ".");
            }
        }
        given.getParameter("order").orElse(List.of()).forEach(CullingScene.Order::parse);
        given.getParameter("layout").orElse(List.of()).forEach(CollisionScene.Layout::parse);
        given.getParameter("motion").orElse(List.of()).forEach(CollisionScene.Motion::parse);
        given.getParameter("view").orElse(List.of()).forEach(CameraPose.View::parse);
        given.getParameter("operation").orElse(List.of()).forEach(BoundsOperands::isMerge);
        for (String count : given.getParameter("count").orElse(List.of())) {
            if (!count.matches("\\d{1,9}") || Integer.parseInt(count) > CullingScene.MAX_COUNT) {
                throw new IllegalArgumentException(
                        "count must be plain digits from 0 to " + CullingScene.MAX_COUNT + ", not '" + count + "'");
            }
        }
    }

    /** JMH tells the values of a parameter, but not which parameters were given. */
    private static List<String> parameterNames(List<String> arguments) {
        return IntStream.range(1, arguments.size())
                .filter(i -> arguments.get(i - 1).equals("-p"))
                .mapToObj(i -> arguments.get(i).split("=", 2)[0])
                .toList();
    }

    private static void checkProfiler(ProfilerConfig profiler) {
        try {
            ProfilerFactory.getProfilerOrException(profiler);
        } catch (ProfilerException e) {
            throw new IllegalArgumentException(
                    "The profiler '" + profiler.getKlass() + "' cannot start: " + e.getMessage()
                            + ". 'kuiper bench -lprof' lists them.",
                    e);
        }
    }
}
