package dev.kuiper.render.app;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A sample's entry in the list: what the commands and the overlay know of it before it runs. It never changes. */
public final class SampleEntry {
    private final String name;
    private final String description;
    private final Function<Stage, Sample> factory;
    private List<Control> keys = List.of();
    private List<Setting<?>> own = List.of();
    private Map<Setting<?>, Object> defaults = Map.of();
    private boolean capturesMouse;
    private int gpuCount;
    private int softwareCount;
    private String tour = "";

    /**
     * A line of a sample's help.
     *
     * @param keys such as "Up, Down"
     * @param action such as "fly forward and back"
     */
    public record Control(String keys, String action) {}

    /** An entry with no keys, settings or tour. The name is a lower-case word and the description one line. */
    public SampleEntry(String name, String description, Function<Stage, Sample> factory) {
        this.name = name;
        this.description = description;
        this.factory = factory;
    }

    private SampleEntry changed(Consumer<SampleEntry> change) {
        SampleEntry copy = new SampleEntry(name, description, factory);
        copy.keys = keys;
        copy.own = own;
        copy.defaults = defaults;
        copy.gpuCount = gpuCount;
        copy.softwareCount = softwareCount;
        copy.tour = tour;
        copy.capturesMouse = capturesMouse;
        change.accept(copy);
        return copy;
    }

    /** The same with one more line of help. */
    public SampleEntry withKeys(String names, String action) {
        return changed(copy -> copy.keys = Stream.concat(keys.stream(), Stream.of(new Control(names, action)))
                .toList());
    }

    /** The same with settings of its own, beside those that all samples share. */
    public SampleEntry withSettings(Setting<?>... settings) {
        return changed(copy ->
                copy.own = Stream.concat(own.stream(), Stream.of(settings)).toList());
    }

    /** The same with another default for a setting. */
    public <T> SampleEntry withDefault(Setting<T> setting, T value) {
        Map<Setting<?>, Object> more = new HashMap<>(defaults);
        more.put(setting, value);
        return changed(copy -> copy.defaults = Map.copyOf(more));
    }

    /** The same with default counts, for a GPU and for a software driver. */
    public SampleEntry withCounts(int onGpu, int onSoftware) {
        return changed(copy -> {
            copy.gpuCount = onGpu;
            copy.softwareCount = onSoftware;
        });
    }

    /** The same with a tour: the text of the input script that {@code compare} plays. */
    public SampleEntry withTour(String script) {
        return changed(copy -> copy.tour = script);
    }

    /** The same, but a click captures the cursor until Esc, so that the mouse turns the view without a button. */
    public SampleEntry withMouseCapture() {
        return changed(copy -> copy.capturesMouse = true);
    }

    /** Its name on the command line. */
    public String name() {
        return name;
    }

    /** One line about it. */
    public String description() {
        return description;
    }

    /** Its own keys. */
    public List<Control> keys() {
        return keys;
    }

    /** The text of the input script that {@code compare} plays. */
    public String tour() {
        return tour;
    }

    /** The shared settings, then its own. */
    public List<Setting<?>> settings() {
        return Stream.concat(Setting.SHARED.stream(), own.stream()).toList();
    }

    /** Whether a click captures the cursor. */
    public boolean capturesMouse() {
        return capturesMouse;
    }

    /** The values given by {@link #withDefault}. */
    public Map<Setting<?>, Object> defaults() {
        return defaults;
    }

    /** Its default count on a software driver, or on a GPU. */
    public int defaultCount(boolean software) {
        return software ? softwareCount : gpuCount;
    }

    /** Makes the sample. */
    public Sample create(Stage stage) {
        return factory.apply(stage);
    }
}
