package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One {@code --vary}: a setting, and its values as they were written. */
record Variation(SampleEntry sample, Setting<?> setting, List<String> texts) {
    /** A value of the setting, as the only one in {@code settings}, and what the reports call it. */
    record Value(Settings settings, String label) {}

    /** Reads {@code NAME=A,B}. */
    static Variation parse(SampleEntry sample, String argument) {
        String[] sides = argument.split("=", 2);
        if (sides.length < 2 || sides[0].isBlank() || sides[1].isBlank()) {
            throw Failure.ofInput("--vary must be NAME=A,B, such as seed=1,2, not '" + argument + "'");
        }
        Setting<?> setting = Settings.named(sample, sides[0].strip());
        boolean countsWithCommas = setting.equals(Setting.COUNT) && !sides[1].contains("\"");
        return new Variation(
                sample, setting, countsWithCommas ? ValueList.counts(sides[1]) : ValueList.quoted(sides[1]));
    }

    /** Whether its values are {@code NAME=VALUE} pairs, which join those that the option gives. */
    boolean addsPairs() {
        return setting.fallback() instanceof Map;
    }

    /** Values that would have the same label are numbered, be they repeats or files of one name in two folders. */
    List<Value> values(Settings given) {
        List<String> labels = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        for (String text : texts) {
            Settings alone = read(Settings.DEFAULTS, text);
            String label = labelOf(alone.get(setting));
            labels.add(label);
            int times = Collections.frequency(labels, label);
            if (alone.get(setting) instanceof Map<?, ?> pair
                    && given.get(setting) instanceof Map<?, ?> fixed
                    && !Collections.disjoint(pair.keySet(), fixed.keySet())) {
                throw Failure.ofInput("--vary " + setting.name() + "=" + text + " contradicts --" + setting.name()
                        + ", which sets that too; give one");
            }
            values.add(new Value(read(only(setting, given), text), times > 1 ? label + " (" + times + ")" : label));
        }
        return values;
    }

    private Settings read(Settings start, String text) {
        boolean isFile = setting.fallback() instanceof Optional;
        if (text.isEmpty() && (isFile || addsPairs())) {
            return only(setting, start);
        }
        try {
            return start.withText(sample, setting, text);
        } catch (Failure e) {
            String hint = isFile || addsPairs() ? ". Put a value that has a comma in double quotes." : "";
            throw Failure.ofInput(String.valueOf(e.getMessage()).replaceFirst("^--", "--vary ") + hint)
                    .causedBy(e);
        }
    }

    private static <T> Settings only(Setting<T> setting, Settings from) {
        return Settings.DEFAULTS.with(setting, from.get(setting));
    }

    private static String labelOf(Object value) {
        String text = Configuration.text(value);
        return text.isEmpty() ? "none" : text;
    }
}
