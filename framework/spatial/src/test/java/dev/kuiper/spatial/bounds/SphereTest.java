package dev.kuiper.spatial.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kuiper.spatial.Scenery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SphereTest {
    @Property(seed = "1")
    void mergeIsTheSmallestThatContainsBoth(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Sphere a = scenery.sphere();
        Sphere b = scenery.sphere();
        Sphere merged = a.merge(b);

        assertThat(center(merged).distance(center(a)) + a.radius()).isLessThanOrEqualTo(merged.radius());
        assertThat(center(merged).distance(center(b)) + b.radius()).isLessThanOrEqualTo(merged.radius());
        double least = Math.max(
                Math.max(a.radius(), b.radius()), (center(a).distance(center(b)) + a.radius() + b.radius()) / 2);
        assertThat((double) merged.radius()).isLessThanOrEqualTo(least + rounding(merged));
    }

    @Property(seed = "2")
    void transformEnclosesTheImageTightly(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Sphere sphere = scenery.sphere();
        Vector3d scales = scenery.point(10);
        // Equal scales give repeated eigenvalues, which are the hard case.
        for (int axis = scenery.below(3); axis > 0; axis--) {
            scales.setComponent(axis, scales.x);
        }
        Matrix4f matrix = scenery.affine(scales);
        Sphere moved = sphere.transform(matrix);

        Matrix4d exact = new Matrix4d(matrix);
        Matrix4d transposed = exact.transpose3x3(new Matrix4d());
        Vector3d direction = scenery.direction();
        for (int i = 0; i < 50; i++) {
            Vector3d image = exact.transformPosition(center(sphere).fma(sphere.radius(), direction));
            assertThat(image.distance(center(moved))).isLessThanOrEqualTo(moved.radius() + 1e-14 * image.length());
            // Power iteration turns towards the direction that is stretched most.
            transposed.transformDirection(exact.transformDirection(direction)).normalize();
        }
        double least = sphere.radius() * Math.abs(scales.get(scales.maxComponent()));
        assertThat((double) moved.radius()).isLessThanOrEqualTo(least * 1.00001 + rounding(moved));
    }

    @Property(seed = "3")
    void aroundFindsAPlantedSphere(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        int dimensions = 1 + scenery.below(3);
        List<Vector3d> points = simplex(dimensions);
        for (int i = scenery.below(200); i > 0; i--) {
            Vector3d point = scenery.direction()
                    .mul(1, dimensions > 1 ? 1 : 0, dimensions > 2 ? 1 : 0)
                    .normalize();
            points.add(point.mul(scenery.below(4) == 0 ? 1 : scenery.between(0, 1)));
            points.add(points.get(scenery.below(points.size())));
        }
        Collections.shuffle(points, new Random(seed));
        Sphere planted = scenery.sphere();
        float[] xyz = place(points, planted, scenery.below(2) == 0 ? scenery.rotation() : new Quaterniond());
        Sphere found = Sphere.around(xyz);

        double farthest = 0;
        for (int i = 0; i < xyz.length; i += 3) {
            farthest = Math.max(farthest, center(found).distance(xyz[i], xyz[i + 1], xyz[i + 2]));
        }
        assertThat((double) found.radius()).isBetween(farthest, planted.radius() + rounding(planted));
    }

    @Test
    void aroundTakesAMillionPointsInTheWorstOrder() {
        float[] spiral = new float[3_000_000];
        for (int i = 0; i < spiral.length; i += 3) {
            spiral[i] = (float) (i * Math.cos(i));
            spiral[i + 1] = (float) (i * Math.sin(i));
        }
        assertThat(Sphere.around(spiral).radius()).isCloseTo(3e6f, withinPercentage(0.1));
    }

    @Test
    void emptyHoldsNothingAndLeavesAMergeAlone() {
        Sphere far = new Sphere(100, 0, 0, 1);
        assertThat(Sphere.EMPTY.merge(far)).isEqualTo(far);
        assertThat(far.merge(Sphere.EMPTY)).isEqualTo(far);
        assertThat(Sphere.EMPTY
                        .merge(Sphere.EMPTY)
                        .transform(new Matrix4f().scale(0))
                        .isEmpty())
                .isTrue();
        assertThat(Sphere.around(new float[0])).isEqualTo(Sphere.EMPTY);
        assertThat(Sphere.EMPTY.intersects(new Sphere(0, 0, 0, 5))).isFalse();
        assertThat(Sphere.around(new float[] {1, 2, 3})).isEqualTo(new Sphere(1, 2, 3, 0));
    }

    @Test
    void touchingAndNestedSpheresIntersect() {
        Sphere sphere = new Sphere(0, 0, 0, 2);
        assertThat(sphere.intersects(new Sphere(3, 4, 0, 3))).isTrue();
        assertThat(sphere.intersects(new Sphere(3, 4, 0, Math.nextDown(3f)))).isFalse();
        assertThat(sphere.intersects(new Sphere(0, 0, 0, 1))).isTrue();
        assertThat(sphere.contains(new Sphere(1, 0, 0, 1))).isTrue();
        assertThat(sphere.contains(new Sphere(1, 0, 0, Math.nextUp(1f)))).isFalse();
    }

    @Test
    void refusesWhatIsNoSphere() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Sphere(0, 0, 0, -1))
                .withMessageContaining("radius");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Sphere(Float.NaN, 0, 0, 1))
                .withMessageContaining("centre");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sphere.around(new float[4]))
                .withMessageContaining("three");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sphere.around(new float[] {0, 0, 0, 0, Float.NaN, 0}))
                .withMessageContaining("Point 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Spheres(8).set(7, 0, 0, 0, Float.NaN))
                .withMessageContaining("Sphere 7");
    }

    @Test
    void aTableTakesEachNumberUpToTheLimitAndNoFurther() {
        Spheres table = new Spheres(1);
        float limit = Spheres.LIMIT;
        table.set(0, limit, -limit, limit, limit);
        for (int i = 0; i < 4; i++) {
            for (float bad : new float[] {Math.nextUp(limit), i < 3 ? -2 * limit : -1, Float.NaN}) {
                float[] numbers = {2, 2, 2, 2};
                numbers[i] = bad;
                assertThatIllegalArgumentException()
                        .isThrownBy(() -> table.set(0, numbers[0], numbers[1], numbers[2], numbers[3]));
            }
        }
        assertThat(table.y(0)).isEqualTo(-limit);
    }

    /** A segment, a triangle or a tetrahedron whose smallest sphere is the unit sphere. */
    private static List<Vector3d> simplex(int dimensions) {
        List<Vector3d> corners = new ArrayList<>(List.of(new Vector3d(1, 0, 0), new Vector3d(-1, 0, 0)));
        for (int axis = 1; axis < dimensions; axis++) {
            double drop = 1.0 / (axis + 1);
            for (Vector3d corner : corners) {
                corner.mul(Math.sqrt(1 - drop * drop)).setComponent(axis, -drop);
            }
            corners.add(new Vector3d().setComponent(axis, 1));
        }
        return corners;
    }

    private static float[] place(List<Vector3d> points, Sphere sphere, Quaterniond rotation) {
        float[] xyz = new float[3 * points.size()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = (float) center(sphere)
                    .fma(sphere.radius(), points.get(i / 3).rotate(rotation, new Vector3d()))
                    .get(i % 3);
        }
        return xyz;
    }

    private static Vector3d center(Sphere sphere) {
        return new Vector3d(sphere.x(), sphere.y(), sphere.z());
    }

    private static double rounding(Sphere sphere) {
        return 3e-7 * (center(sphere).length() + sphere.radius());
    }
}
