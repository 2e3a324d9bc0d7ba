package dev.kuiper.render.app.internal.input;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Keys, mouse motion, camera poses and changes of setting, by simulation step. {@code docs/formats.md} gives the format. */
public final class InputScript {
    /** No input at all. */
    public static final InputScript NONE = new InputScript("", List.of(), List.of(), List.of(), false);

    private static final long LARGEST_FILE = 64 << 20;

    private final String source;
    private final List<Span> spans;
    private final List<Change> changes;
    private final List<CameraKey> path;
    private final boolean isTour;

    /** A key that is held, or else mouse motion, from one step to another inclusive. */
    record Span(int first, int last, @Nullable Key key, double mouseX, double mouseY) {}

    /** A {@code SET} line. */
    public record Change(int line, int step, String option, String value) {}

    /** A {@code CAMERA} line. */
    record CameraKey(int line, int step, Vector3dc position, Vector3dc target) {}

    /** The keys of {@code path} are in the order of their steps. */
    InputScript(String source, List<Span> spans, List<Change> changes, List<CameraKey> path, boolean isTour) {
        this.path = path;
        this.isTour = isTour;
        this.source = source;
        this.spans = spans.stream().sorted(Comparator.comparingInt(Span::first)).toList();
        this.changes =
                changes.stream().sorted(Comparator.comparingInt(Change::step)).toList();
    }

    /** Reads a script from a file. A bad line is a {@link Failure} that gives its number and what was expected. */
    public static InputScript read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes((int) LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw Failure.ofInput(file + " is larger than an input script can be (64 MiB)");
            }
            return parse(file.toString(), ScriptParser.decode(bytes));
        } catch (IOException e) {
            throw Failure.ofInput("cannot read " + file + ": " + OutputFile.reason(e))
                    .causedBy(e);
        }
    }

    /** Reads a script from text; {@code source} is what messages call it. */
    public static InputScript parse(String source, String text) {
        return new ScriptParser(source).parse(text);
    }

    /** A sample's tour. */
    public static InputScript tourOf(SampleEntry sample) {
        InputScript tour = parse("the tour of " + sample.name(), sample.tour());
        return new InputScript(tour.source, tour.spans, tour.changes, tour.path, true);
    }

    /** This script, unless it is an entry's tour and the sample, now that it is made, has one of its own. */
    public InputScript playedBy(SampleEntry entry, Sample sample) {
        InputScript played =
                isTour ? sample.tour().map(text -> parse(source, text)).orElse(this) : this;
        if (played != this) {
            played.requireFits(entry);
        }
        return played;
    }

    /** The number of steps up to the end of its last line. */
    public int steps() {
        return 1
                + Stream.of(
                                spans.stream().mapToInt(Span::last),
                                changes.stream().mapToInt(Change::step),
                                path.stream().mapToInt(CameraKey::step))
                        .flatMapToInt(steps -> steps)
                        .max()
                        .orElse(-1);
    }

    /** Fails unless each {@code SET} names a setting of the sample and gives it a value that it takes, and any {@code CAMERA} has a camera to move. */
    public void requireFits(SampleEntry sample) {
        if (!path.isEmpty() && !sample.hasFreeCamera()) {
            throw Failure.ofInput(source + ", line " + path.get(0).line() + ": CAMERA needs a free camera, and "
                    + sample.name() + " has none");
        }
        for (Change change : changes) {
            try {
                Settings.DEFAULTS.withText(sample, Settings.named(sample, change.option()), change.value());
            } catch (Failure e) {
                throw Failure.ofInput(source + ", line " + change.line() + ": " + e.getMessage())
                        .causedBy(e);
            }
        }
    }

    public Player play() {
        return new Player();
    }

    /** Goes through the script once, a step at a time. */
    public final class Player {
        private final List<Span> active = new ArrayList<>();
        private final Vector3d position = new Vector3d();
        private final Vector3d target = new Vector3d();
        private int nextSpan;
        private int nextChange;
        private int nextKey;

        /** Hands over the changes of setting up to and including a step, each once. */
        public void change(long step, Consumer<Change> apply) {
            while (nextChange < changes.size() && changes.get(nextChange).step() <= step) {
                apply.accept(changes.get(nextChange++));
            }
        }

        /** Adds the keys, the motion and the camera of a step. */
        public void feed(long step, StepInput input) {
            placeCamera(step, input);
            while (nextSpan < spans.size() && spans.get(nextSpan).first() <= step) {
                active.add(spans.get(nextSpan++));
            }
            active.removeIf(span -> span.last() < step);
            for (Span span : active) {
                input.moveMouse(span.mouseX(), span.mouseY());
                if (span.key() != null) {
                    input.hold(span.key());
                }
            }
        }

        /** Before the first line and after the last, the camera is left to the keys and the mouse. */
        private void placeCamera(long step, StepInput input) {
            while (nextKey < path.size() && path.get(nextKey).step() < step) {
                nextKey++;
            }
            if (nextKey == path.size()) {
                return;
            }
            CameraKey to = path.get(nextKey);
            if (to.step() == step) {
                input.placeCamera(to.position(), to.target());
            } else if (nextKey > 0) {
                CameraKey from = path.get(nextKey - 1);
                double share = (double) (step - from.step()) / (to.step() - from.step());
                input.placeCamera(
                        from.position().lerp(to.position(), share, position),
                        from.target().lerp(to.target(), share, target));
            }
        }
    }
}
