package dev.kuiper.render.app.internal.input;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.Techniques;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values that have been given to settings. It never changes; {@link #with} makes another. */
public final class Settings {
    /** Nothing given: every setting has its default. */
    public static final Settings DEFAULTS = new Settings(Map.of());

    private final Map<Setting<?>, Object> values;

    private Settings(Map<Setting<?>, Object> values) {
        this.values = values;
    }

    /** The defaults that a sample's entry gives. */
    public static Settings of(SampleEntry sample) {
        Settings own = sample.techniques().stream()
                .skip(Techniques.BUILT_IN.size())
                .findFirst()
                .map(DEFAULTS::with)
                .orElse(DEFAULTS);
        return own.overriddenBy(new Settings(sample.defaults()));
    }

    /** A sample's culling technique by its name, in any letter case. {@code on} means {@code cpu}. */
    public static CullingTechnique technique(SampleEntry sample, String name) {
        List<String> names =
                sample.techniques().stream().map(CullingTechnique::name).toList();
        try {
            return sample.techniques().get(Values.oneOf(names, name.equalsIgnoreCase("on") ? "cpu" : name));
        } catch (IllegalArgumentException e) {
            throw Failure.ofInput("--culling must be " + e.getMessage() + ", not '" + name + "'")
                    .causedBy(e);
        }
    }

    /** A sample's setting by its name, in any letter case. */
    public static Setting<?> named(SampleEntry sample, String option) {
        return sample.settings().stream()
                .filter(setting -> setting.name().equalsIgnoreCase(option))
                .findFirst()
                .orElseThrow(() -> Failure.ofInput(sample.name() + " has no setting '" + option + "'; expected "
                        + Values.either(
                                sample.settings().stream().map(Setting::name).toList())));
    }

    /** These settings with one more value. */
    public <T> Settings with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> more = new LinkedHashMap<>(values);
        more.put(setting, requireNonNull(value));
        return new Settings(more);
    }

    /** These settings with one back at its default. */
    public Settings without(Setting<?> setting) {
        Map<Setting<?>, Object> fewer = new LinkedHashMap<>(values);
        fewer.remove(setting);
        return new Settings(fewer);
    }

    /** These settings with a culling technique, built in or not. */
    public Settings with(CullingTechnique technique) {
        Map<Setting<?>, Object> more = new LinkedHashMap<>(values);
        more.put(Setting.CULLING, technique);
        return new Settings(more);
    }

    /** These settings with a value for a sample, read from text. Pairs join those that are there. */
    public Settings withText(SampleEntry sample, Setting<?> setting, String text) {
        if (setting == Setting.CULLING) {
            return with(technique(sample, text));
        }
        Map<Setting<?>, Object> more = new LinkedHashMap<>(values);
        more.merge(setting, setting.parse(text), Settings::joined);
        return new Settings(more);
    }

    private static Object joined(Object older, Object newer) {
        if (older instanceof Map<?, ?> first && newer instanceof Map<?, ?> second) {
            Map<Object, Object> both = new LinkedHashMap<>(first);
            both.putAll(second);
            return Collections.unmodifiableMap(both);
        }
        return newer;
    }

    /** These settings, with those of another where it has any. */
    public Settings overriddenBy(Settings other) {
        Map<Setting<?>, Object> both = new LinkedHashMap<>(values);
        both.putAll(other.values);
        return new Settings(both);
    }

    /** Whether a value was given. */
    public boolean has(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /** The value given, or the default. A sample's own technique reads as {@link Culling#CPU}. */
    @SuppressWarnings("unchecked") // with() is the only way in, and it pairs each setting with its own type.
    public <T> T get(Setting<T> setting) {
        Object value = values.getOrDefault(setting, setting.fallback());
        return (T)
                (value instanceof CullingTechnique technique
                        ? Techniques.modeOf(technique).orElse(Culling.CPU)
                        : value);
    }

    /** The culling technique. */
    public CullingTechnique technique() {
        return values.get(Setting.CULLING) instanceof CullingTechnique technique
                ? technique
                : Techniques.of(get(Setting.CULLING));
    }

    /** A setting's value as the texts that give it: one, or one for each pair. */
    public List<String> texts(Setting<?> setting) {
        Object value = setting == Setting.CULLING ? technique().name() : get(setting);
        return (value instanceof Map<?, ?> pairs ? pairs.entrySet() : List.of(value))
                .stream().map(Values::text).toList();
    }
}
