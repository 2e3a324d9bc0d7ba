package dev.kuiper.benchmarks.compare.report;

import static dev.kuiper.benchmarks.compare.report.Numbers.decimal;
import static dev.kuiper.benchmarks.compare.report.Numbers.fine;
import static dev.kuiper.benchmarks.compare.report.Numbers.interval;
import static dev.kuiper.benchmarks.compare.report.Numbers.whole;

import dev.kuiper.benchmarks.compare.measure.PassOrder;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.text.Columns;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What the terminal shows: the conditions, the table of results, that of the GPU's passes, and the conclusion. */
public final class TextReport {
    private record Column(String title, Function<Run, String> cell) {}

    private static final List<Column> FIGURES = List.of(
            meanTime("frame ms", FrameRecord::frameMs),
            new Column(
                    "p95", run -> decimal(run.distribution(FrameRecord::frameMs).p95())),
            meanTime("cpu ms", FrameRecord::cpuMs),
            meanTime("cull ms", FrameRecord::cullMs),
            meanTime("gpu ms", FrameRecord::gpuMs),
            new Column("visible", run -> whole(run.mean(Counters::visible))),
            new Column("triangles", run -> whole(run.mean(Counters::triangles))),
            new Column("draws", run -> whole(run.mean(Counters::drawCalls))),
            new Column("speed-up", run -> decimal(run.speedup().ratio()) + "x"),
            new Column("95% interval", run -> run.isReference() ? "-" : interval(run.speedup())));

    private TextReport() {}

    public static List<String> lines(Report report) {
        List<String> lines = new ArrayList<>(List.of(heading(report), ""));
        lines.addAll(Columns.aligned(cells(report.runs()), 0));
        lines.addAll(skips(report));
        lines.add("");
        if (!passes(report.runs()).isEmpty()) {
            lines.add("GPU passes, in ms a frame:");
            lines.addAll(Columns.aligned(passCells(report.runs()), 1));
            lines.add("");
        }
        lines.addAll(Conclusion.sentences(report));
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

    static List<String> skips(Report report) {
        return report.skipped().stream()
                .map(each -> "Skipped " + each.configuration().label() + ": " + each.reason() + ".")
                .toList();
    }

    /** The table's titles, and then a row for each run. */
    static List<List<String>> cells(List<Run> runs) {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column("count", run -> run.configuration().countText()));
        columns.add(new Column("lod", run -> run.configuration().lod() ? "on" : "off"));
        for (String name : runs.get(0).configuration().extras()) {
            columns.add(new Column(name, run -> run.configuration().varied().getOrDefault(name, "")));
        }
        columns.add(new Column("culling", run -> run.configuration().culling()));
        columns.addAll(FIGURES);
        return cells(runs, columns);
    }

    /** Likewise, with a column for each pass. A run that lacks a pass has a dash. */
    static List<List<String>> passCells(List<Run> runs) {
        List<Column> columns = new ArrayList<>();
        columns.add(new Column("run", run -> run.configuration().label()));
        for (String pass : passes(runs)) {
            columns.add(new Column(
                    pass,
                    run -> run.passes().contains(pass) ? fine(run.passMs(pass).mean()) : "-"));
        }
        return cells(runs, columns);
    }

    static List<String> passes(List<Run> runs) {
        return PassOrder.merge(runs.stream().map(Run::passes).toList());
    }

    private static List<List<String>> cells(List<Run> runs, List<Column> columns) {
        Stream<List<String>> rows = runs.stream()
                .map(run ->
                        columns.stream().map(column -> column.cell().apply(run)).toList());
        return Stream.concat(Stream.of(columns.stream().map(Column::title).toList()), rows)
                .toList();
    }

    private static Column meanTime(String title, ToDoubleFunction<FrameRecord> time) {
        return new Column(title, run -> decimal(run.distribution(time).mean()));
    }
}
