package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.draw.CullingTechnique;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The configurations to compare: every combination of four lists.
 *
 * @param modes one may be listed twice, to compare it with itself
 * @param counts empty for the sample's default
 * @param variants every combination of the values of {@code --vary}; with none, one that changes nothing
 */
public record ConfigurationMatrix(
        List<CullingTechnique> modes, List<Boolean> lods, List<Integer> counts, List<Variant> variants) {
    /** The configurations of one count are in memory together, each with a copy of the sample and a renderer. */
    private static final int MOST_AT_ONCE = 64;

    /** A value for each varied setting, and what the reports call those values, by the settings' names. */
    record Variant(Settings settings, Map<String, String> labels) {
        static final Variant PLAIN = new Variant(Settings.DEFAULTS, Map.of());

        Variant with(String name, Variation.Value value) {
            Map<String, String> more = new LinkedHashMap<>(labels);
            more.put(name, value.label());
            return new Variant(settings.overriddenBy(value.settings()), more);
        }
    }

    /**
     * Reads the lists as they are written on the command line. Those that were left out are null.
     *
     * @param given the sample's other options
     * @param vary each {@code NAME=A,B}
     */
    public static ConfigurationMatrix parse(
            SampleEntry sample,
            Settings given,
            @Nullable String modes,
            @Nullable String lods,
            @Nullable String counts,
            List<String> vary) {
        List<String> modeTexts = modes == null ? defaultModes(sample) : ValueList.words(modes);
        List<Variation> variations = new ArrayList<>();
        Set<Setting<?>> seen = new HashSet<>();
        for (String argument : vary) {
            Variation variation = Variation.parse(sample, argument);
            Setting<?> setting = variation.setting();
            if (!seen.add(setting)) {
                throw Failure.ofInput("--vary names " + setting.name() + " twice. List all its values in one.");
            }
            if ((given.has(setting) && !variation.addsPairs())
                    || (setting.equals(Setting.CULLING) && modes != null)
                    || (setting.equals(Setting.LOD) && lods != null)
                    || (setting.equals(Setting.COUNT) && counts != null)) {
                throw Failure.ofInput(
                        "--" + setting.name() + " and --vary " + setting.name() + " contradict each other; give one");
            }
            if (setting.equals(Setting.CULLING)) {
                modeTexts = variation.texts();
            } else {
                variations.add(variation);
            }
        }
        List<Boolean> lodValues = ValueList.words(Objects.requireNonNullElse(lods, "on")).stream()
                .map(Setting.LOD::parse)
                .distinct()
                .toList();
        requireFew(modeTexts.size() * lodValues.size(), variations);
        return new ConfigurationMatrix(
                modeTexts.stream().map(text -> Settings.technique(sample, text)).toList(),
                lodValues,
                counts == null
                        ? List.of()
                        : ValueList.counts(counts).stream()
                                .map(Setting.COUNT::parse)
                                .distinct()
                                .toList(),
                combinations(variations, given));
    }

    /** Whoever has written a technique wants it measured. */
    private static List<String> defaultModes(SampleEntry sample) {
        Stream<String> own =
                sample.techniques().stream().map(CullingTechnique::name).filter(Configuration::isOwn);
        return Stream.concat(Stream.of("off", "cpu"), own).toList();
    }

    private static void requireFew(int unvaried, List<Variation> variations) {
        BigInteger combinations = variations.stream()
                .map(variation -> BigInteger.valueOf(variation.texts().size()))
                .reduce(BigInteger.valueOf(unvaried), BigInteger::multiply);
        if (combinations.compareTo(BigInteger.valueOf(MOST_AT_ONCE)) > 0) {
            throw Failure.ofInput(String.format(
                    Locale.ROOT,
                    "--culling, --lod and --vary make %,d combinations, and at most %d can be measured together. List fewer values.",
                    combinations,
                    MOST_AT_ONCE));
        }
    }

    /** The first setting changes slowest. */
    private static List<Variant> combinations(List<Variation> variations, Settings given) {
        List<Variant> variants = List.of(Variant.PLAIN);
        for (Variation variation : variations) {
            List<Variation.Value> values = variation.values(given);
            variants = variants.stream()
                    .flatMap(variant -> values.stream()
                            .map(value -> variant.with(variation.setting().name(), value)))
                    .toList();
        }
        return variants;
    }

    /** Whether {@code --vary} names a setting. */
    boolean varies(Setting<?> setting) {
        return variants.get(0).labels().containsKey(setting.name());
    }
}
