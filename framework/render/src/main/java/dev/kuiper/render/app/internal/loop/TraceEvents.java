package dev.kuiper.render.app.internal.loop;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Turns frames into the events of a trace: for each process a track for the CPU, one for the GPU, and two counters. */
final class TraceEvents {
    private static final int CPU = 1;
    private static final int GPU = 2;

    private final JsonGenerator json;
    private final long origin;
    private final Map<String, Integer> processes = new HashMap<>();
    private int process;
    private long gpuIdleFrom;

    /** {@code origin} is the {@link System#nanoTime()} that becomes time zero. */
    TraceEvents(JsonGenerator json, long origin) {
        this.json = json;
        this.origin = origin;
        gpuIdleFrom = origin;
    }

    void frame(String processName, FrameRecord frame) throws IOException {
        select(processName);
        cpuStages(frame);
        if (!frame.passMs().isEmpty()) {
            gpuPasses(frame);
        }
        counter("visible", frame.stages().start(), frame.counters().visible());
        counter("triangles", frame.stages().start(), frame.counters().triangles());
    }

    private void select(String name) throws IOException {
        boolean known = processes.containsKey(name);
        process = processes.computeIfAbsent(name, unused -> 10 * (processes.size() + 1));
        if (!known) {
            metadata("process_name", CPU, name);
            metadata("thread_name", CPU, "CPU");
            metadata("thread_name", GPU, "GPU (earliest start)");
        }
    }

    private void cpuStages(FrameRecord frame) throws IOException {
        FrameStages at = frame.stages();
        frameSlice(CPU, at.start(), at.submitted(), frame);
        slice(CPU, "wait for the GPU", at.start(), at.slotFree());
        slice(CPU, "acquire", at.slotFree(), at.acquired());
        slice(CPU, "steps", at.acquired(), at.stepped());
        slice(CPU, "describe", at.stepped(), at.described());
        slice(CPU, "record", at.described(), at.recorded());
        slice(CPU, "cull", at.cullStart(), at.cullStart() + nanos(frame.cullMs()));
        slice(CPU, "submit", at.recorded(), at.submitted());
    }

    /** The GPU's clock is not the CPU's, so a frame is put at the earliest that it can have begun. Its lengths are measured. */
    private void gpuPasses(FrameRecord frame) throws IOException {
        long start = Math.max(frame.stages().recorded(), gpuIdleFrom);
        gpuIdleFrom = start
                + frame.passMs().values().stream().mapToLong(TraceEvents::nanos).sum();
        frameSlice(GPU, start, gpuIdleFrom, frame);
        for (Map.Entry<String, Double> pass : frame.passMs().entrySet()) {
            long end = start + nanos(pass.getValue());
            slice(GPU, pass.getKey(), start, end);
            start = end;
        }
    }

    private void frameSlice(int thread, long start, long end, FrameRecord frame) throws IOException {
        beginSlice(thread, "frame", start, end);
        json.writeObjectFieldStart("args");
        json.writeNumberField("step", frame.step());
        json.writeStringField("culling", frame.culling());
        json.writeNumberField("drawCalls", frame.counters().drawCalls());
        json.writeEndObject();
        json.writeEndObject();
    }

    /** An empty slice at the edge of its parent could be read as outside it, so it is left out. */
    private void slice(int thread, String name, long start, long end) throws IOException {
        if (micros(end) > micros(start)) {
            beginSlice(thread, name, start, end);
            json.writeEndObject();
        }
    }

    private void beginSlice(int thread, String name, long start, long end) throws IOException {
        begin("X", thread, name);
        json.writeStringField("cat", thread == CPU ? "cpu" : "gpu");
        json.writeNumberField("ts", micros(start));
        json.writeNumberField("dur", micros(end) - micros(start));
    }

    private void counter(String name, long time, long value) throws IOException {
        begin("C", CPU, name);
        json.writeNumberField("ts", micros(time));
        json.writeObjectFieldStart("args");
        json.writeNumberField("count", value);
        json.writeEndObject();
        json.writeEndObject();
    }

    private void metadata(String kind, int thread, String name) throws IOException {
        begin("M", thread, kind);
        json.writeObjectFieldStart("args");
        json.writeStringField("name", name);
        json.writeEndObject();
        json.writeEndObject();
    }

    private void begin(String phase, int thread, String name) throws IOException {
        json.writeStartObject();
        json.writeStringField("ph", phase);
        json.writeStringField("name", name);
        json.writeNumberField("pid", process);
        // As in an operating system, no thread has the number of another, or of a process.
        json.writeNumberField("tid", process + thread);
    }

    /** Whole numbers, so that no reader's rounding can make two slices overlap. */
    private long micros(long time) {
        return (time - origin) / 1000;
    }

    private static long nanos(double millis) {
        return Math.round(millis * 1e6);
    }
}
