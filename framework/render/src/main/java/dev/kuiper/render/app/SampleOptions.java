package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The part of a command line that chooses a sample and its settings. It is built from the list of samples. */
public final class SampleOptions {
    private final List<SampleEntry> samples;
    private final Map<Setting<?>, OptionSpec> options = new LinkedHashMap<>();
    private final CommandLine.Model.PositionalParamSpec name;

    /**
     * Adds the sample's name and an option for each setting to a command.
     *
     * @param samples the first is the default
     * @param excluded settings for which the command has options of its own
     */
    public SampleOptions(CommandSpec command, List<SampleEntry> samples, Set<Setting<?>> excluded) {
        this.samples = samples;
        name = CommandLine.Model.PositionalParamSpec.builder()
                .index("0")
                .arity("0..1")
                .required(false)
                .paramLabel("SAMPLE")
                .type(String.class)
                .hidden(samples.size() == 1)
                .completionCandidates(names(samples))
                .description(Values.either(names(samples)) + " (default "
                        + samples.get(0).name() + ").")
                .build();
        command.addPositional(name);
        samples.stream()
                .flatMap(sample -> sample.settings().stream())
                .distinct()
                .filter(setting -> !excluded.contains(setting))
                .forEach(setting -> options.put(setting, option(setting)));
        options.values().forEach(command::addOption);
    }

    private OptionSpec option(Setting<?> setting) {
        List<SampleEntry> users = usersOf(setting);
        String only = users.size() == samples.size() ? "" : " For " + String.join(", ", names(users)) + ".";
        return OptionSpec.builder("--" + setting.name())
                .paramLabel(setting.label())
                .type(String.class)
                .description(setting.help() + only)
                .build();
    }

    private List<SampleEntry> usersOf(Setting<?> setting) {
        return samples.stream()
                .filter(sample -> sample.settings().contains(setting))
                .toList();
    }

    private static List<String> names(List<SampleEntry> samples) {
        return samples.stream().map(SampleEntry::name).toList();
    }

    /** The sample that was named, or the default. */
    public SampleEntry sample() {
        String wanted = name.getValue();
        return samples.stream()
                .filter(sample -> wanted == null || sample.name().equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> Failure.ofInput(
                        "there is no sample '" + wanted + "'; expected " + Values.either(names(samples))));
    }

    /** The settings that were given. One that belongs to another sample is refused. */
    public Settings settings() {
        Settings settings = Settings.DEFAULTS;
        for (Map.Entry<Setting<?>, OptionSpec> option : options.entrySet()) {
            Setting<?> setting = option.getKey();
            String text = option.getValue().getValue();
            if (text != null && !sample().settings().contains(setting)) {
                throw Failure.ofInput("--" + setting.name() + " is an option of "
                        + String.join(" and ", names(usersOf(setting))) + ", not of " + sample().name());
            }
            settings = text == null ? settings : settings.withText(setting, text);
        }
        return settings;
    }
}
