package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Boxes;
import dev.kuiper.spatial.bounds.Frustum;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class BoxCullerTest {
    @Property(seed = "1", tries = 150)
    void cullersAgreeAndKeepWhatDoublesKeep(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        double reach = scenery.scale();
        Frustum frustum = scenery.frustum(scenery.point(reach), reach);
        Box[] given = new Box[scenery.below(30) == 0 ? 70_001 : scenery.below(2000)];
        Boxes boxes = new Boxes(given.length);
        for (int id = 0; id < given.length; id++) {
            Vector3d center = scenery.point(reach);
            Vector3d half = scenery.point(reach / 10).absolute().mul(scenery.below(2));
            Vector4d plane = frustum.plane(scenery.below(Frustum.PLANES), new Vector4d());
            Vector3d normal = new Vector3d(plane.x, plane.y, plane.z);
            if (id % 2 == 0 && Double.isFinite(plane.w)) {
                // It just touches the plane from outside, where rounding decides.
                center.fma(
                        -(normal.dot(center)
                                + plane.w
                                + normal.absolute(new Vector3d()).dot(half)),
                        normal);
            }
            given[id] = box(center, half);
            boxes.set(id, given[id]);
        }

        int[] kept = cull(Culler.scalar(boxes), boxes, frustum);

        assertThat(cull(Culler.simd(boxes), boxes, frustum)).isEqualTo(kept);
        assertThat(cull(Culler.parallel(boxes), boxes, frustum)).isEqualTo(kept);
        IntStream wrong = IntStream.range(0, given.length).filter(id -> {
            Vector3d grown = given[id].size(new Vector3d()).mul(0.5).add(new Vector3d(2e-5 * reach));
            return Arrays.binarySearch(kept, id) >= 0
                    ? !frustum.mayIntersect(box(given[id].center(new Vector3d()), grown))
                    : frustum.mayIntersect(given[id]);
        });
        assertThat(wrong).isEmpty();
    }

    @Test
    void allocatesNothing() {
        Boxes boxes = new Boxes(5001);
        Frustum frustum = new Scenery(1).frustum(new Vector3d(), 100);
        int[] visible = new int[boxes.count()];
        for (Culler culler : List.of(Culler.scalar(boxes), Culler.simd(boxes))) {
            assertThat(Allocations.onceWarm(() -> culler.cull(frustum, visible)))
                    .isZero();
        }
    }

    @Test
    void refusesBadBoxes() {
        Boxes boxes = new Boxes(4);
        for (float maxY : new float[] {-1, Float.NaN, Float.POSITIVE_INFINITY}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> boxes.set(3, 0, 0, 0, 1, maxY, 1))
                    .withMessageContaining("Box 3");
        }
        assertThatIllegalArgumentException().isThrownBy(() -> boxes.set(0, Box.EMPTY));
        assertThatIllegalArgumentException().isThrownBy(() -> new Boxes(-1));
    }

    private static Box box(Vector3d center, Vector3d half) {
        Vector3d min = center.sub(half, new Vector3d());
        Vector3d max = center.add(half, new Vector3d());
        return new Box((float) min.x, (float) min.y, (float) min.z, (float) max.x, (float) max.y, (float) max.z);
    }

    private static int[] cull(Culler culler, Boxes boxes, Frustum frustum) {
        int[] visible = new int[boxes.count()];
        return Arrays.copyOf(visible, culler.cull(frustum, visible));
    }
}
