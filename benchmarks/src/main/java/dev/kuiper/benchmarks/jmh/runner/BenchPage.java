package dev.kuiper.benchmarks.jmh.runner;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.html.Page;
import java.util.Collection;
import java.util.List;

/** Writes {@code report.html} of the benchmarks: each case's table and rates, for {@code bench.js} to draw. */
final class BenchPage {
    private BenchPage() {}

    static String format(Collection<RatioTable.Row> rows, List<String> notes) {
        ObjectNode data = new ObjectMapper().createObjectNode();
        notes.forEach(data.putArray("notes")::add);
        ArrayNode cases = data.putArray("cases");
        for (List<RatioTable.Row> caseRows : RatioTable.cases(rows)) {
            ObjectNode each = cases.addObject().put("heading", caseRows.get(0).heading());
            ArrayNode table = each.putArray("table");
            RatioTable.cells(caseRows).forEach(row -> row.forEach(table.addArray()::add));
            caseRows.stream().map(RatioTable.Row::name).forEach(each.putArray("names")::add);
            caseRows.stream().map(RatioTable.Row::perSecond).forEach(each.putArray("perSecond")::add);
            caseRows.stream().map(RatioTable.Row::isPeer).forEach(each.putArray("isPeer")::add);
        }
        data.putObject("machine")
                .put("os", System.getProperty("os.name") + " " + System.getProperty("os.arch"))
                .put("cores", Runtime.getRuntime().availableProcessors());
        return Page.of("bench.js", data);
    }
}
