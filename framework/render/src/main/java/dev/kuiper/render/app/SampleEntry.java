package dev.kuiper.render.app;

import dev.kuiper.render.app.internal.input.ViewSetting;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.gpu.Capability;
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
    private Map<Key, Setting<Boolean>> toggles = Map.of();
    private List<CullingTechnique> techniques = List.of();
    private List<Capability> required = List.of();
    private List<Capability> optional = List.of();
    private boolean capturesMouse;
    private boolean freeCamera;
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
        copy.toggles = toggles;
        copy.gpuCount = gpuCount;
        copy.softwareCount = softwareCount;
        copy.tour = tour;
        copy.techniques = techniques;
        copy.required = required;
        copy.optional = optional;
        copy.capturesMouse = capturesMouse;
        copy.freeCamera = freeCamera;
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

    /** The same with a setting of its own that a key turns on and off, and a line of help for that key. */
    public SampleEntry withToggle(Key key, Setting<Boolean> setting, String action) {
        if (toggles.containsKey(key)) {
            throw new IllegalArgumentException(
                    "the key " + key + " already toggles " + toggles.get(key).name());
        }
        Map<Key, Setting<Boolean>> more = new HashMap<>(toggles);
        more.put(key, setting);
        return withSettings(setting).withKeys(key.toString(), action).changed(copy -> copy.toggles = Map.copyOf(more));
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

    /** The same, but scripts may have {@code CAMERA} lines, which the sample obeys through {@link Input#camera}. */
    public SampleEntry withFreeCamera() {
        return changed(copy -> copy.freeCamera = true);
    }

    /**
     * The same with a culling technique of its own. The first one is its default, unless {@link #withDefault} chooses a
     * built-in mode. While one is in use, {@link Setting#CULLING} reads as {@code cpu}.
     */
    public SampleEntry withCulling(CullingTechnique technique) {
        String own = technique.name();
        if (!own.matches("[a-z][a-z0-9-]{0,29}")) {
            throw new IllegalArgumentException(
                    "a technique's name is up to 30 lower-case letters, digits and dashes, not '" + own + "'");
        }
        if (own.equals("on")
                || techniques().stream().anyMatch(other -> other.name().equals(own))) {
            throw new IllegalArgumentException("there already is a culling mode '" + own + "'");
        }
        return changed(copy -> copy.techniques =
                Stream.concat(techniques.stream(), Stream.of(technique)).toList());
    }

    /** The same, but a device that lacks a capability is refused, with exit status 3 and the names of what it lacks. */
    public SampleEntry withRequired(Capability capability) {
        return changed(copy -> copy.required =
                Stream.concat(required.stream(), Stream.of(capability)).toList());
    }

    /** The same with a capability turned on where the device has it. {@code Device.has} says whether it does. */
    public SampleEntry withOptional(Capability capability) {
        return changed(copy -> copy.optional =
                Stream.concat(optional.stream(), Stream.of(capability)).toList());
    }

    /** The settings of its own that keys turn on and off. */
    public Map<Key, Setting<Boolean>> toggles() {
        return toggles;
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
        // Programs are older than these two, and keep a setting of their own that has either name.
        Stream<Setting<?>> newer = Stream.<Setting<?>>of(Setting.ANIMATION, ViewSetting.VIEW)
                .filter(shared ->
                        own.stream().noneMatch(setting -> setting.name().equalsIgnoreCase(shared.name())));
        return Stream.concat(Stream.concat(Setting.SHARED.stream(), newer), own.stream())
                .toList();
    }

    /** The built-in culling techniques, then its own. */
    public List<CullingTechnique> techniques() {
        return Stream.concat(Techniques.BUILT_IN.stream(), techniques.stream()).toList();
    }

    /** What it cannot run without. */
    public List<Capability> required() {
        return required;
    }

    /** What it can use, its techniques' needs included. */
    public List<Capability> optional() {
        return Stream.concat(optional.stream(), techniques().stream().map(CullingTechnique::needs))
                .toList();
    }

    /** Whether a click captures the cursor. */
    public boolean capturesMouse() {
        return capturesMouse;
    }

    /** Whether scripts may have {@code CAMERA} lines. */
    public boolean hasFreeCamera() {
        return freeCamera;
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
