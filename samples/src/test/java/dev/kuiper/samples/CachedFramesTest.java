package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Groups, shadows and uploaded instances are kept from frame to frame, and none of them may go stale. */
class CachedFramesTest {
    private static final int COUNT = 3000;
    private static final int CHANGED_AT = 3;

    @ParameterizedTest(name = "{0} after {1} steps, with a single model: {2}")
    @CsvSource({
        "cpu, 4, false",
        "gpu, 4, true",
        "cpu-occlusion, 4, true",
        "occlusion, 5, false",
        "cpu, 70, true",
        "gpu, 70, false"
    })
    void aChangedFieldLooksLikeOneThatWasMadeSo(String mode, int steps, boolean single) {
        Picture changed = shoot(mode, CHANGED_AT, steps, single);
        Picture never = shoot(mode, Integer.MAX_VALUE, steps, single);

        Pictures.assertSame("changed-" + mode + "-" + steps, changed, shoot("off", 0, steps, single));
        assertThat(changed.png()).isNotEqualTo(never.png());
    }

    @Test
    void reloadedShadersRedrawKeptShadows(@TempDir Path checkout) throws IOException {
        Path shader = Files.createDirectory(checkout.resolve("shaders")).resolve("shadow.vert");
        Files.copy(Path.of("../shaders/shadow.vert"), shader);
        List<Device> devices = new ArrayList<>();
        SampleEntry scene = Scenes.still(stage -> {
            devices.add(stage.device());
            Field cubes = stage.field(List.of(Scenes.cube(Material.of(Color.WHITE))), 2);
            cubes.place(0, 0, new Vector3f(0, -13, -12), new Quaternionf(), 10);
            cubes.place(1, 0, new Vector3f(0, -2, -12), new Quaternionf(), 1);
            return frame -> {
                frame.shadows(new Vector3d(0, -3, -12), 10);
                frame.draw(cubes);
            };
        });
        System.setProperty("kuiper.checkout", checkout.toString());
        try (Playback playback = new Playback(scene, "160x90", "")) {
            byte[] shadowed = playback.step(2).picture().png();
            Files.writeString(
                    shader, Files.readString(shader).replace("gl_Position =", "gl_Position = vec4(9, 9, 0, 0) +"));
            devices.get(0).waitIdle();
            devices.get(0).shaders().reload();

            assertThat(playback.step(1).picture().png()).isNotEqualTo(shadowed);
        } finally {
            System.clearProperty("kuiper.checkout");
        }
    }

    private static Picture shoot(String mode, int changedAt, int steps, boolean single) {
        try (Playback playback = new Playback(yard(changedAt, single), "160x90", "0 SET culling " + mode)) {
            // Only the run that changes on the way needs its earlier frames.
            return (changedAt == CHANGED_AT
                            ? playback.step(steps)
                            : playback.skip(steps - 1).step(1))
                    .picture();
        }
    }

    /** Cubes behind the camera, of which two that lie far apart in memory come forward, over a floor that takes shadows. */
    private static SampleEntry yard(int changedAt, boolean single) {
        return new SampleEntry("yard", "A test's scene.", stage -> {
            Material white = Material.of(Color.WHITE);
            Model cube = Scenes.cube(white);
            Field floor = stage.field(
                    List.of(Model.of(
                            "floor",
                            new MeshBuilder().box(-30, -5, -40, 30, -4, 0).build(),
                            white)),
                    1);
            Field cubes = stage.field(List.of(cube), COUNT);
            for (int id = 0; id < COUNT; id++) {
                cubes.place(id, 0, new Vector3f(id % 50, -3, 200 + id / 50f), new Quaternionf(), 0.4f);
            }
            cubes.move(1, 0, -2, -9);
            return new Sample() {
                private int step;

                @Override
                public void update(Input input, float seconds) {
                    if (step++ == changedAt) {
                        cubes.move(1, -3, -2, -10);
                        cubes.move(COUNT - 1, 3, -2, -11);
                        cubes.tint(COUNT - 1, 0xFF0000);
                    }
                }

                @Override
                public void draw(Frame frame) {
                    frame.shadows(new Vector3d(0, -3, -12), 10);
                    frame.draw(floor);
                    frame.draw(cubes);
                    if (single) {
                        frame.draw(cube, new Matrix4f().translation(step / 20f, -1, -14));
                    }
                }
            };
        });
    }
}
