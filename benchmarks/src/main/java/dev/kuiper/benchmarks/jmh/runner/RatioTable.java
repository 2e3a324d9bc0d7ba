package dev.kuiper.benchmarks.jmh.runner;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import dev.kuiper.benchmarks.jmh.Caveat;
import dev.kuiper.benchmarks.jmh.Indexed;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.benchmarks.jmh.YesOrNo;
import dev.kuiper.benchmarks.text.Columns;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** Results as text: a block for each case, slowest first, with each one's speed as a multiple of each like peer's. */
final class RatioTable {
    /**
     * One benchmark's result in one case.
     *
     * @param error half the width of JMH's 99.9% interval, or NaN when there were too few iterations
     * @param isRate whether a higher score is better
     */
    record Row(
            String heading,
            String name,
            boolean isPeer,
            boolean isIndexed,
            boolean isYesOrNo,
            double score,
            double error,
            String unit,
            boolean isRate) {
        static Row of(RunResult run) {
            BenchmarkParams params = run.getParams();
            Result<?> result = run.getPrimaryResult();
            int dot = params.getBenchmark().lastIndexOf('.');
            String type = params.getBenchmark().substring(0, dot);
            String method = params.getBenchmark().substring(dot + 1);
            String heading = type.substring(type.lastIndexOf('.') + 1)
                    + params.getParamsKeys().stream()
                            .map(key -> " " + key + "=" + params.getParam(key))
                            .collect(joining())
                    + " (" + params.getMode().shortLabel() + ", Java " + params.getJdkVersion() + ")";
            return new Row(
                    heading,
                    method,
                    annotation(params.getBenchmark(), Peer.class).isPresent(),
                    annotation(params.getBenchmark(), Indexed.class).isPresent(),
                    annotation(params.getBenchmark(), YesOrNo.class).isPresent(),
                    result.getScore(),
                    result.getScoreError(),
                    result.getScoreUnit(),
                    params.getMode() == Mode.Throughput);
        }

        /** Calls a second, from a unit such as {@code ms/op} or {@code ops/us}. */
        double perSecond() {
            double seconds =
                    switch (unit.replaceAll("^ops/|/op$", "")) {
                        case "ns" -> 1e-9;
                        case "us" -> 1e-6;
                        case "ms" -> 1e-3;
                        case "min" -> 60;
                        case "hr" -> 3600;
                        case "day" -> 86_400;
                        default -> 1;
                    };
            return isRate ? score / seconds : 1 / (score * seconds);
        }
    }

    private RatioTable() {}

    static String format(Collection<Row> rows) {
        List<String> lines = new ArrayList<>();
        for (List<Row> caseRows : cases(rows)) {
            lines.add(caseRows.get(0).heading());
            Columns.aligned(cells(caseRows), 1).forEach(line -> lines.add("  " + line));
            lines.add("");
        }
        return String.join(System.lineSeparator(), lines);
    }

    /** The rows of each case, slowest first. */
    static List<List<Row>> cases(Collection<Row> rows) {
        return rows.stream().collect(groupingBy(Row::heading, LinkedHashMap::new, toList())).values().stream()
                .map(each -> each.stream()
                        .sorted(Comparator.comparingDouble(Row::perSecond))
                        .toList())
                .toList();
    }

    /** The titles of a case's table, and then its rows. */
    static List<List<String>> cells(List<Row> rows) {
        List<Row> peers = rows.stream().filter(Row::isPeer).toList();
        List<String> titles = new ArrayList<>(List.of("", rows.get(0).unit(), "error", "calls a second"));
        peers.forEach(peer -> titles.add("vs " + peer.name()));
        List<List<String>> table = new ArrayList<>(List.of(titles));
        for (Row row : rows) {
            String rate = String.format(Locale.ROOT, row.perSecond() < 100 ? "%.2f" : "%,.0f", row.perSecond());
            List<String> cells = new ArrayList<>(List.of(
                    row.name() + (row.isPeer() ? " (peer)" : ""), number(row.score()), number(row.error()), rate));
            peers.forEach(peer -> cells.add(ratio(row, peer)));
            table.add(cells);
        }
        return table;
    }

    /** What a reader must know about the benchmarks that ran. */
    static List<String> notes(Collection<RunResult> results) {
        return results.stream()
                .flatMap(run -> annotation(run.getParams().getBenchmark(), Caveat.class).stream())
                .map(Caveat::value)
                .distinct()
                .toList();
    }

    /** An index beside a search of everything, or any hit beside the nearest, would measure the idea, and not the code. */
    private static String ratio(Row row, Row peer) {
        return row.isIndexed() == peer.isIndexed() && row.isYesOrNo() == peer.isYesOrNo()
                ? String.format(Locale.ROOT, "%.2fx", row.perSecond() / peer.perSecond())
                : "-";
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, value < 0.01 ? "%.2e" : "%.3f", value);
    }

    private static <A extends Annotation> Optional<A> annotation(String benchmark, Class<A> type) {
        int dot = benchmark.lastIndexOf('.');
        try {
            return Arrays.stream(Class.forName(benchmark.substring(0, dot)).getMethods())
                    .filter(method -> method.getName().equals(benchmark.substring(dot + 1)))
                    .flatMap(method -> Arrays.stream(method.getAnnotationsByType(type)))
                    .findAny();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("JMH ran " + benchmark + ", which is not on the class path", e);
        }
    }
}
