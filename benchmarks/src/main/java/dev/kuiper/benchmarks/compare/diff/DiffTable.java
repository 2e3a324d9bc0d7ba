package dev.kuiper.benchmarks.compare.diff;

import static dev.kuiper.benchmarks.compare.report.Numbers.fine;
import static dev.kuiper.benchmarks.compare.report.Numbers.percent;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.PassOrder;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.benchmarks.compare.report.Numbers;
import dev.kuiper.benchmarks.compare.report.VerdictText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** One pair of runs, figure by figure and pass by pass, with its verdict. */
record DiffTable(String title, Speedup speedup, String verdict, List<Row> rows) {

    enum Kind {
        TOTAL,
        /** More about the total above it. */
        DETAIL,
        PASS,
        COUNTER
    }

    /** What is unknown is NaN. */
    record Row(String name, Kind kind, double old, double now) {
        List<String> cells() {
            DoubleFunction<String> number = kind == Kind.COUNTER ? Numbers::whole : Numbers::fine;
            String change = number.apply(Math.abs(now - old));
            String sign = change.matches("[-0.]+") ? "" : now > old ? "+" : "-";
            String indent = kind == Kind.DETAIL || kind == Kind.PASS ? "  " : "";
            return List.of(indent + name, number.apply(old), number.apply(now), sign + change, percent(now / old));
        }
    }

    static DiffTable of(ReportDiff.Pair pair) {
        List<Row> rows = new ArrayList<>();
        rows.add(figure(pair, "frame ms", Kind.TOTAL, "frameMs"));
        rows.add(figure(pair, "p95", Kind.DETAIL, "p95"));
        rows.add(figure(pair, "cpu ms", Kind.TOTAL, "cpuMs"));
        rows.add(figure(pair, "cull", Kind.DETAIL, "cullMs"));
        Stream.of(pair.old(), pair.now())
                .flatMap(run -> run.figures().keySet().stream())
                .filter(field -> field.endsWith("Ms") && !StoredRun.STANDARD_TIMES.contains(field))
                .distinct()
                .forEach(field -> rows.add(figure(pair, field.replaceFirst("Ms$", ""), Kind.DETAIL, field)));
        rows.add(figure(pair, "gpu ms", Kind.TOTAL, "gpuMs"));
        for (String pass : PassOrder.merge(
                List.of(pair.now().passMs().keySet(), pair.old().passMs().keySet()))) {
            rows.add(new Row(pass, Kind.PASS, passMs(pair.old(), pass), passMs(pair.now(), pass)));
        }
        rows.add(figure(pair, "visible", Kind.COUNTER, "visible"));
        rows.add(figure(pair, "triangles", Kind.COUNTER, "triangles"));
        rows.add(figure(pair, "draws", Kind.COUNTER, "drawCalls"));

        String oldLabel = pair.old().configuration().label();
        String label = pair.now().configuration().label();
        boolean alike = Stream.<Function<Configuration, Object>>of(
                        Configuration::culling, Configuration::lod, Configuration::count)
                .allMatch(part -> part.apply(pair.old().configuration())
                        .equals(part.apply(pair.now().configuration())));
        Speedup speedup = pair.speedup();
        String verdict =
                VerdictText.of(speedup, "the new run", "the old one", pair.now().length());
        return new DiffTable(alike ? label : label + ", against " + oldLabel, speedup, verdict, rows);
    }

    private static Row figure(ReportDiff.Pair pair, String name, Kind kind, String field) {
        return new Row(
                name,
                kind,
                pair.old().figures().getOrDefault(field, Double.NaN),
                pair.now().figures().getOrDefault(field, Double.NaN));
    }

    /** A pass that a run lacks took no time, unless the run has no timestamps at all. */
    private static double passMs(StoredRun run, String pass) {
        return run.passMs().getOrDefault(pass, run.passMs().isEmpty() ? Double.NaN : 0);
    }

    /** The titles, and then the rows. */
    List<List<String>> cells() {
        return Stream.concat(
                        Stream.of(List.of("", "old", "new", "change", "%")),
                        rows.stream().map(Row::cells))
                .toList();
    }

    /** The verdict as a sentence. Where the frames differ, another names the pass that changed most in that direction. */
    String conclusion() {
        int direction =
                switch (speedup.verdict()) {
                    case FASTER -> -1;
                    case SLOWER -> 1;
                    default -> 0;
                };
        ToDoubleFunction<Row> gain = row -> direction * (row.now() - row.old());
        return Character.toUpperCase(verdict.charAt(0)) + verdict.substring(1) + "."
                + rows.stream()
                        .filter(row ->
                                (row.kind() == Kind.PASS || row.name().equals("cpu ms")) && gain.applyAsDouble(row) > 0)
                        .max(Comparator.comparingDouble(gain))
                        .map(row -> " The largest " + (direction < 0 ? "saving" : "loss") + " is "
                                + fine(gain.applyAsDouble(row)) + " ms, "
                                + (row.kind() == Kind.PASS ? "in the GPU's pass '" + row.name() + "'." : "on the CPU."))
                        .orElse("");
    }
}
