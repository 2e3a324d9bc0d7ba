package dev.kuiper.render.app.internal.loop;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;

/** Collects frames, and writes their CPU stages and GPU passes in the Chrome trace format. See {@code docs/trace.md}. */
public final class Trace {
    /** They take about 40 MB in the file. */
    static final int MOST_FRAMES = 20_000;

    private final Deque<Entry> entries = new ArrayDeque<>();
    private long added;

    private record Entry(String process, FrameRecord frame) {}

    /** Takes frames in the order of their times. {@code process} names the group of tracks that shows it. */
    public void add(String process, FrameRecord frame) {
        if (entries.size() == MOST_FRAMES) {
            entries.remove();
        }
        entries.add(new Entry(process, frame));
        added++;
    }

    /** Writes the file, and says so if the first frames are not in it. */
    public void write(Path file, PrintWriter log) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JsonGenerator json = new JsonFactory().createGenerator(bytes)) {
            json.writeStartObject();
            json.writeStringField("displayTimeUnit", "ms");
            json.writeArrayFieldStart("traceEvents");
            TraceEvents events = new TraceEvents(
                    json,
                    entries.isEmpty() ? 0 : entries.element().frame().stages().start());
            for (Entry entry : entries) {
                events.frame(entry.process(), entry.frame());
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        OutputFile.write(file, bytes.toByteArray());
        if (added > entries.size()) {
            log.printf(Locale.ROOT, "The trace has the last %,d of %,d frames.%n", entries.size(), added);
        }
    }
}
