package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.samples.kit.EverySample;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Along each sample's tour, every culling mode gives the picture of {@code off}. */
class TourTest {
    /** Each stop but the last is one frame after many undrawn steps, which to occlusion culling is a camera cut. */
    private static final int STOPS = 5;

    /** An odd size and MSAA are the hard cases for the depth pyramid. A small one keeps a software driver quick. */
    private static final String SIZE = System.getProperty("tour.size", "319x179");

    @EverySample
    void everyModeShowsWhatOffShows(SampleEntry sample) {
        assertThat(InputScript.tourOf(sample).steps()).isGreaterThan(300);
        try (Display display = Display.offscreen(
                TargetOptions.of("--validate", "--size", SIZE, "--msaa", "4").display(sample))) {
            List<Picture> off = play(display, sample, "off");
            assertThat(off.stream()
                            .map(picture -> Arrays.hashCode(picture.png()))
                            .distinct())
                    .as("different views")
                    .hasSizeGreaterThanOrEqualTo(STOPS);
            for (CullingTechnique technique : Techniques.BUILT_IN.subList(1, Techniques.BUILT_IN.size())) {
                String mode = technique.name();
                List<Picture> pictures = play(display, sample, mode);
                for (int stop = 0; stop < off.size(); stop++) {
                    Pictures.assertSame(sample.name() + "-" + mode + "-" + stop, pictures.get(stop), off.get(stop));
                }
            }
        }
    }

    private static List<Picture> play(Display display, SampleEntry sample, String mode) {
        // The count is just enough for a field to have groups.
        Settings pinned = Settings.DEFAULTS
                .with(Settings.technique(sample, mode))
                .with(Setting.BOUNDS, false)
                .with(Setting.COUNT, 2_100);
        List<Picture> pictures = new ArrayList<>();
        InputScript tour = InputScript.tourOf(sample);
        try (Loop loop = Loop.stepwise(display, sample, Settings.DEFAULTS, pinned, tour)) {
            for (int stop = 0; stop <= STOPS; stop++) {
                for (int step = 1; stop < STOPS && step < tour.steps() / STOPS; step++) {
                    loop.skip();
                }
                loop.frame();
                pictures.add(loop.picture());
            }
            Json state = Json.parse(loop.state().toString());
            assertThat(state.whole("visible") < state.whole("total"))
                    .as("%s culls", mode)
                    .isEqualTo(!mode.equals("off"));
        }
        return pictures;
    }
}
