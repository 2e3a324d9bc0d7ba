package dev.kuiper.render.app.internal.input;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import java.util.Collections;
import java.util.LinkedHashMap;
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
        return new Settings(sample.defaults());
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

    /** These settings with a value read from text. Pairs join those that are there. */
    public Settings withText(Setting<?> setting, String text) {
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

    /** The value given, or the default. */
    @SuppressWarnings("unchecked") // with() is the only way in, and it pairs each setting with its own type.
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting, setting.fallback());
    }
}
