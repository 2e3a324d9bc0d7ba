package dev.kuiper.benchmarks.compare.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.compare.measure.LevelSurvey;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.html.Page;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.output.Picture;
import java.util.Base64;
import java.util.Optional;

/** Writes {@code report.html}: the JSON report, the table and every frame's time, for {@code compare.js} to draw. */
public final class HtmlReport {
    private HtmlReport() {}

    public static String format(Report report, Picture scene, Optional<LevelSurvey> level) {
        ObjectNode data = new ObjectMapper().createObjectNode();
        data.set("report", JsonReport.tree(report));
        data.put("picture", Base64.getEncoder().encodeToString(scene.png()));
        Conclusion.sentences(report).forEach(data.putArray("answers")::add);
        TextReport.skips(report).forEach(data.putArray("skips")::add);
        ArrayNode table = data.putArray("table");
        TextReport.cells(report.runs()).forEach(row -> row.forEach(table.addArray()::add));
        ArrayNode passes = data.putArray("passTable");
        TextReport.passCells(report.runs()).forEach(row -> row.forEach(passes.addArray()::add));
        ArrayNode frames = data.putArray("frames");
        for (Run run : report.runs()) {
            ObjectNode each = frames.addObject().put("isReference", run.isReference());
            run.configuration().varied().forEach(each.putObject("labels")::put);
            ArrayNode steps = each.putArray("steps");
            ArrayNode times = each.putArray("times");
            ArrayNode visible = each.putArray("drawn");
            for (FrameRecord frame : run.frames()) {
                visible.add(frame.counters().visible());
                each.put("total", frame.counters().total());
                steps.add(frame.step());
                times.add((float) frame.frameMs());
            }
        }
        level.ifPresent(survey -> describe(survey, data.putObject("level")));
        return Page.of("compare.js", data);
    }

    private static void describe(LevelSurvey survey, ObjectNode node) {
        node.put("map", Base64.getEncoder().encodeToString(survey.map().png()))
                .put("side", survey.side())
                .put("triangles", survey.triangles());
        node.set("path", new ObjectMapper().valueToTree(survey.path()));
        node.set("meshes", new ObjectMapper().valueToTree(survey.meshes()));
    }
}
