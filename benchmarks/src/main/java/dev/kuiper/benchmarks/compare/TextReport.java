package dev.kuiper.benchmarks.compare;

import dev.kuiper.benchmarks.text.Columns;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What the terminal shows: the conditions, an aligned table, and the answer in a sentence. */
final class TextReport {
    private record Column(String title, Function<Run, String> cell) {}

    private static final List<Column> COLUMNS = List.of(
            new Column("count", run -> whole(run.count())),
            new Column("lod", run -> run.lod() ? "on" : "off"),
            new Column("culling", run -> run.culling().toString()),
            meanTime("frame ms", FrameRecord::frameMs),
            new Column("p95", run -> decimal(run.summary(FrameRecord::frameMs).p95())),
            meanTime("cpu ms", FrameRecord::cpuMs),
            meanTime("cull ms", FrameRecord::cullMs),
            meanTime("gpu ms", FrameRecord::gpuMs),
            new Column("visible", run -> whole(run.mean(Counters::visible))),
            new Column("triangles", run -> whole(run.mean(Counters::triangles))),
            new Column("draws", run -> whole(run.mean(Counters::drawCalls))),
            new Column("speed-up", run -> decimal(run.speedup().ratio()) + "x"),
            new Column("95% interval", run -> run.isReference() ? "-" : interval(run.speedup())));

    private TextReport() {}

    static List<String> lines(Report report) {
        List<String> lines = new ArrayList<>(List.of(heading(report), ""));
        lines.addAll(Columns.aligned(cells(report.runs()), 0));
        report.skipped()
                .forEach(each -> lines.add(
                        "Skipped " + Run.label(each.culling(), each.lod(), each.count()) + ": " + each.reason() + "."));
        lines.addAll(List.of("", answer(report.runs())));
        return lines;
    }

    private static String heading(Report report) {
        return String.format(
                Locale.ROOT,
                "%s at %s on %s%s%s; frames: %,d, rounds: %d",
                report.sample(),
                report.conditions().size(),
                report.environment().device(),
                report.environment().software() ? ", a software driver" : "",
                report.conditions().validation() ? ", slowed by validation" : "",
                report.runs().get(0).frames().size(),
                report.runs().get(0).rounds().size());
    }

    /** The table's titles, and then a row for each run. */
    static List<List<String>> cells(List<Run> runs) {
        Stream<List<String>> rows = runs.stream()
                .map(run ->
                        COLUMNS.stream().map(column -> column.cell().apply(run)).toList());
        return Stream.concat(Stream.of(COLUMNS.stream().map(Column::title).toList()), rows)
                .toList();
    }

    /** Speaks of the largest count and the first {@code lod}: there, of the fastest rival to the reference. */
    static String answer(List<Run> runs) {
        int count = runs.stream().mapToInt(Run::count).max().orElseThrow();
        boolean lod = runs.get(0).lod();
        List<Run> group = runs.stream()
                .filter(run -> run.count() == count && run.lod() == lod)
                .toList();
        Run reference = group.get(0);
        String finding = group.stream()
                .skip(1)
                .max(Comparator.comparingDouble(run -> run.speedup().ratio()))
                .map(rival -> verdict(rival, reference) + threshold(rival, runs))
                .orElseGet(() -> "a frame takes "
                        + decimal(reference.summary(FrameRecord::frameMs).mean()) + " ms with " + reference.culling());
        return "At a count of " + whole(count) + (lod ? "" : " with lod off") + ", " + finding + ".";
    }

    /** In a sweep, the count from which on a mode that wins at the largest wins at every one. */
    private static String threshold(Run rival, List<Run> runs) {
        List<Run> same = runs.stream()
                .filter(run -> !run.isReference() && run.culling() == rival.culling() && run.lod() == rival.lod())
                .sorted(Comparator.comparingInt(Run::count).reversed())
                .toList();
        List<Run> wins = same.stream().takeWhile(run -> run.speedup().low() > 1).toList();
        boolean swept = same.stream().anyMatch(run -> run.count() != rival.count());
        return swept && !wins.isEmpty()
                ? ", and of the counts tried it is clearly faster from "
                        + whole(wins.get(wins.size() - 1).count()) + " on"
                : "";
    }

    private static String verdict(Run rival, Run reference) {
        Speedup speedup = rival.speedup();
        if (!speedup.hasInterval()) {
            return "one frame is too few to tell " + rival.culling() + " from " + reference.culling();
        }
        String interval = " (95% interval " + interval(speedup) + ")";
        if (!speedup.isClear()) {
            return "there is no clear difference between " + rival.culling() + " and " + reference.culling() + interval;
        }
        return rival.culling() + (speedup.ratio() > 1 ? " is " : " is slower: ") + decimal(speedup.ratio())
                + " times as fast as " + reference.culling() + interval;
    }

    private static Column meanTime(String title, ToDoubleFunction<FrameRecord> time) {
        return new Column(title, run -> decimal(run.summary(time).mean()));
    }

    private static String interval(Speedup speedup) {
        return speedup.hasInterval() ? decimal(speedup.low()) + " to " + decimal(speedup.high()) : "-";
    }

    private static String decimal(double value) {
        return Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.2f", value);
    }

    private static String whole(double value) {
        return String.format(Locale.ROOT, "%,.0f", value);
    }
}
