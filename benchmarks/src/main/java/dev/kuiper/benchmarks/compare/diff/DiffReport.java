package dev.kuiper.benchmarks.compare.diff;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.compare.report.JsonReport;
import dev.kuiper.benchmarks.html.Page;
import dev.kuiper.benchmarks.text.Columns;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** What {@code kuiper diff} shows, in the terminal and as a page. */
public final class DiffReport {
    private static final List<String> IN_TERMINAL = List.of("kuiper", "date", "device");

    private static final String CAVEAT =
            "The intervals cover the noise within each report, and not a machine that was busier during one of them.";

    private final ReportDiff diff;
    private final Path oldFile;
    private final Path newFile;
    private final List<DiffTable> tables;

    public DiffReport(ReportDiff diff, Path oldFile, Path newFile) {
        this.diff = diff;
        this.oldFile = oldFile;
        this.newFile = newFile;
        tables = diff.pairs().stream().map(DiffTable::of).toList();
    }

    /** What differs beside the times, the runs that have no counterpart, and the reports' own warnings. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(diff.differences("The old report"));
        warnings.addAll(unpaired("old", diff.old(), diff.now()));
        warnings.addAll(unpaired("new", diff.now(), diff.old()));
        List<String> earlier = ownWarnings(diff.old());
        List<String> later = ownWarnings(diff.now());
        earlier.forEach(warning ->
                warnings.add((later.contains(warning) ? "In both reports: " : "In the old report: ") + warning));
        later.stream()
                .filter(warning -> !earlier.contains(warning))
                .forEach(warning -> warnings.add("In the new report: " + warning));
        return warnings;
    }

    /** Those of a gate that it once went through are about some third report. */
    private static List<String> ownWarnings(StoredReport report) {
        return Stream.concat(
                        report.doubts().stream(),
                        report.warnings().stream()
                                .filter(warning -> !warning.matches("(The|In the|Against the) baseline.*")))
                .toList();
    }

    private List<String> unpaired(String name, StoredReport report, StoredReport other) {
        return diff.unpaired(report).stream()
                .map(run -> "Only the " + name + " report has " + run.label()
                        + diff.skipIn(other, run)
                                .map(reason -> ". The other skipped it: " + reason)
                                .orElse("") + ".")
                .toList();
    }

    public List<String> lines() {
        List<List<String>> head = new ArrayList<>();
        head.add(List.of(diff.now().sample(), "old", "new"));
        head.add(List.of("file", oldFile.toString(), newFile.toString()));
        IN_TERMINAL.forEach(name -> head.add(fact(name)));
        List<String> lines = new ArrayList<>(Columns.aligned(head, 3));
        for (DiffTable table : tables) {
            lines.addAll(List.of("", table.title()));
            lines.addAll(Columns.aligned(table.cells(), 1));
            lines.add(table.conclusion());
        }
        lines.addAll(List.of("", CAVEAT));
        return lines;
    }

    private List<String> fact(String name) {
        return List.of(
                name,
                diff.old().facts().getOrDefault(name, "-"),
                diff.now().facts().getOrDefault(name, "-"));
    }

    /** The page that {@code diff.js} draws. */
    public String html() {
        ObjectMapper json = new ObjectMapper();
        ObjectNode data =
                json.createObjectNode().put("sample", diff.now().sample()).put("caveat", CAVEAT);
        data.set("warnings", json.valueToTree(warnings()));
        Stream<List<String>> facts = Stream.of(diff.now(), diff.old())
                .flatMap(report -> report.facts().keySet().stream())
                .distinct()
                .map(this::fact);
        data.set(
                "facts",
                json.valueToTree(
                        Stream.concat(Stream.of(List.of("file", shortName(oldFile), shortName(newFile))), facts)
                                .toList()));
        ArrayNode pairs = data.putArray("pairs");
        for (DiffTable table : tables) {
            ObjectNode pair = pairs.addObject()
                    .put("title", table.title())
                    .put("conclusion", table.conclusion())
                    .put("verdict", table.speedup().verdict().name());
            JsonReport.fill(pair.putObject("speedup"), table.speedup());
            pair.set("cells", json.valueToTree(table.cells()));
            pair.set("rows", json.valueToTree(table.rows()));
        }
        return Page.of("diff.js", data);
    }

    /** Pages get passed around, so they name a report by its folder alone, and not by where that lies. */
    private static String shortName(Path file) {
        return file.subpath(Math.max(0, file.getNameCount() - 2), file.getNameCount())
                .toString();
    }
}
