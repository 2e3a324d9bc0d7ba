package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.freecam.Freecam;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code cpu-occlusion} takes for an occluder. */
class CpuOcclusionTest {
    private static final int BEHIND = 20;

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a wall hides all,                  0,   false, false, 1",
        "a cut-out hides nothing,           0.5, false, false, 21",
        "the back of a wall hides nothing,  0,   true,  false, 21",
        "unless the wall has two sides,     0,   true,  true,  1"
    })
    void onlyWhatIsDrawnOpaqueHides(String name, float cutoff, boolean turned, boolean twoSided, int drawn) {
        SampleEntry scene = Scenes.still(stage -> {
            Material white = Material.of(Color.WHITE);
            List<Vector3f> corners = List.of(
                    new Vector3f(-9, -9, 0), new Vector3f(9, -9, 0), new Vector3f(9, 9, 0), new Vector3f(-9, 9, 0));
            Model wall = Model.of(
                    "wall",
                    new MeshBuilder().polygon(corners).build(),
                    white.withCutoff(cutoff).withTwoSided(twoSided));
            Field field = stage.field(List.of(wall, Scenes.cube(white)), 1 + BEHIND);
            field.place(0, 0, new Vector3f(0, 0, -10), new Quaternionf().rotationY(turned ? (float) Math.PI : 0), 1);
            for (int id = 1; id <= BEHIND; id++) {
                field.place(id, 1, new Vector3f(id - 10, 0, -40), new Quaternionf(), 0.4f);
            }
            return frame -> frame.draw(field);
        });

        assertThat(visible(scene, "0 SET culling cpu-occlusion")).isEqualTo(drawn);
    }

    @Test
    void inAStreetOfTheTownItDrawsAQuarterAtMost() {
        String town = "0 SET count 20k\n0 SET culling ";

        assertThat(visible(Freecam.ENTRY, town + "cpu-occlusion"))
                .isBetween(1L, visible(Freecam.ENTRY, town + "cpu") / 4);
    }

    private static long visible(SampleEntry sample, String script) {
        try (Playback playback = new Playback(sample, "160x90", script)) {
            return playback.step(1).state().whole("visible");
        }
    }
}
