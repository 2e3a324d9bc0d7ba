package dev.kuiper.benchmarks.compare.report;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.Distribution;
import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.Arrays;

/** Writes {@code report.json}. Scripts rely on these names; {@code docs/compare.md} explains them. */
public final class JsonReport {
    public static final int SCHEMA = 1;

    private JsonReport() {}

    public static String format(Report report) {
        return tree(report).toPrettyString() + "\n";
    }

    public static ObjectNode tree(Report report) {
        ObjectNode root =
                new ObjectMapper().createObjectNode().put("schema", SCHEMA).put("sample", report.sample());
        root.set("environment", report.environment().toJson());
        Report.Conditions conditions = report.conditions();
        Configuration first = report.runs().get(0).configuration();
        root.putObject("settings")
                .put("size", conditions.size())
                .put("seed", Long.parseLong(first.option(Setting.SEED.name())))
                .put("presentMode", conditions.presentMode())
                .put("validation", conditions.validation())
                .put("msaa", conditions.msaa())
                .put("bounds", Setting.BOUNDS.parse(first.option(Setting.BOUNDS.name())))
                .put("rounds", conditions.length().rounds())
                .put("repeat", conditions.length().repeats())
                .put("model", first.option(Setting.MODEL.name()))
                .put("input", conditions.input());
        first.varied().keySet().forEach(root.putArray("varied")::add);
        ArrayNode runs = root.putArray("runs");
        report.runs().forEach(run -> fill(runs.addObject(), run));
        ArrayNode skipped = root.putArray("skipped");
        for (Measurement.Skipped each : report.skipped()) {
            fill(skipped.addObject(), each.configuration()).put("reason", each.reason());
        }
        report.warnings().forEach(root.putArray("warnings")::add);
        return root;
    }

    private static ObjectNode fill(ObjectNode node, Configuration configuration) {
        node.put("culling", configuration.culling())
                .put("lod", configuration.lod())
                .put("count", configuration.count())
                .put("built", configuration.built());
        configuration.options().forEach(node.putObject("options")::put);
        return node;
    }

    private static void fill(ObjectNode node, Run run) {
        fill(node, run.configuration()).put("frames", run.frames().size());
        fill(node.putObject("frameMs"), run.distribution(FrameRecord::frameMs));
        fill(node.putObject("cpuMs"), run.distribution(FrameRecord::cpuMs));
        fill(node.putObject("cullMs"), run.distribution(FrameRecord::cullMs));
        fill(node.putObject("gpuMs"), run.distribution(FrameRecord::gpuMs));
        ObjectNode passes = node.putObject("passMs");
        run.passes().forEach(pass -> fill(passes.putObject(pass), run.passMs(pass)));
        for (String name : run.figures()) {
            Distribution figure = run.distribution(frame -> frame.figures().getOrDefault(name, 0.0));
            if (name.endsWith("Ms")) {
                fill(node.putObject(name), figure);
            } else {
                put(node, name, figure.mean());
            }
        }
        node.put("visible", run.mean(Counters::visible))
                .put("triangles", run.mean(Counters::triangles))
                .put("drawCalls", run.mean(Counters::drawCalls))
                .put("allocatedBytesPerFrame", run.allocatedBytesPerFrame())
                .put("garbageCollections", run.heap().collections())
                .put("differingPixels", run.differingPixels());
        Arrays.stream(run.roundMs()).forEach(node.putArray("roundMs")::add);
        fill(node.putObject("speedup"), run.speedup());
    }

    public static void fill(ObjectNode node, Speedup speedup) {
        put(node, "ratio", speedup.ratio());
        put(node, "low", speedup.low());
        put(node, "high", speedup.high());
    }

    private static void fill(ObjectNode node, Distribution times) {
        put(node, "mean", times.mean());
        put(node, "p50", times.p50());
        put(node, "p95", times.p95());
        put(node, "p99", times.p99());
        put(node, "max", times.max());
    }

    /** JSON has no NaN, so what is unknown is null. */
    private static void put(ObjectNode node, String name, double value) {
        if (Double.isFinite(value)) {
            node.put(name, value);
        } else {
            node.putNull(name);
        }
    }
}
