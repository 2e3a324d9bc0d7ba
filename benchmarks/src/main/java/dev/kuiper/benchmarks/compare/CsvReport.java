package dev.kuiper.benchmarks.compare;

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
final class CsvReport {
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

    private CsvReport() {}

    static String format(Report report) {
        List<String> figures = report.runs().stream()
                .flatMap(run -> run.names(FrameRecord::figures).stream())
                .distinct()
                .sorted()
                .toList();
        StringBuilder text = new StringBuilder();
        try (CSVPrinter csv = new CSVPrinter(text, CSVFormat.RFC4180)) {
            csv.printRecord(Stream.concat(COLUMNS.stream(), figures.stream().map(CsvReport::asText))
                    .toList());
            List<String> names = Stream.of(
                            report.sample(),
                            report.environment().device(),
                            report.conditions().model())
                    .map(CsvReport::asText)
                    .toList();
            for (int index = 0; index < report.runs().size(); index++) {
                Run run = report.runs().get(index);
                for (int round = 0; round < run.rounds().size(); round++) {
                    for (FrameRecord frame : run.rounds().get(round)) {
                        List<Object> row = new ArrayList<>(names);
                        row.addAll(List.of(
                                index, run.count(), run.lod() ? "on" : "off", run.culling(), round, frame.step()));
                        Stream.of(frame.frameMs(), frame.cpuMs(), frame.cullMs(), frame.gpuMs())
                                .map(CsvReport::decimal)
                                .forEach(row::add);
                        row.addAll(List.of(
                                frame.counters().visible(),
                                frame.counters().triangles(),
                                frame.counters().drawCalls()));
                        figures.forEach(name -> row.add(decimal(frame.figures().getOrDefault(name, Double.NaN))));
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
