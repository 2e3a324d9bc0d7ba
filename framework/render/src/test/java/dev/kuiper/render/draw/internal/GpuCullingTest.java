package dev.kuiper.render.draw.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Culling on the GPU, held against culling on the CPU and against none. */
class GpuCullingTest {
    private static final Model CUBE =
            Model.of("cube", new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build(), Material.of(Color.WHITE));
    private static final Model BALL =
            Model.of("ball", new MeshBuilder().sphere(24, 1).build(), Material.of(Color.WHITE));

    private static FreeCamera camera(double x, double z, double yaw) {
        return new FreeCamera(Lens.of(0.1, 500), new Vector3d(x, 0, z), yaw, 0);
    }

    private static Consumer<Frame> scene(Camera camera, Field... fields) {
        return frame -> {
            frame.lookThrough(camera);
            Stream.of(fields).forEach(frame::draw);
        };
    }

    /** Small balls and cubes in a slab that starts 30 units along -Z. */
    private static Field crowd(Studio studio, int count, Layout layout) {
        Field field = studio.field(List.of(BALL, CUBE), count, layout);
        SplittableRandom random = new SplittableRandom(count);
        for (int id = 0; id < count; id++) {
            Vector3f position =
                    new Vector3f(random.nextFloat(-40, 40), random.nextFloat(-20, 20), random.nextFloat(-90, -30));
            Quaternionf turn = new Quaternionf().rotationXYZ(random.nextFloat(6), random.nextFloat(6), 0);
            field.place(
                    id,
                    id % 2,
                    position,
                    turn,
                    new Vector3f(random.nextFloat(0.2f, 1), random.nextFloat(0.2f, 1), 0.5f));
            field.tint(id, random.nextInt(1 << 24) | 0x404040);
        }
        return field;
    }

    /** Two slabs 10 units along -Z that hide the crowd, but for a slit between them. */
    private static Field wall(Studio studio, float slit) {
        Field field = studio.field(List.of(CUBE), 2, Layout.PLAIN);
        for (int id = 0; id < 2; id++) {
            field.place(
                    id,
                    0,
                    new Vector3f((2 * id - 1) * (16 + slit / 2), 0, -10),
                    new Quaternionf(),
                    new Vector3f(16, 16, 0.001f));
        }
        return field;
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "1, 0", "63, 0", "65, 0", "3001, 0", "3001, 150"})
    void theGpuFindsWhatTheCpuFindsAtTheSameLevels(int count, float period) {
        try (Studio studio = new Studio(1)) {
            Field crowd = crowd(studio, count, new Layout(period, false));
            for (int turn = 0; turn < 4; turn++) {
                Consumer<Frame> scene = scene(camera(turn * 3, -turn * 11, turn * 0.4), crowd);
                Studio.Shot cpu = studio.shoot(160, 90, Culling.CPU, false, scene);
                Studio.Shot gpu = studio.shoot(160, 90, Culling.GPU, false, scene);
                assertThat(gpu.differingFrom(cpu)).isLessThanOrEqualTo(1);
                // In a field that wraps, the GPU's spheres are the tighter, so it may drop more.
                assertThat(gpu.counters.visible())
                        .isBetween(cpu.counters.visible() * (period > 0 ? 95 : 100) / 100, cpu.counters.visible());
                if (gpu.counters.visible() == cpu.counters.visible()) {
                    assertThat(gpu.counters.triangles()).isEqualTo(cpu.counters.triangles());
                }
            }
        }
    }

    @Test
    void aFieldThatIsDrawnTwiceShowsOnceAndAClosedOneIsRefused() {
        try (Studio studio = new Studio(1)) {
            Field crowd = crowd(studio, 300, Layout.PLAIN);
            Camera camera = camera(0, 0, 0);
            Studio.Shot once = studio.shoot(160, 90, Culling.GPU, false, scene(camera, crowd));
            Studio.Shot twice = studio.shoot(160, 90, Culling.GPU, false, scene(camera, crowd, crowd));
            assertThat(twice.counters).isEqualTo(once.counters);
            assertThat(twice.differingFrom(once)).isZero();

            crowd.close();
            assertThatThrownBy(() -> studio.shoot(160, 90, Culling.GPU, false, scene(camera, crowd)))
                    .hasMessageContaining("closed field");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void nothingPopsInLateAfterACutAResizeOrAMove(int samples) {
        try (Studio studio = new Studio(samples)) {
            Field crowd = crowd(studio, 1500, Layout.PLAIN);
            // At these sizes the slit is less than a pixel wide, so with MSAA only some samples see through it.
            Field wall = wall(studio, 0.02f);
            int[][] sizes = {{160, 90}, {160, 90}, {161, 91}, {1279, 719}, {3, 1}, {97, 203}, {97, 203}, {160, 90}};
            for (int i = 0; i < sizes.length; i++) {
                if (i == 6) {
                    wall.move(0, -100, 0, -10);
                }
                Consumer<Frame> scene = scene(
                        i == 4 || i == 7 ? camera(0, -120, Math.PI) : camera(0.013 * i, 0, 0.01 * i), crowd, wall);
                Studio.Shot occlusion = studio.shoot(sizes[i][0], sizes[i][1], Culling.OCCLUSION, false, scene);
                Studio.Shot off = studio.shoot(sizes[i][0], sizes[i][1], Culling.OFF, false, scene);
                assertThat(occlusion.differingFrom(off))
                        .as("frame %d", i)
                        .isLessThanOrEqualTo(off.pixels.length / 100_000);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void whatIsHiddenIsDroppedAndStaysDroppedForAFrozenFrustum(int samples) {
        try (Studio studio = new Studio(samples)) {
            Field crowd = crowd(studio, 1500, Layout.PLAIN);
            Field wall = wall(studio, 0);
            Consumer<Frame> before = scene(camera(0.3, 0, 0), crowd, wall);
            Consumer<Frame> behind = scene(camera(0, -120, Math.PI), crowd, wall);
            long inFrustum =
                    studio.shoot(161, 91, Culling.GPU, false, before).counters.visible();
            assertThat(inFrustum).isGreaterThan(800);

            // The frustum freezes before occlusion culling has ever run. It needs two frames to learn what is hidden.
            Studio.Shot first = studio.shoot(161, 91, Culling.OCCLUSION, true, behind);
            assertThat(first.counters.visible()).isEqualTo(inFrustum);
            assertThat(first.passes)
                    .containsExactly("upload", "culling", "occluders", "pyramid", "occlusion test", "scene");
            studio.shoot(161, 91, Culling.OCCLUSION, true, behind);
            assertThat(studio.shoot(161, 91, Culling.OCCLUSION, true, behind)
                            .counters
                            .visible())
                    .isEqualTo(2);
            assertThat(studio.shoot(161, 91, Culling.OCCLUSION, false, behind)
                            .counters
                            .visible())
                    .isGreaterThan(500);
        }
    }
}
