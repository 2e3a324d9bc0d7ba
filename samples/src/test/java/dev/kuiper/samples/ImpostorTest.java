package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A far, tumbling instance is one triangle that looks like its mesh. */
class ImpostorTest {
    private static final int COUNT = 1000;

    @ParameterizedTest
    @ValueSource(strings = {"1", "4"})
    void itShowsTheMeshToWithinAPixel(String samples) {
        try (Playback flat = new Playback(hammers(0, 1), "640x360", "0 SET lod on", "--msaa", samples)) {
            assertThat(flat.step(1).state().whole("triangles")).isEqualTo(COUNT);
            try (Playback solid = new Playback(hammers(0, 1), "640x360", "0 SET lod off", "--msaa", samples)) {
                Picture expected = solid.step(1).picture();

                assertThat(lit(expected)).isGreaterThan(10_000);
                Picture actual = flat.picture();
                assertThat(lit(actual)).isCloseTo(lit(expected), withinPercentage(3));
                assertThat(strays(actual, expected)).isLessThan(lit(expected) / 100);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0.3, 1", "0, 0.5"})
    void whatItWouldLightWronglyHasNone(float specular, float height) {
        try (Playback playback = new Playback(hammers(specular, height), "640x360", "")) {
            assertThat(playback.step(1).state().whole("triangles")).isGreaterThan(4 * COUNT);
        }
    }

    /** The pixels whose colour is nowhere within a pixel in the other picture, nor between the colours there. */
    private static long strays(Picture actual, Picture expected) {
        long strays = 0;
        for (int y = 1; y < actual.height() - 1; y++) {
            for (int x = 1; x < actual.width() - 1; x++) {
                boolean stray = false;
                for (int shift = 0; shift < 24; shift += 8) {
                    IntSummaryStatistics around = new IntSummaryStatistics();
                    for (int i = 0; i < 9; i++) {
                        around.accept((expected.rgb(x - 1 + i % 3, y - 1 + i / 3) >> shift) & 255);
                    }
                    int own = (actual.rgb(x, y) >> shift) & 255;
                    stray |= own < around.getMin() - 32 || own > around.getMax() + 32;
                }
                strays += stray ? 1 : 0;
            }
        }
        return strays;
    }

    private static long lit(Picture picture) {
        return Pictures.count(picture, Pictures.near(0, 16).negate());
    }

    /** A shape of two colours with no symmetry to hide behind, in every orientation. */
    private static SampleEntry hammers(float specular, float height) {
        return Scenes.still(stage -> {
            MeshBuilder hammer = new MeshBuilder()
                    .color(0xFF8020)
                    .box(-0.2f, -1, -0.2f, 0.2f, 0.4f, 0.2f)
                    .color(0x4080FF)
                    .box(-0.3f, 0.4f, -0.3f, 0.9f, 1, 0.3f);
            Field field = stage.field(
                    List.of(Model.of(
                            "hammer", hammer.build(), Material.of(Color.WHITE).withSpecular(specular))),
                    COUNT,
                    new Layout(0, true));
            for (int id = 0; id < COUNT; id++) {
                int row = id / 40;
                field.place(
                        id,
                        0,
                        new Vector3f(2.5f * (id % 40 - 20), 2.5f * (row - 12), -80),
                        new Quaternionf().rotationXYZ(id, 2 * id, 3 * id),
                        new Vector3f(1, height, 1));
            }
            return frame -> frame.draw(field);
        });
    }
}
