package dev.kuiper.render.overlay.internal;

import java.util.List;

/**
 * What the overlay shows, beside the frame statistics.
 *
 * @param title the sample's name
 * @param device the device's name
 * @param controls the settings that can be changed
 * @param notes the sample's own figures
 * @param keys the help
 * @param frozen whether the frustum is frozen
 * @param message an error or a notice; empty for none
 */
public record Panel(
        String title,
        String device,
        List<Control> controls,
        List<Row> notes,
        List<Row> keys,
        boolean frozen,
        String message) {

    /**
     * A line of two columns.
     *
     * @param label on the left
     * @param value on the right
     */
    public record Row(String label, String value) {}

    /** A setting that can be changed with the mouse. A change is reported as its name and the new value's text. */
    public sealed interface Control {
        /** The setting's name. */
        String name();
    }

    /**
     * A row of buttons, one of which is on.
     *
     * @param name the setting's name
     * @param options the values
     * @param value the one that is on
     */
    public record Choice(String name, List<String> options, String value) implements Control {}

    /**
     * A number between limits.
     *
     * @param name the setting's name
     * @param value the number now
     * @param least the left end
     * @param most the right end
     */
    public record Slider(String name, double value, double least, double most) implements Control {}

    /**
     * A whole number with a button on either side.
     *
     * @param name the setting's name
     * @param value the number now
     * @param less what the left button makes it
     * @param more what the right button makes it
     */
    public record Stepper(String name, int value, int less, int more) implements Control {}
}
