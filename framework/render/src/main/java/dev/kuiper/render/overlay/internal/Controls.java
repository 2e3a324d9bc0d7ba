package dev.kuiper.render.overlay.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;

/** Makes the rows that the mouse works. */
final class Controls {
    private static final int HEIGHT = 19;
    static final int ROW = HEIGHT + Row.GAP;

    private static final int NAME_COLUMNS = 11;
    private static final int INDENT = NAME_COLUMNS * Canvas.GLYPH_WIDTH;
    private static final int TEXT_DROP = (HEIGHT - Canvas.GLYPH_HEIGHT) / 2;
    private static final int STEP_BUTTON = 40;
    private static final int SLIDER_NUMBER = 8 * Canvas.GLYPH_WIDTH;

    private final Digits digits = new Digits();
    private final int columns;
    private final BiConsumer<String, String> changed;

    /** Controls for lines of so many letters, which tell {@code changed} a setting's name and its new value. */
    Controls(int columns, BiConsumer<String, String> changed) {
        this.columns = columns;
        this.changed = changed;
    }

    List<Row> rows(List<Panel.Control> controls) {
        List<Row> rows = new ArrayList<>();
        for (Panel.Control control : controls) {
            String name = control.name();
            if (name.length() > NAME_COLUMNS) {
                rows.addAll(Row.paragraph(name, Toolkit.DIM, columns));
                name = "";
            }
            if (control instanceof Panel.Choice choice) {
                choice(name, choice, rows);
            } else if (control instanceof Panel.Stepper stepper) {
                rows.add(named(name, stepper(stepper)));
            } else if (control instanceof Panel.Slider slider) {
                rows.add(named(name, slider(slider)));
            }
        }
        return rows;
    }

    private static Row named(String name, Row.Content control) {
        return new Row(ROW, (canvas, x, y, width) -> {
            canvas.text(x, y + TEXT_DROP, name, Toolkit.DIM);
            control.draw(canvas, x + INDENT, y, width - INDENT);
        });
    }

    /** The options that do not fit go on the next line. */
    private void choice(String name, Panel.Choice choice, List<Row> rows) {
        List<String> options = choice.options();
        List<String> labels = options.stream().map(this::label).toList();
        for (int first = 0, end; first < options.size(); first = end) {
            end = first + 1;
            while (end < options.size() && letters(labels.subList(first, end + 1)) <= columns - NAME_COLUMNS) {
                end++;
            }
            List<String> line = List.copyOf(options.subList(first, end));
            int on = line.indexOf(choice.value());
            rows.add(named(first == 0 ? name : "", buttons(labels.subList(first, end), on, clicked -> {
                if (clicked != on) {
                    changed.accept(choice.name(), line.get(clicked));
                }
            })));
        }
    }

    /** A long option loses its middle, since clips from one program often differ only at their ends. */
    private String label(String option) {
        int room = columns - NAME_COLUMNS - 2;
        int start = room / 3;
        return option.length() <= room
                ? option
                : option.substring(0, start) + ".." + option.substring(option.length() - (room - start - 2));
    }

    /** Buttons side by side, each as wide as its label asks, of which the one at {@code on} is lit. */
    static Row.Content buttons(List<String> labels, int on, IntConsumer clicked) {
        int letters = letters(labels);
        return (canvas, x, y, width) -> {
            int before = 0;
            for (int i = 0; i < labels.size(); i++) {
                int left = (width + Row.GAP) * before / letters;
                before += labels.get(i).length() + 1;
                int right = (width + Row.GAP) * before / letters - Row.GAP;
                if (canvas.option(x + left, y, right - left, HEIGHT, labels.get(i), i == on)) {
                    clicked.accept(i);
                }
            }
        };
    }

    private static int letters(List<String> labels) {
        int letters = 0;
        for (int i = 0; i < labels.size(); i++) {
            letters += labels.get(i).length() + 1;
        }
        return letters;
    }

    private Row.Content stepper(Panel.Stepper stepper) {
        String value = digits.grouped(stepper.value());
        return (canvas, x, y, width) -> {
            if (canvas.button(x, y, STEP_BUTTON, HEIGHT, "-")) {
                changed.accept(stepper.name(), Integer.toString(stepper.less()));
            }
            canvas.text(x + (width - Canvas.width(value)) / 2, y + TEXT_DROP, value, Toolkit.TEXT);
            if (canvas.button(x + width - STEP_BUTTON, y, STEP_BUTTON, HEIGHT, "+")) {
                changed.accept(stepper.name(), Integer.toString(stepper.more()));
            }
        };
    }

    private Row.Content slider(Panel.Slider slider) {
        String value = digits.fixed(slider.value(), Math.abs(slider.value()) < 100 ? 3 : 0);
        // A range of many decades is of use only on a logarithmic scale.
        boolean logarithmic = slider.least() > 0 && slider.most() > 1000 * slider.least();
        Panel.Slider track = logarithmic
                ? new Panel.Slider(
                        slider.name(), Math.log(slider.value()), Math.log(slider.least()), Math.log(slider.most()))
                : slider;
        // Nuklear clamps the value, and that is no change by the user.
        float now = (float) Math.max(track.least(), Math.min(track.most(), track.value()));
        return (canvas, x, y, width) -> {
            float next = canvas.slider(x, y, width - SLIDER_NUMBER, HEIGHT, track);
            if (next != now) {
                changed.accept(
                        slider.name(), digits.fixed(logarithmic ? Math.min(slider.most(), Math.exp(next)) : next, 3));
            }
            canvas.text(x + width - Canvas.width(value), y + TEXT_DROP, value, Toolkit.TEXT);
        };
    }
}
