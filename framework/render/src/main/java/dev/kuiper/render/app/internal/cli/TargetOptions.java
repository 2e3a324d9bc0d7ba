package dev.kuiper.render.app.internal.cli;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.platform.DisplayOptions;
import dev.kuiper.render.gpu.Capability;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that say what to render with and into. A picocli mixin, shared by {@code run} and {@code compare}. */
public final class TargetOptions {
    private static final Pattern SIZE = Pattern.compile("([0-9]{1,5}) ?[xX\u00d7] ?([0-9]{1,5})");
    private static final int LONGEST_SIDE = 16_384;

    private int width = 1280;
    private int height = 720;

    private @Nullable Integer samples;

    private @Nullable Boolean vsync;

    @Option(names = "--fullscreen", description = "Fill the screen.")
    private boolean fullscreen;

    @Option(
            names = "--device",
            paramLabel = "INDEX|NAME",
            description = "The Vulkan device. The default is a discrete GPU if there is one.")
    private @Nullable String device;

    @Option(
            names = "--validate",
            description =
                    "Turn on the validation layer, with synchronization checks. A warning or an error fails the run.")
    private boolean validate;

    /** The defaults. */
    public TargetOptions() {}

    /** Options read from a command line's words, such as {@code "--size", "640x360"}. */
    public static TargetOptions of(String... arguments) {
        return CommandLine.populateCommand(new TargetOptions(), arguments);
    }

    @Option(names = "--size", paramLabel = "WxH", description = "The size in pixels (default 1280x720).")
    void size(String text) {
        Matcher parts = SIZE.matcher(text.strip());
        boolean valid = parts.matches();
        width = valid ? Integer.parseInt(parts.group(1)) : 0;
        height = valid ? Integer.parseInt(parts.group(2)) : 0;
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw Failure.ofInput("--size must be WIDTHxHEIGHT, each from 1 to " + LONGEST_SIDE
                    + ", such as 1280x720, not '" + text + "'");
        }
    }

    @Option(
            names = "--msaa",
            paramLabel = "N",
            description = "Samples a pixel (default 4 on a GPU, 1 on a software driver).")
    void samples(String text) {
        if (!text.matches("(?i)off|0|1|2|4|8|16|32|64")) {
            throw Failure.ofInput("--msaa must be 1, 2, 4, 8, 16, 32 or 64, not '" + text + "'");
        }
        samples = text.equalsIgnoreCase("off") ? 1 : Math.max(1, Integer.parseInt(text));
    }

    @Option(
            names = "--vsync",
            paramLabel = "on|off",
            description = "Wait for the display (default on for run, off for compare).")
    public void vsync(String text) {
        vsync = Setting.toggle("vsync", "", true).parse(text);
    }

    /** Whether {@code --validate} was given. */
    public boolean validates() {
        return validate;
    }

    /** Whether an option was given that only a window can follow. */
    public boolean wantsWindow() {
        return fullscreen || Boolean.TRUE.equals(vsync);
    }

    /** These options, for a display on which some samples will run. The first of them chooses the device. */
    public DisplayOptions display(SampleEntry first, List<SampleEntry> all) {
        List<Capability> optional = all.stream()
                .flatMap(sample -> Stream.concat(sample.required().stream(), sample.optional().stream()))
                .distinct()
                .toList();
        return new DisplayOptions(
                width, height, samples, vsync, fullscreen, device, validate, first.required(), optional);
    }

    /** The same for one sample. */
    public DisplayOptions display(SampleEntry sample) {
        return display(sample, List.of(sample));
    }
}
