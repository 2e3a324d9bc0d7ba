package dev.kuiper.spatial.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Scenery;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/** Clouds large enough to need several passes, whose smallest sphere is known by construction. */
class SmallestSphereTest {
    @Property(seed = "1", tries = 300)
    void findsTheSphereThatACloudWasMadeIn(@ForAll long seed, @ForAll boolean hollow) {
        Scenery scenery = new Scenery(seed);
        double radius = Math.pow(10, scenery.between(-30, 30));
        Vector3d center = scenery.point(radius * scenery.scale());
        Vector3d flatten = new Vector3d(1, scenery.below(2), scenery.below(2));
        int count = 2 + scenery.below(20_000);
        int first = scenery.below(count);
        int second = (first + 1 + scenery.below(count - 1)) % count;
        Vector3d pole = scenery.direction().mul(flatten).normalize(radius);
        float[] xyz = new float[3 * count];
        for (int i = 0; i < count; i++) {
            Vector3d point = scenery.direction().mul(flatten).normalize(hollow ? radius : scenery.between(0, radius));
            if (i == first || i == second) {
                pole.mul(i == first ? 1 : -1, point);
            }
            for (int axis = 0; axis < 3; axis++) {
                xyz[3 * i + axis] = (float) (center.get(axis) + point.get(axis));
            }
        }

        Sphere sphere = Sphere.around(xyz);

        Vector3d found = sphere.center(new Vector3d());
        assertThat(IntStream.range(0, count)
                        .mapToDouble(i -> found.distance(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                        .max()
                        .orElseThrow())
                .isLessThanOrEqualTo(sphere.radius());
        assertThat((double) sphere.radius()).isLessThan(radius + 5e-7 * (radius + center.length()));
    }

    @Test
    void namesAPointThatIsNotFiniteWhereverItIs() {
        for (int point : new int[] {0, 1, 32, 4999}) {
            for (float bad : new float[] {Float.NaN, Float.NEGATIVE_INFINITY}) {
                float[] xyz = new float[15_000];
                xyz[3 * point + 1] = bad;
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> Sphere.around(xyz))
                        .withMessageContaining("Point " + point + " ");
            }
        }
    }
}
