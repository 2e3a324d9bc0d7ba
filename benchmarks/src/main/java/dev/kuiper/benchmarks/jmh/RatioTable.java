package dev.kuiper.benchmarks.jmh;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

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

/** Results as text: a block for each case, slowest first, with each one's speed as a multiple of the fastest peer's. */
final class RatioTable {
    /**
     * One benchmark's result in one case.
     *
     * @param error half the width of JMH's 99.9% interval, or NaN when there were too few iterations
     * @param isRate whether a higher score is better
     */
    record Row(String heading, String name, boolean isPeer, double score, double error, String unit, boolean isRate) {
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
                    peer(params.getBenchmark()).isPresent(),
                    result.getScore(),
                    result.getScoreError(),
                    result.getScoreUnit(),
                    params.getMode() == Mode.Throughput);
        }

        double speed() {
            return isRate ? score : 1 / score;
        }
    }

    private RatioTable() {}

    static String format(Collection<Row> rows) {
        return rows.stream().collect(groupingBy(Row::heading, LinkedHashMap::new, toList())).values().stream()
                .map(RatioTable::block)
                .collect(joining(System.lineSeparator()));
    }

    /** What a reader must know about the peers that ran. */
    static List<String> notes(Collection<RunResult> results) {
        return results.stream()
                .flatMap(run -> peer(run.getParams().getBenchmark()).stream())
                .map(Peer::note)
                .filter(note -> !note.isEmpty())
                .distinct()
                .toList();
    }

    private static String block(List<Row> rows) {
        Comparator<Row> bySpeed = Comparator.comparingDouble(Row::speed);
        Optional<Row> peer = rows.stream().filter(Row::isPeer).max(bySpeed);
        StringBuilder text = new StringBuilder(rows.get(0).heading()).append(System.lineSeparator());
        text.append(line(
                "",
                rows.get(0).unit(),
                "error",
                peer.map(best -> "speed vs " + best.name()).orElse("")));
        for (Row row : rows.stream().sorted(bySpeed).toList()) {
            String ratio = peer.map(best -> String.format(Locale.ROOT, "%.2fx", row.speed() / best.speed()))
                    .orElse("");
            text.append(line(
                    row.name() + (row.isPeer() ? " (peer)" : ""), number(row.score()), number(row.error()), ratio));
        }
        return text.toString();
    }

    private static String line(String name, String score, String error, String ratio) {
        return "  %-18s %12s %12s %18s".formatted(name, score, error, ratio).stripTrailing() + System.lineSeparator();
    }

    private static String number(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, value < 0.01 ? "%.2e" : "%.3f", value);
    }

    private static Optional<Peer> peer(String benchmark) {
        int dot = benchmark.lastIndexOf('.');
        try {
            return Arrays.stream(Class.forName(benchmark.substring(0, dot)).getMethods())
                    .filter(method -> method.getName().equals(benchmark.substring(dot + 1)))
                    .flatMap(method -> Arrays.stream(method.getAnnotationsByType(Peer.class)))
                    .findAny();
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("JMH ran " + benchmark + ", which is not on the class path", e);
        }
    }
}
