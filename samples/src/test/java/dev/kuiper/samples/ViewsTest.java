package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.EverySample;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The views that show what culling does. */
class ViewsTest {
    private static final int DRAWN = 0x5BD98B;
    private static final int HIDDEN = 0xF0654F;
    private static final int OUTSIDE = 0x4A5468;
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;

    /** A wall 10 ahead that hides a row of balls, and another row behind the camera. */
    private static final SampleEntry WALLED = Scenes.still(stage -> {
        Model ball = Model.of("ball", new MeshBuilder().sphere(48, 1).build(), Material.of(Color.WHITE));
        Field field = stage.field(List.of(ball, Scenes.cube(Material.of(Color.WHITE))), 21);
        for (int id = 0; id < 20; id++) {
            field.place(id, 0, new Vector3f(2.5f * (id % 10) - 11.25f, 0, id < 10 ? -60 : 60), new Quaternionf(), 1);
        }
        field.place(20, 1, new Vector3f(0, 0, -10.5f), new Quaternionf(), new Vector3f(5, 2, 0.5f));

        return frame -> frame.draw(field);
    });

    /** The middle of the picture, away from the legend and the inset, between two rows. */
    private static long count(Picture picture, int top, int bottom, int rgb) {
        IntPredicate near = Pictures.near(rgb, 6);
        return IntStream.range(top * WIDTH, bottom * WIDTH)
                .filter(i -> Math.abs(i % WIDTH - WIDTH / 2) < 60 && near.test(picture.rgb(i % WIDTH, i / WIDTH)))
                .count();
    }

    private static Picture shoot(SampleEntry sample, String script) {
        try (Playback playback = new Playback(sample, WIDTH + "x" + HEIGHT, script)) {
            return playback.step(3).picture();
        }
    }

    @ParameterizedTest
    @CsvSource({"off, true, true", "cpu, true, false", "gpu, true, false", "occlusion, false, false"})
    void theMapTellsDrawnFromHiddenAndOutside(String mode, boolean drawsAhead, boolean drawsBehind) {
        Picture map = shoot(WALLED, "0 SET view culling\n0 SET culling " + mode);
        assertThat(count(map, 0, 60, drawsAhead ? DRAWN : HIDDEN)).isGreaterThan(80);
        assertThat(count(map, 0, 60, drawsAhead ? HIDDEN : DRAWN)).isZero();
        assertThat(count(map, 300, HEIGHT, drawsBehind ? DRAWN : OUTSIDE)).isGreaterThan(80);
        assertThat(count(map, 300, HEIGHT, drawsBehind ? OUTSIDE : DRAWN)).isZero();
        assertThat(Pictures.count(map, Pictures.near(HIDDEN, 6)))
                .as("the legend's swatch")
                .isGreaterThan(20);
    }

    @Test
    void theDepthIsThatOfTheLegendAndOcclusionShowsItsCells() {
        Picture scene = shoot(WALLED, "0 SET view depth");
        Picture used = shoot(WALLED, "0 SET view depth\n0 SET culling occlusion");
        // The far plane is at 1,000, so the second colour stands for 8 and the third for 40. 10 is 14% of the way.
        assertThat(Pictures.near(0xF58E4B, 4).test(scene.rgb(WIDTH / 2, HEIGHT / 2)))
                .isTrue();
        assertThat(used.rgb(WIDTH / 2, HEIGHT / 2)).isEqualTo(scene.rgb(WIDTH / 2, HEIGHT / 2));
        // A cell holds the farthest of its pixels, so the wall loses its rim.
        assertThat(count(used, 0, HEIGHT, 0)).isGreaterThan(count(scene, 0, HEIGHT, 0));
    }

    @Test
    void levelsOfDetailHaveColoursOfTheirOwn() {
        SampleEntry balls = Scenes.still(stage -> {
            Field field = stage.field(
                    List.of(Model.of("ball", new MeshBuilder().sphere(48, 1).build(), Material.of(Color.of(0xFF0000)))),
                    1);
            field.move(0, 0, 0, -40);
            return frame -> frame.draw(field);
        });
        int full = shoot(balls, "0 SET view lod\n0 SET lod off").rgb(WIDTH / 2, HEIGHT / 2);
        int coarse = shoot(balls, "0 V\n2 V\n0 SET culling gpu").rgb(WIDTH / 2, HEIGHT / 2);
        assertThat(Math.abs((full >> 16) - (full & 255))).as("grey").isLessThan(16);
        assertThat(Math.abs((coarse >> 16) - (coarse & 255))).as("a colour").isGreaterThan(40);
        assertThat(coarse >> 8 & 255).as("and not the material's").isGreaterThan(40);
    }

    @EverySample
    void everySampleHasEveryView(SampleEntry sample) {
        try (Playback playback = new Playback(
                sample, "160x90", "0 SET count 200\n0 SET culling occlusion\n1 V\n3 V\n5 V\n7 V", "--msaa", "4")) {
            List<Integer> pictures = IntStream.range(0, 4)
                    .mapToObj(view -> Arrays.hashCode(
                            playback.step(view == 0 ? 1 : 2).picture().png()))
                    .toList();
            assertThat(pictures).doesNotHaveDuplicates();
        }
    }

    @Test
    void aSampleKeepsAViewOrAKeyOfItsOwn() {
        Setting<Double> own = Setting.number("view", "How far", 1, 0, 9);
        Cli.run(WALLED.withSettings(own), "--view", 7, "--size", "8x8", "--frames", 1)
                .succeeded();
        Pictures.assertSame("own-key", shoot(WALLED.withKeys("U, V", "wave"), "0 V"), shoot(WALLED, ""));
    }
}
