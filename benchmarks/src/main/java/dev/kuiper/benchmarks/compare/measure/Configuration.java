package dev.kuiper.benchmarks.compare.measure;

import static java.util.stream.Collectors.joining;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.draw.internal.culling.Techniques;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a run was, as text.
 *
 * @param culling the name of its technique
 * @param count how many objects the sample was asked for
 * @param built how many it made
 * @param options every setting of the sample, by name
 * @param varied what the reports call its value of each setting of {@code --vary}, by name
 */
public record Configuration(
        String culling, boolean lod, int count, int built, Map<String, String> options, Map<String, String> varied) {

    /** That of a sample which has started. */
    static Configuration of(SampleEntry sample, Loop loop, Map<String, String> varied) {
        Settings settings = loop.settingsWithDefaults();
        Map<String, String> options = optionsOf(sample, settings.with(Setting.COUNT, loop.count()));
        return new Configuration(
                settings.technique().name(),
                settings.get(Setting.LOD),
                loop.count(),
                loop.built(),
                Collections.unmodifiableMap(options),
                varied);
    }

    /** The text of every setting of a sample, by name. */
    public static Map<String, String> optionsOf(SampleEntry sample, Settings settings) {
        Map<String, String> options = new LinkedHashMap<>();
        sample.settings().forEach(setting -> options.put(setting.name(), text(settings.get(setting))));
        options.put(Setting.CULLING.name(), settings.technique().name());
        return options;
    }

    /** A setting's value. Reports get passed around, so they hold a file's name and not where it lies. */
    public static String text(Object value) {
        if (value instanceof Optional<?> given) {
            return given.map(each -> each instanceof Path path ? path.getFileName() : each)
                    .map(Object::toString)
                    .orElse("");
        }
        if (value instanceof Map<?, ?> pairs) {
            return pairs.entrySet().stream().map(Object::toString).sorted().collect(joining(","));
        }
        return Values.text(value);
    }

    /** The text of a setting, or empty if the sample has none of that name. */
    public String option(String name) {
        return options.getOrDefault(name, "");
    }

    /** Whether its technique is one that the sample has added. */
    public boolean hasOwnTechnique() {
        return isOwn(culling);
    }

    static boolean isOwn(String technique) {
        return Techniques.BUILT_IN.stream().noneMatch(builtIn -> builtIn.name().equals(technique));
    }

    /** The names of the varied settings, but for the count and {@code lod}, which every report shows anyway. */
    public List<String> extras() {
        return varied.keySet().stream()
                .filter(name -> !name.equals(Setting.COUNT.name()) && !name.equals(Setting.LOD.name()))
                .toList();
    }

    /** Such as {@code collision=exact}, for a varied setting. */
    public String choice(String name) {
        return name + "=" + varied.get(name);
    }

    public String countText() {
        return Values.count(count, built);
    }

    /** Such as {@code cpu at count 1,500, lod on, collision=exact}. */
    public String label() {
        String start = culling + " at count " + countText() + ", lod " + Values.text(lod);
        return Stream.concat(Stream.of(start), extras().stream().map(this::choice))
                .collect(joining(", "));
    }
}
