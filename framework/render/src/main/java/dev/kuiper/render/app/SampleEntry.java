package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import java.util.List;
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
    private Settings defaults = Settings.DEFAULTS;
    private boolean capturesMouse;
    private int gpuCount;
    private int softwareCount;
    private InputScript tour = InputScript.NONE;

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
        return changed(copy -> copy.defaults = defaults.with(setting, value));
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
        return changed(copy -> copy.tour = InputScript.parse("the tour of " + name, script));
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

    /** The input that {@code compare} plays. */
    public InputScript tour() {
        return tour;
    }

    /** The shared settings, then its own. */
    public List<Setting<?>> settings() {
        return Stream.concat(Setting.SHARED.stream(), own.stream()).toList();
    }

    /** The setting with a name, in any letter case. */
    Setting<?> setting(String option) {
        return settings().stream()
                .filter(setting -> setting.name().equalsIgnoreCase(option))
                .findFirst()
                .orElseThrow(() -> Failure.ofInput(name + " has no setting '" + option + "'; expected "
                        + Values.either(settings().stream().map(Setting::name).toList())));
    }

    boolean capturesMouse() {
        return capturesMouse;
    }

    Settings defaults() {
        return defaults;
    }

    int defaultCount(boolean software) {
        return software ? softwareCount : gpuCount;
    }

    Sample create(Stage stage) {
        return factory.apply(stage);
    }
}
