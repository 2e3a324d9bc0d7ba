package dev.kuiper.render.app.internal.cli;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.cli.program.UserProgram;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.draw.CullingTechnique;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Stack;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/**
 * The part of a command line that chooses a sample and its settings. It is built from the list of samples, or
 * from the sample of a user's program if the line names one.
 */
public final class SampleOptions {
    private final CommandSpec command;
    private final Set<Setting<?>> excluded;
    private final Map<Setting<?>, OptionSpec> options = new LinkedHashMap<>();
    private final CommandLine.Model.PositionalParamSpec name;
    private List<SampleEntry> samples;
    private boolean ofUser;

    /**
     * Adds the sample's name and an option for each setting to a command.
     *
     * @param samples the first is the default
     * @param excluded settings for which the command has options of its own
     */
    public SampleOptions(CommandSpec command, List<SampleEntry> samples, Set<Setting<?>> excluded) {
        this.command = command;
        this.samples = samples;
        this.excluded = excluded;
        name = CommandLine.Model.PositionalParamSpec.builder()
                .index("0")
                .arity("0..1")
                .required(false)
                .paramLabel("SAMPLE")
                .type(String.class)
                .hidden(samples.size() == 1)
                .completionCandidates(names(samples))
                .description(Values.either(names(samples)) + " (default "
                        + samples.get(0).name() + "), or a FILE.java of your own.")
                .build();
        command.addPositional(name);
        addOptions();
        // A command with one sample is itself a user's program.
        if (samples.size() > 1) {
            command.addOption(ProgramArguments.classPathOption());
            command.preprocessor((words, spec, argument, info) -> {
                List<String> inOrder = new ArrayList<>(words);
                Collections.reverse(inOrder);
                ProgramArguments.find(command, inOrder).ifPresent(this::adopt);
                return false;
            });
        }
    }

    /** Puts the program's sample, and its options, in place of the built-in ones. */
    private void adopt(ProgramArguments program) {
        PrintWriter log = command.commandLine().getErr();
        SampleEntry sample = UserProgram.load(
                program.program(),
                program.classPath(),
                program.others(),
                warning -> log.println("kuiper: warning: " + warning));
        samples = List.of(sample);
        ofUser = true;
        // picocli forgets a removed option's name only while it tells letter cases apart.
        boolean anyCase = command.optionsCaseInsensitive();
        command.optionsCaseInsensitive(false);
        options.values().forEach(command::remove);
        command.optionsCaseInsensitive(anyCase);
        options.clear();
        addOptions();
        command.usageMessage().footer("", literal(sample.name() + ": " + sample.description()));
    }

    private void addOptions() {
        samples.stream()
                .flatMap(sample -> sample.settings().stream())
                .distinct()
                .filter(setting -> !excluded.contains(setting))
                .forEach(setting -> options.put(setting, option(setting)));
        options.forEach((setting, option) -> {
            if (command.optionsMap().containsKey(option.longestName())) {
                throw Failure.ofInput("the sample's setting '" + setting.name()
                        + "' has the name of another option. Rename the setting.");
            }
            command.addOption(option);
        });
    }

    private OptionSpec option(Setting<?> setting) {
        List<SampleEntry> users = usersOf(setting);
        String only = users.size() == samples.size() ? "" : " For " + String.join(", ", names(users)) + ".";
        List<String> choices = setting == Setting.CULLING
                ? samples.stream()
                        .flatMap(sample -> sample.techniques().stream())
                        .map(CullingTechnique::name)
                        .distinct()
                        .toList()
                : setting.form().choices();
        String fallback = String.join(" ", Settings.of(users.get(0)).texts(setting));
        String help = samples.size() == 1 && Settings.of(samples.get(0)).has(setting)
                ? setting.help().replaceFirst("\\(default .*", Matcher.quoteReplacement("(default " + fallback + ")."))
                : setting.help();
        OptionSpec.Builder option = OptionSpec.builder("--" + setting.name())
                .paramLabel(choices.isEmpty() ? setting.form().label() : String.join("|", choices))
                .description(literal(help + only));
        if (!choices.isEmpty()) {
            option.completionCandidates(choices);
        }
        return setting.fallback() instanceof Map
                ? option.type(List.class)
                        .auxiliaryTypes(String.class)
                        .arity("1..*")
                        .parameterConsumer(SampleOptions::takePairs)
                        .build()
                : option.type(String.class).build();
    }

    /** picocli reads help as a format string. */
    private static String literal(String help) {
        return help.replace("%", "%%");
    }

    /** Takes one word, and then all that look like pairs, so that a sample's name may still follow. */
    @SuppressWarnings("JdkObsolete") // picocli hands over a Stack.
    private static void takePairs(Stack<String> words, CommandLine.Model.ArgSpec option, CommandSpec command) {
        List<String> pairs = new ArrayList<>(Objects.requireNonNullElse(option.<List<String>>getValue(), List.of()));
        do {
            pairs.add(words.isEmpty() ? "" : words.pop());
        } while (!words.isEmpty() && words.peek().matches("[^-].*=.*"));
        option.setValue(pairs);
    }

    private List<SampleEntry> usersOf(Setting<?> setting) {
        return samples.stream()
                .filter(sample -> sample.settings().contains(setting))
                .toList();
    }

    private static List<String> names(List<SampleEntry> samples) {
        return samples.stream().map(SampleEntry::name).toList();
    }

    /** The samples that could be named: the built-in ones, or that of the user's program. */
    public List<SampleEntry> samples() {
        return samples;
    }

    /** The sample that was named, or the default. */
    public SampleEntry sample() {
        String wanted = ofUser ? null : name.getValue();
        return samples.stream()
                .filter(sample -> wanted == null || sample.name().equalsIgnoreCase(wanted))
                .findFirst()
                .orElseThrow(() -> Failure.ofInput("there is no sample '" + wanted + "'; expected "
                        + Values.either(names(samples)) + (samples.size() > 1 ? ", or a FILE.java" : "")));
    }

    /** The settings that were given. One that belongs to another sample is refused. */
    public Settings settings() {
        Settings settings = Settings.DEFAULTS;
        for (Map.Entry<Setting<?>, OptionSpec> option : options.entrySet()) {
            Setting<?> setting = option.getKey();
            Object given = option.getValue().getValue();
            List<?> texts = given instanceof List<?> many
                    ? many
                    : Stream.ofNullable(given).toList();
            if (!texts.isEmpty() && !sample().settings().contains(setting)) {
                throw Failure.ofInput("--" + setting.name() + " is an option of "
                        + String.join(" and ", names(usersOf(setting))) + ", not of " + sample().name());
            }
            for (Object text : texts) {
                settings = settings.withText(sample(), setting, text.toString());
            }
        }
        return settings;
    }
}
