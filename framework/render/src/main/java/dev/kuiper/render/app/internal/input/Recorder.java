package dev.kuiper.render.app.internal.input;

import dev.kuiper.render.app.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;

/** Writes down a simulation's input and changes of setting, as the script that plays them again. */
public final class Recorder {
    private final String sample;
    private final List<Line> lines = new ArrayList<>();

    /** The lines that reach the last step, by what they say, so that the next step can lengthen them. */
    private final Map<String, Line> open = new HashMap<>();

    private long steps;

    private static final class Line {
        final long first;
        final String action;
        long last;

        Line(long first, String action) {
            this.first = first;
            this.action = action;
            last = first;
        }
    }

    public Recorder(String sample) {
        this.sample = sample;
    }

    /** Notes a change that comes before the next step. */
    public void set(String option, String value) {
        boolean plain = value.matches("[^\\s\"#]+");
        lines.add(new Line(steps, "SET " + option + " " + (plain ? value : '"' + value.replace("\"", "\"\"") + '"')));
    }

    /** Notes the input of the next step. */
    public void step(StepInput input) {
        for (Key key : Key.values()) {
            if (input.held(key)) {
                note(key.toString());
            }
        }
        if (input.mouseX() != 0 || input.mouseY() != 0) {
            note("MOUSE " + Values.text(input.mouseX()) + " " + Values.text(input.mouseY()));
        }
        Vector3d position = new Vector3d();
        Vector3d target = new Vector3d();
        // A pose that looks at itself is no valid line. Without one, the replay interpolates that step.
        if (input.camera(position, target) && position.distanceSquared(target) > 0) {
            lines.add(new Line(steps, "CAMERA " + text(position) + " " + text(target)));
        }
        open.values().removeIf(line -> line.last < steps);
        steps++;
    }

    private static String text(Vector3d point) {
        return Values.text(point.x) + " " + Values.text(point.y) + " " + Values.text(point.z);
    }

    private void note(String action) {
        open.computeIfAbsent(action, key -> {
                    Line line = new Line(steps, action);
                    lines.add(line);
                    return line;
                })
                .last = steps;
    }

    public String script() {
        StringBuilder text = new StringBuilder("# Play with: kuiper run " + sample + " --input FILE\n");
        for (Line line : lines) {
            text.append(line.first)
                    .append(line.last > line.first ? "-" + line.last : "")
                    .append(' ')
                    .append(line.action)
                    .append('\n');
        }
        // A script lasts until its last line, so idle steps at the end need one too.
        return steps == 0 ? text.toString() : text + Long.toString(steps - 1) + " MOUSE 0 0 # the last step\n";
    }
}
