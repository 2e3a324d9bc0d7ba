package dev.kuiper.benchmarks.compare.report;

import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.Trace;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The measured frames as a trace. Each run is a process, and all share one clock, so it shows how they took turns. */
public final class TraceReport {
    private TraceReport() {}

    public static Trace of(Report report) {
        List<Map.Entry<String, FrameRecord>> frames = new ArrayList<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Run run : report.runs()) {
            String label = run.configuration().label();
            int times = uses.merge(label, 1, Integer::sum);
            String name = times > 1 ? label + " (" + times + ")" : label;
            run.frames().forEach(frame -> frames.add(Map.entry(name, frame)));
        }
        frames.sort(Comparator.comparingLong(entry -> entry.getValue().stages().start()));
        Trace trace = new Trace();
        frames.forEach(entry -> trace.add(entry.getKey(), entry.getValue()));
        return trace;
    }
}
