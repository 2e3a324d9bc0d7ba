package dev.kuiper.samples.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.output.Picture;
import java.nio.file.Path;
import java.util.Map;

/** The pictures in {@code docs/images}, which the README shows and the tests hold the samples to. */
public final class Gallery {
    /** Each sample's input script. It fixes the count, because the default depends on the device. */
    private static final Map<String, String> SCRIPTS = Map.of(
            "asteroids",
            "0 SET count 100k",
            "freecam",
            "0 SET count 5k\n0 MOUSE 0 -67",
            "flight",
            "0 SET count 5k",
            "maze",
            "0 SET count 400",
            "robot",
            "0 SET count 1000\n0-7 P");

    private Gallery() {}

    public static Path file(SampleEntry sample) {
        return Path.of("..", "docs", "images", sample.name() + ".png");
    }

    public static String script(SampleEntry sample) {
        assertThat(SCRIPTS).as("the scripts of the gallery").containsKey(sample.name());
        return SCRIPTS.get(sample.name());
    }

    /** The sample, played to the end of its script. */
    public static Picture render(SampleEntry sample) {
        try (Playback playback = new Playback(sample, "960x540", script(sample), "--msaa", "4")) {
            return playback.step(
                            InputScript.parse(sample.name(), script(sample)).steps())
                    .picture();
        }
    }
}
