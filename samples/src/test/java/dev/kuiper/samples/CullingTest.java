package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.asteroids.Asteroids;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Culling never changes the picture. */
class CullingTest {
    private static final int PERIOD = 128;

    /** Enough for a field to be sorted into groups, with a last one that is not full. */
    private static final int GROUPED = 2_500;

    private record Shot(Picture picture, Json state) {}

    @Test
    void everyModeShowsTheSameHundredThousandAsteroids() {
        assertModesAgree("asteroids", Asteroids.ENTRY, "0 SET count 100k\n0-1 UP\n0-1 LEFT");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "middle,      128, 64, 64, 64,       0.3, 0.2",
        "seam,        128, 127.999, 40, 0,   -0.8, 0",
        "corner,      128, 0, 0, 0,          2.4, -0.6",
        "half-period, 128, -64, 64, 191.5,   1.57, 1.2",
        "far,         128, 1e9, -3e8, 7e11,  4, 0.5",
        "no-wrap,     0,   60, 70, 150,      0.1, -0.1"
    })
    void everyModeAgreesAnywhereInAField(
            String name, int period, double x, double y, double z, double yaw, double pitch) {
        assertModesAgree(name, crowd(GROUPED, period, new Vector3d(x, y, z), yaw, pitch), "");
    }

    @ParameterizedTest(name = "{0} at {1} with {2} samples")
    @CsvSource({"1500, 320x180, 1", "1500, 333x187, 4", "5000, 333x187, 4", "5000, 211x401, 1"})
    void everyModeAgreesWithAndWithoutGroupsAtAnySizeAndSampleCount(int count, String size, int samples) {
        assertModesAgree(
                "crowd-" + count + "-" + size,
                crowd(count, PERIOD, new Vector3d(127, 3, 60), 0.7, 0.1),
                "",
                size,
                samples);
    }

    @Test
    void aWrappingFieldLooksTheSameABillionPeriodsAway() {
        Vector3d home = new Vector3d(3.25, 120.5, 0.125);
        Vector3d away = new Vector3d(1, -1, 1).mul(1e9 * PERIOD).add(home);
        Pictures.assertSame(
                "away",
                shoot(crowd(GROUPED, PERIOD, away, 1, 0), "", "320x180", 1).picture(),
                shoot(crowd(GROUPED, PERIOD, home, 1, 0), "", "320x180", 1).picture());
    }

    private static void assertModesAgree(String name, SampleEntry sample, String script) {
        assertModesAgree(name, sample, script, "320x180", 1);
    }

    private static void assertModesAgree(String name, SampleEntry sample, String script, String size, int samples) {
        Shot off = shoot(sample, script + "\n0 SET culling off", size, samples);
        assertThat(off.state().whole("visible")).isEqualTo(off.state().whole("total"));
        assertThat(Pictures.count(off.picture(), Pictures.near(0, 16).negate()))
                .as("lit pixels")
                .isGreaterThan(5_000);
        for (CullingTechnique technique : Techniques.BUILT_IN) {
            String mode = technique.name();
            Shot shot = mode.equals("off") ? off : shoot(sample, script + "\n0 SET culling " + mode, size, samples);
            Json state = shot.state();
            assertThat(state.text("culling")).isEqualTo(mode);
            Pictures.assertSame(name + "-" + mode, shot.picture(), off.picture());
            if (!mode.equals("off")) {
                assertThat(state.whole("visible")).as("visible under %s", mode).isBetween(1L, state.whole("total") - 1);
            }
            if (mode.equals("naive")) {
                assertThat(state.whole("drawCalls")).isGreaterThanOrEqualTo(state.whole("visible"));
            } else {
                // Eight shapes at each level and the ship's parts, whatever the count. Occlusion has two phases.
                assertThat(state.whole("drawCalls"))
                        .as("draw calls under %s", mode)
                        .isBetween(1L, (mode.equals("occlusion") ? 2 : 1) * 8L * GpuModel.MOST_LEVELS + 12);
            }
        }
    }

    private static Shot shoot(SampleEntry sample, String script, String size, int samples) {
        try (Playback playback = new Playback(sample, size, script, "--msaa", String.valueOf(samples))) {
            playback.step(2);
            return new Shot(playback.picture(), playback.state());
        }
    }

    /** Stretched, off-centre shapes, whose spheres are the easiest to get wrong. They tumble if the field wraps. */
    private static SampleEntry crowd(int count, int period, Vector3dc eye, double yaw, double pitch) {
        return Scenes.still(stage -> {
            Material white = Material.of(Color.WHITE).withSpecular(0);
            Model ball = Model.of("ball", new MeshBuilder().sphere(12, 1).build(), white);
            Model cube = Scenes.cube(white).transformed(new Matrix4f().translation(2, 0, 1));
            Field field = stage.field(List.of(ball, cube), count, new Layout(period, period > 0));
            SplittableRandom random = new SplittableRandom(1);
            for (int id = 0; id < field.count(); id++) {
                Vector3f angles = between(random, 0, 6);
                Quaternionf rotation = new Quaternionf().rotationXYZ(angles.x, angles.y, angles.z);
                field.place(id, id % 2, between(random, 0, PERIOD), rotation, between(random, 0.3f, 2));
                field.tint(id, random.nextInt(1 << 24) | 0x404040);
            }
            Placement placement = new Placement()
                    .advance(eye.x(), eye.y(), eye.z())
                    .turnTo(yaw, pitch, 0)
                    .beginStep();
            Camera camera = new Camera() {
                @Override
                public Placement placement() {
                    return placement;
                }

                @Override
                public Lens lens() {
                    return Lens.of(0.1, 200);
                }
            };
            return frame -> {
                frame.lookThrough(camera);
                frame.draw(field);
            };
        });
    }

    private static Vector3f between(SplittableRandom random, float low, float high) {
        return new Vector3f(random.nextFloat(low, high), random.nextFloat(low, high), random.nextFloat(low, high));
    }
}
