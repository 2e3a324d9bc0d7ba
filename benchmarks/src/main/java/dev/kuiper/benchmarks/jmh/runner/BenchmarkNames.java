package dev.kuiper.benchmarks.jmh.runner;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import java.util.List;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Keeps a benchmark's name apart from the subpackage that its class is in, since scripts and stored results rely on the
 * name. JMH knows {@code dev.kuiper.benchmarks.jmh.culling.CullingBenchmark.simd}, and its stable name is {@code
 * dev.kuiper.benchmarks.jmh.CullingBenchmark.simd}.
 */
final class BenchmarkNames {
    private static final String ROOT = BenchmarkDefaults.class.getPackageName() + ".";
    private static final String PACKAGE = Pattern.quote(ROOT) + "[a-z]+\\.";

    private BenchmarkNames() {}

    /** The class and the method alone, from JMH's name. */
    static String simple(String name) {
        return name.replaceFirst(PACKAGE, "");
    }

    /** JMH's results in JSON, with each benchmark under its stable name. */
    static String stableInJson(String json) {
        return json.replaceAll("(\"benchmark\" *: *\")" + PACKAGE, "$1" + ROOT);
    }

    /** An exact pattern for each benchmark that one of the given patterns finds by its stable name, and JMH would miss. */
    static List<String> missedBy(List<String> patterns) {
        List<Pattern> compiled = patterns.stream().map(Pattern::compile).toList();
        return BenchmarkList.defaultList()
                .getAll(OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT), List.of())
                .stream()
                .map(BenchmarkListEntry::getUsername)
                .distinct()
                .filter(name -> finds(compiled, ROOT + simple(name)) && !finds(compiled, name))
                .map(name -> "^" + Pattern.quote(name) + "$")
                .toList();
    }

    private static boolean finds(List<Pattern> patterns, String name) {
        return patterns.stream().anyMatch(pattern -> pattern.matcher(name).find());
    }
}
