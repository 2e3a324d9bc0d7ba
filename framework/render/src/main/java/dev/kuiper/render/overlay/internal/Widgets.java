package dev.kuiper.render.overlay.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.nuklear.Nuklear.NK_DYNAMIC;
import static org.lwjgl.nuklear.Nuklear.NK_TEXT_CENTERED;
import static org.lwjgl.nuklear.Nuklear.NK_TEXT_LEFT;
import static org.lwjgl.nuklear.Nuklear.NK_TEXT_RIGHT;
import static org.lwjgl.nuklear.Nuklear.NK_WINDOW_NO_SCROLLBAR;
import static org.lwjgl.nuklear.Nuklear.nk_begin;
import static org.lwjgl.nuklear.Nuklear.nk_button_label;
import static org.lwjgl.nuklear.Nuklear.nk_draw_text;
import static org.lwjgl.nuklear.Nuklear.nk_end;
import static org.lwjgl.nuklear.Nuklear.nk_fill_rect;
import static org.lwjgl.nuklear.Nuklear.nk_label;
import static org.lwjgl.nuklear.Nuklear.nk_label_colored;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_begin;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_dynamic;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_end;
import static org.lwjgl.nuklear.Nuklear.nk_layout_row_push;
import static org.lwjgl.nuklear.Nuklear.nk_select_label;
import static org.lwjgl.nuklear.Nuklear.nk_slide_float;
import static org.lwjgl.nuklear.Nuklear.nk_widget;
import static org.lwjgl.nuklear.Nuklear.nk_window_get_canvas;

import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.regex.Pattern;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;

/** Lays the overlay out, a row at a time, in points: pixels divided by the overlay's scale. */
final class Widgets {
    private static final int MARGIN = 10;
    private static final int WIDTH = 300;
    private static final int KEYS_WIDTH = 340;
    private static final int TEXT_HEIGHT = 13;
    private static final int CONTROL_HEIGHT = 20;
    private static final int GRAPH_HEIGHT = 60;
    private static final int GAP = 3;
    private static final int PADDING = 16;
    private static final int GLYPH_WIDTH = 7;
    private static final int MESSAGE_LINES = 8;

    /** Boxed once, and not for each frame of each mean. */
    private static final Double NO_TIME = 0.0;

    /** How many letters of a choice's buttons fit on one line. */
    private static final int CHOICE_LETTERS = 29;

    /** The bars' colours, in the order of the culling techniques. */
    private static final List<Integer> MODE_COLORS =
            List.of(0xF0654FFF, 0xF2B640FF, 0x5BC98BFF, 0x56A8F5FF, 0xB98AF5FF, 0x4FD8D0FF, 0xF58AC8FF, 0xC8D86AFF);

    private final NkContext context;
    private final Digits digits = new Digits();
    private final NkRect rect = NkRect.create();
    private final NkColor color = NkColor.create();

    /** How tall the last layout's panels were. A panel is given its size before it is filled, so it lags a frame. */
    private final Map<String, Integer> heights = new HashMap<>();

    private final List<Area> areas = new ArrayList<>();
    private int filled;

    private record Area(int x, int y, int width, int height) {}

    Widgets(NkContext context) {
        this.context = context;
    }

    boolean covers(double x, double y) {
        return areas.stream()
                .anyMatch(area -> x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height);
    }

    void layOut(
            Panel panel,
            FrameHistory history,
            boolean whole,
            int width,
            int height,
            BiConsumer<String, String> changed) {
        areas.clear();
        if (whole) {
            window("statistics", MARGIN, MARGIN, WIDTH, () -> {
                pair(panel.title(), Toolkit.TEXT, "F1 hides this", Toolkit.DIM);
                line(panel.device(), Toolkit.DIM);
                statistics(history);
                panel.controls().forEach(control -> control(control, changed));
                panel.notes().forEach(note -> pair(note.label(), Toolkit.DIM, note.value(), Toolkit.TEXT));
                // The passes come last, because their number changes with the mode and the controls must not move.
                for (String pass : history.passes()) {
                    figure("GPU: " + pass, millis(history.mean(frame -> frame.passMs()
                            .getOrDefault(pass, NO_TIME))));
                }
            });
        }
        if (whole && width >= WIDTH + KEYS_WIDTH + 3 * MARGIN) {
            window("keys", width - KEYS_WIDTH - MARGIN, MARGIN, KEYS_WIDTH, () -> panel.keys()
                    .forEach(key -> pair(key.label(), Toolkit.TEXT, key.value(), Toolkit.DIM)));
        }
        int columns = (width - 5 * MARGIN) / GLYPH_WIDTH;
        if (!panel.message().isEmpty() && columns > 0) {
            List<String> lines = panel.message()
                    .lines()
                    .flatMap(text ->
                            Pattern.compile("(?<=\\G.{" + columns + "})").splitAsStream(text))
                    .limit(MESSAGE_LINES)
                    .toList();
            int top = height - MARGIN - PADDING - lines.size() * (TEXT_HEIGHT + GAP);
            window("message", MARGIN, top, width - 2 * MARGIN, () -> lines.forEach(text -> line(text, 0xFFD27AFF)));
        }
    }

    private void window(String name, int x, int y, int width, Runnable contents) {
        Area area = new Area(x, y, width, heights.getOrDefault(name, 1000));
        areas.add(area);
        filled = PADDING - GAP;
        if (nk_begin(context, name, rect(x, y, width, area.height), NK_WINDOW_NO_SCROLLBAR)) {
            contents.run();
        }
        nk_end(context);
        heights.put(name, filled);
    }

    private void statistics(FrameHistory history) {
        graph(history);
        double frameMs = history.mean(FrameHistory.Entry::frameMs);
        String time = millis(frameMs);
        String padding = " ".repeat(Math.max(0, "1000.00 ms".length() - time.length()));
        figure("frame", digits.fixed(1000 / frameMs, 0) + " a second  " + padding + time);
        figure("CPU", millis(history.mean(FrameHistory.Entry::cpuMs)));
        figure("  of which culling", millis(history.mean(FrameHistory.Entry::cullMs)));
        figure("GPU", millis(history.mean(FrameHistory.Entry::gpuMs)));
        Counters counters = history.counters();
        figure("visible", digits.grouped(counters.visible()) + " of " + digits.grouped(counters.total()));
        figure("triangles", digits.grouped(counters.triangles()));
        figure("draw calls", digits.grouped(counters.drawCalls()));
    }

    private void graph(FrameHistory history) {
        row(GRAPH_HEIGHT);
        nk_widget(rect, context);
        NkCommandBuffer canvas = requireNonNull(nk_window_get_canvas(context));
        int left = (int) rect.x();
        int top = (int) rect.y();
        int x = left + (int) rect.w();
        nk_fill_rect(canvas, rect, 0, Toolkit.paint(color, Toolkit.WELL));
        double ceiling = history.ceilingMs();
        for (FrameHistory.Entry frame : history.newestFirst()) {
            int bar = (int) Math.ceil(Math.min(1, frame.frameMs() / ceiling) * GRAPH_HEIGHT);
            x -= 2;
            int mode = frame.culling() % MODE_COLORS.size();
            nk_fill_rect(
                    canvas, rect(x, top + GRAPH_HEIGHT - bar, 2, bar), 0, Toolkit.paint(color, MODE_COLORS.get(mode)));
        }
        String label = digits.fixed(ceiling, ceiling < 1 ? 1 : 0) + " ms";
        Toolkit.paint(color, Toolkit.TEXT);
        nk_draw_text(
                canvas,
                rect(left + 3, top + 1, 80, TEXT_HEIGHT),
                label,
                requireNonNull(context.style().font()),
                color,
                color);
    }

    private void control(Panel.Control control, BiConsumer<String, String> changed) {
        if (control instanceof Panel.Choice choice) {
            choice(choice, changed);
        } else if (control instanceof Panel.Stepper stepper) {
            begin(control.name(), 3);
            share(0.2f);
            if (nk_button_label(context, "-")) {
                changed.accept(control.name(), Integer.toString(stepper.less()));
            }
            share(0.6f);
            nk_label(context, digits.grouped(stepper.value()), NK_TEXT_CENTERED);
            share(0.2f);
            if (nk_button_label(context, "+")) {
                changed.accept(control.name(), Integer.toString(stepper.more()));
            }
        } else if (control instanceof Panel.Slider slider) {
            begin(control.name(), 2);
            share(0.75f);
            // A range of many decades is of use only on a logarithmic scale.
            boolean logarithmic = slider.least() > 0 && slider.most() > 1000 * slider.least();
            DoubleUnaryOperator scale = logarithmic ? Math::log : value -> value;
            float now = (float) scale.applyAsDouble(slider.value());
            float least = (float) scale.applyAsDouble(slider.least());
            float most = (float) scale.applyAsDouble(slider.most());
            float next = nk_slide_float(context, least, now, most, (most - least) / 200);
            if (next != now) {
                changed.accept(
                        control.name(), digits.fixed(logarithmic ? Math.min(slider.most(), Math.exp(next)) : next, 3));
            }
            share(0.25f);
            nk_label(context, digits.fixed(now, 3), NK_TEXT_RIGHT);
        }
        nk_layout_row_end(context);
    }

    /** Each button's width follows its label, and those that do not fit go on the next line. */
    private void choice(Panel.Choice choice, BiConsumer<String, String> changed) {
        List<String> options = choice.options();
        int first = 0;
        while (first < options.size()) {
            int end = first;
            int letters = 0;
            do {
                letters += options.get(end++).length() + 1;
            } while (end < options.size() && letters + options.get(end).length() < CHOICE_LETTERS);
            if (first > 0) {
                nk_layout_row_end(context);
            }
            begin(first == 0 ? choice.name() : "", end - first);
            for (; first < end; first++) {
                String option = options.get(first);
                boolean on = option.equals(choice.value());
                share((option.length() + 1f) / letters);
                if (nk_select_label(context, option, NK_TEXT_CENTERED, on) && !on) {
                    changed.accept(choice.name(), option);
                }
            }
        }
    }

    private void begin(String name, int columns) {
        filled += CONTROL_HEIGHT + GAP;
        nk_layout_row_begin(context, NK_DYNAMIC, CONTROL_HEIGHT, columns + 1);
        nk_layout_row_push(context, 0.29f);
        label(name, NK_TEXT_LEFT, Toolkit.DIM);
    }

    private void share(float ofTheControl) {
        nk_layout_row_push(context, 0.71f * ofTheControl);
    }

    private String millis(double value) {
        return digits.fixed(value, 2) + " ms";
    }

    private void figure(String label, String value) {
        pair(label, Toolkit.DIM, value.replace("NaN", "-"), Toolkit.TEXT);
    }

    private void pair(String left, int leftColor, String right, int rightColor) {
        filled += TEXT_HEIGHT + GAP;
        float split = (left.length() + 1f) / (left.length() + right.length() + 2);
        nk_layout_row_begin(context, NK_DYNAMIC, TEXT_HEIGHT, 2);
        nk_layout_row_push(context, split);
        label(left, NK_TEXT_LEFT, leftColor);
        nk_layout_row_push(context, 1 - split);
        label(right, NK_TEXT_RIGHT, rightColor);
        nk_layout_row_end(context);
    }

    private void line(String text, int rgba) {
        row(TEXT_HEIGHT);
        label(text, NK_TEXT_LEFT, rgba);
    }

    private void row(int height) {
        filled += height + GAP;
        nk_layout_row_dynamic(context, (float) height, 1);
    }

    private void label(String text, int alignment, int rgba) {
        nk_label_colored(context, text, alignment, Toolkit.paint(color, rgba));
    }

    private NkRect rect(int x, int y, int width, int height) {
        return rect.set((float) x, (float) y, (float) width, (float) height);
    }
}
