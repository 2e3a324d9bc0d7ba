package dev.kuiper.benchmarks.compare.report;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Writes {@code frames.csv}: a row for every measured frame. */
public final class CsvReport {
    private static final List<String> COLUMNS = List.of(
            "sample",
            "device",
            "model",
            "run",
            "count",
            "lod",
            "culling",
            "round",
            "step",
            "frameMs",
            "cpuMs",
            "cullMs",
            "gpuMs",
            "visible",
            "triangles",
            "drawCalls");

    /** What a spreadsheet reads without loss: it keeps 15 digits. */
    private static final String PLAIN_NUMBER = "-?(0|[1-9][0-9]{0,14})(\\.[0-9]+)?";

    private CsvReport() {}

    public static String format(Report report) {
        List<String> figures = report.runs().stream()
                .flatMap(run -> run.figures().stream())
                .distinct()
                .sorted()
                .toList();
        List<String> varied = report.runs().get(0).configuration().extras().stream()
                .filter(name -> !name.equals(Setting.MODEL.name()))
                .toList();
        List<String> titles = new ArrayList<>(COLUMNS);
        titles.addAll(figures);
        varied.forEach(name -> titles.add(titles.contains(name) ? "options." + name : name));
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(titles.stream().map(CsvReport::asText));
            for (int index = 0; index < report.runs().size(); index++) {
                Run run = report.runs().get(index);
                Configuration configuration = run.configuration();
                List<Object> start = List.of(
                        asText(report.sample()),
                        asText(report.environment().device()),
                        asText(configuration.option(Setting.MODEL.name())),
                        index,
                        configuration.count(),
                        configuration.lod() ? "on" : "off",
                        asText(configuration.culling()));
                List<String> values = varied.stream()
                        .map(configuration::option)
                        .map(value -> value.matches(PLAIN_NUMBER) ? value : asText(value))
                        .toList();
                for (int round = 0; round < run.rounds().size(); round++) {
                    for (FrameRecord frame : run.rounds().get(round)) {
                        List<Object> row = new ArrayList<>(start);
                        row.addAll(List.of(round, frame.step()));
                        Stream.of(frame.frameMs(), frame.cpuMs(), frame.cullMs(), frame.gpuMs())
                                .map(CsvReport::decimal)
                                .forEach(row::add);
                        row.addAll(List.of(
                                frame.counters().visible(),
                                frame.counters().triangles(),
                                frame.counters().drawCalls()));
                        figures.forEach(name -> row.add(decimal(frame.figures().getOrDefault(name, Double.NaN))));
                        row.addAll(values);
                        csv.printRecord(row);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** A spreadsheet reads a cell that starts like this as a formula or a number, unless an apostrophe comes first. */
    static String asText(String name) {
        return name.matches("(?s)[\\s=+\\-@0-9].*") ? "'" + name : name;
    }

    private static String decimal(double value) {
        return Double.isFinite(value) ? String.format(Locale.ROOT, "%.4f", value) : "";
    }
}
