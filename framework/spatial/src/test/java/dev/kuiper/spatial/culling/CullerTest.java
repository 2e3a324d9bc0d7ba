package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class CullerTest {
    private static final Frustum EVERYTHING =
            Frustum.orthographic(new Vector3d(), new Quaterniond(), 1e9, 1e9, -1e9, 1e9);

    @Property(seed = "1", tries = 300)
    void cullersAgreeAndKeepWhatDoublesKeep(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        double reach = scenery.scale();
        Vector3d origin = scenery.point(reach * scenery.scale()).mul(scenery.below(2));
        Frustum frustum = scenery.frustum(scenery.point(reach).add(origin), reach);
        Spheres spheres = scenery.spheres(scenery.below(5000), reach, reach * Math.pow(10, scenery.between(-6, 0)));
        for (int id = 0; id < spheres.count(); id += 2) {
            grazePlane(spheres, id, frustum.plane(scenery.below(Frustum.PLANES), new Vector4d()), origin);
        }

        int[] expected = cull(Culler.scalar(spheres), spheres, frustum, origin);

        assertThat(cull(Culler.simd(spheres), spheres, frustum, origin)).isEqualTo(expected);
        assertKeepsWhatDoublesKeep(expected, spheres, frustum, origin, reach);
        assertKeepsWhatDoublesKeep(
                cull(SphereIndex.of(spheres), spheres, frustum, origin), spheres, frustum, origin, reach);
    }

    @Property(seed = "2", tries = 20)
    void threadsGiveTheSameList(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Spheres spheres =
                scenery.spheres(ParallelCuller.PART * (2 + scenery.below(3)) + scenery.below(3) * 151, 100, 4);
        Culler culler = Culler.parallel(spheres);
        for (Frustum frustum : List.of(EVERYTHING, scenery.frustum(new Vector3d(), 100))) {
            Vector3d origin = scenery.point(10);
            assertThat(cull(culler, spheres, frustum, origin))
                    .isEqualTo(cull(Culler.scalar(spheres), spheres, frustum, origin));
        }
    }

    @Test
    void threadsAllocateNothing() {
        Culler culler = Culler.parallel(new Spheres(2 * ParallelCuller.PART));
        int[] visible = new int[2 * ParallelCuller.PART];
        assertThat(Allocations.onceWarm(() -> culler.cull(EVERYTHING, visible))).isZero();
    }

    private static void assertKeepsWhatDoublesKeep(
            int[] ids, Spheres spheres, Frustum frustum, Vector3d origin, double reach) {
        BitSet kept = new BitSet();
        Arrays.stream(ids).forEach(kept::set);
        assertThat(kept.cardinality()).isEqualTo(ids.length);
        IntStream wrong = IntStream.range(0, spheres.count()).filter(id -> {
            double depth = Double.POSITIVE_INFINITY;
            for (int index = 0; index < Frustum.PLANES; index++) {
                depth = Math.min(depth, depth(spheres, id, frustum.plane(index, new Vector4d()), origin));
            }
            return kept.get(id) ? depth < -1e-5 * reach : depth >= 0;
        });
        assertThat(wrong).isEmpty();
    }

    @Test
    void needsOnlyOneSlotASphereWhenAllAreVisible() {
        for (int count : new int[] {0, 1, 7, 63, 64, 65, 1023, 1024, 1025, 4096, 5001}) {
            Spheres spheres = new Scenery(count).spheres(count, 100, 1);
            assertThat(cull(Culler.simd(spheres), spheres, EVERYTHING, new Vector3d()))
                    .isEqualTo(IntStream.range(0, count).toArray());
            assertThat(Arrays.stream(cull(SphereIndex.of(spheres), spheres, EVERYTHING, new Vector3d()))
                            .sorted()
                            .toArray())
                    .isEqualTo(IntStream.range(0, count).toArray());
        }
    }

    @Test
    void seesSpheresMoveAndIsNotBluntedByAFarOne() {
        Spheres spheres = new Spheres(2048);
        Culler culler = Culler.simd(spheres);
        Frustum ahead = Frustum.perspective(new Vector3d(), new Quaterniond(), 1, 1, 0.1, Double.POSITIVE_INFINITY);
        assertThat(cull(culler, spheres, ahead, new Vector3d())).isEmpty();
        spheres.set(70, 0, 0, -Spheres.LIMIT, 1);
        assertThat(cull(culler, spheres, ahead, new Vector3d())).containsExactly(70);
    }

    @Test
    void allocatesNothing() {
        Scenery scenery = new Scenery(1);
        Spheres spheres = scenery.spheres(5001, 100, 4);
        Frustum frustum = scenery.frustum(new Vector3d(), 100);
        int[] visible = new int[spheres.count()];
        for (Culler culler : List.of(Culler.scalar(spheres), Culler.simd(spheres), SphereIndex.of(spheres))) {
            assertThat(Allocations.onceWarm(() -> culler.cull(frustum, 1, 2, 3, visible)))
                    .isZero();
        }
    }

    @Test
    void refusesTooFewSlotsAndAnOriginThatIsNotFinite() {
        Spheres spheres = new Spheres(9);
        for (Culler culler : List.of(Culler.scalar(spheres), Culler.simd(spheres), SphereIndex.of(spheres))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> culler.cull(EVERYTHING, new int[8]))
                    .withMessageContaining("slots");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> culler.cull(EVERYTHING, 0, Double.NaN, 0, new int[9]))
                    .withMessageContaining("origin");
        }
    }

    /** Slides a sphere along a plane's normal until it just touches from outside, where rounding decides. */
    private static void grazePlane(Spheres spheres, int id, Vector4d plane, Vector3d origin) {
        double depth = depth(spheres, id, plane, origin);
        if (Double.isFinite(depth)) {
            spheres.set(
                    id,
                    (float) (spheres.x(id) - depth * plane.x),
                    (float) (spheres.y(id) - depth * plane.y),
                    (float) (spheres.z(id) - depth * plane.z),
                    spheres.radius(id));
        }
    }

    /** How far a sphere reaches inside a plane. */
    private static double depth(Spheres spheres, int id, Vector4d plane, Vector3d origin) {
        return plane.dot(spheres.x(id) + origin.x, spheres.y(id) + origin.y, spheres.z(id) + origin.z, 1)
                + spheres.radius(id);
    }

    private static int[] cull(Culler culler, Spheres spheres, Frustum frustum, Vector3d origin) {
        int[] visible = new int[spheres.count()];
        return Arrays.copyOf(visible, culler.cull(frustum, origin.x, origin.y, origin.z, visible));
    }
}
