package dev.kuiper.render.app;

import dev.kuiper.render.draw.Frame;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A scene. It gets its resources from a {@link Stage} when it is made, and holds nothing but its own logic. */
public interface Sample {
    /** Advances the world by one step, which is always 1/60 of a second. */
    void update(Input input, float seconds);

    /** Says what is in the world. This must not change the world: it may be called any number of times between steps, and by {@code compare} before the first. */
    void draw(Frame frame);

    /** Adds the sample's own fields to the file that {@code --state} writes. */
    default void describe(State state) {}

    /**
     * The sample's own measurements of its last step, by name, for the report of {@code compare}. A name that ends in {@code Ms} is
     * a time, and gets percentiles; of the others the mean is given.
     */
    default Map<String, Double> figures() {
        return Map.of();
    }

    /** Adds lines to the overlay, each a label and a value, of about 36 characters together. */
    default void annotate(BiConsumer<String, String> line) {}

    /**
     * The label of a crosshair in the middle of the window: "" for the cross alone, and nothing for no crosshair. It is asked
     * for in each frame that shows the overlay, so never without a window, and must not change the world.
     */
    default Optional<String> crosshair() {
        return Optional.empty();
    }

    /**
     * An input script to play in place of the {@linkplain SampleEntry#withTour entry's tour}, when the way depends on what the
     * sample has loaded. It is asked for before the first step, so it cannot {@code SET} anything at step 0.
     */
    default Optional<String> tour() {
        return Optional.empty();
    }
}
