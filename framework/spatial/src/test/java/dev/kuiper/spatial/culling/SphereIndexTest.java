package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SphereIndexTest {
    private static final int[] COUNTS = {0, 1, 31, 32, 33, 1023, 1024, 1025, 5001, 32_768, 32_769, 40_003};

    enum Layout {
        CLOUD,
        PLANE,
        GRID,
        LINE,
        POINT,
        ZEROS,
        GIANTS,
        OUTLIERS;

        void fill(Spheres spheres, Scenery scenery) {
            for (int id = 0; id < spheres.count(); id++) {
                Vector3d any = scenery.point(100);
                boolean rare = id % 9000 == 7;
                Vector3d at =
                        switch (this) {
                            case CLOUD, GIANTS -> any;
                            case PLANE -> any.mul(1, 0, 1);
                            case GRID -> any.set(id % 256 - 128, 0, (id >> 8) - 128);
                            case LINE -> any.set(any.x);
                            case POINT -> any.set(3, 4, 5);
                            case ZEROS -> any.mul(0);
                            case OUTLIERS -> any.mul(rare ? 1e34 : 1);
                        };
                double radius = this == GIANTS && rare ? 1e4 : scenery.between(0, 2);
                spheres.set(id, (float) at.x, (float) at.y, (float) at.z, (float) radius);
            }
        }
    }

    @Property(seed = "1", tries = 150)
    void findsWhatTestingEverySphereFindsAlsoAfterARefit(@ForAll long seed, @ForAll Layout layout) {
        Scenery scenery = new Scenery(seed);
        Spheres spheres = new Spheres(COUNTS[scenery.below(COUNTS.length)]);
        layout.fill(spheres, scenery);
        SphereIndex index = SphereIndex.of(spheres);
        assertSameAsEverySphere(index, spheres, scenery);

        Layout.values()[scenery.below(Layout.values().length)].fill(spheres, scenery);
        index.refit();
        assertSameAsEverySphere(index, spheres, scenery);
    }

    /** Tight leaves are what makes the cost follow the visible. Unsorted ones would each span the scene. */
    @ParameterizedTest
    @EnumSource
    void nearlyAllLeavesAreSmall(Layout layout) {
        Spheres spheres = new Spheres(70_001);
        layout.fill(spheres, new Scenery(1));
        int[] ids = new SphereTree(spheres).ids;
        int leaves = ids.length / SphereTree.WIDTH;
        long large = IntStream.range(0, leaves)
                .filter(leaf ->
                        span(spheres.xs(), ids, leaf) + span(spheres.ys(), ids, leaf) + span(spheres.zs(), ids, leaf)
                                > 70)
                .count();
        assertThat(large).isLessThan(leaves / 50);
    }

    @Test
    void takesAbout21BytesASphereAndRefitsWithoutAllocating() {
        assertThat(SphereIndex.of(new Spheres(100_000)).bytes()).isBetween(2_100_000L, 2_120_000L);
        assertThat(Allocations.onceWarm(SphereIndex.of(new Spheres(2000))::refit))
                .isZero();
    }

    private static double span(float[] column, int[] ids, int leaf) {
        var values = Arrays.stream(ids, leaf * SphereTree.WIDTH, (leaf + 1) * SphereTree.WIDTH)
                .mapToDouble(id -> column[id])
                .summaryStatistics();
        return values.getMax() - values.getMin();
    }

    private static void assertSameAsEverySphere(SphereIndex index, Spheres spheres, Scenery scenery) {
        Frustum frustum = scenery.frustum(scenery.point(100), 200);
        SixPlanes planes = new SixPlanes();
        planes.set(frustum, 1, 2, 3);
        FoldedFrustum view = new FoldedFrustum();
        if (view.set(planes)) {
            planes.takeFarPlane(view);
        }
        int[] visible = new int[spheres.count()];
        int found = index.cull(frustum, 1, 2, 3, visible);
        assertThat(Arrays.stream(visible, 0, found).sorted().toArray())
                .isEqualTo(IntStream.range(0, spheres.count())
                        .filter(id -> planes.outside(spheres.x(id), spheres.y(id), spheres.z(id))
                                <= spheres.paddedRadii()[id])
                        .toArray());
    }
}
