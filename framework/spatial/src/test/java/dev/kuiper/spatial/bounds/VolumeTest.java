package dev.kuiper.spatial.bounds;

import static dev.kuiper.spatial.bounds.Containment.CONTAINS;
import static dev.kuiper.spatial.bounds.Containment.DISJOINT;
import static dev.kuiper.spatial.bounds.Containment.INTERSECTS;
import static java.lang.Float.NEGATIVE_INFINITY;
import static java.lang.Float.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Scenery;
import java.util.List;
import java.util.OptionalDouble;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class VolumeTest {
    private static final Box CUBE = new Box(-1, -1, -1, 1, 1, 1);
    private static final Box SPACE = Box.between(
            NEGATIVE_INFINITY,
            NEGATIVE_INFINITY,
            NEGATIVE_INFINITY,
            POSITIVE_INFINITY,
            POSITIVE_INFINITY,
            POSITIVE_INFINITY);
    private static final Frustum ENDLESS =
            Frustum.perspective(new Vector3d(), new Quaterniond(), Math.PI / 2, 1, 1, Double.POSITIVE_INFINITY);

    @Property(seed = "1", tries = 5000)
    void everyPairOfKindsAgreesWithTheCorners(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        double size = Math.pow(10, scenery.between(-15, 15));
        Vector3d place = scenery.point(size * Math.pow(10, scenery.between(0, 4)));
        Shape a = Shape.near(scenery, place, size);
        Shape b = Shape.near(scenery, place, size);
        double gap = a.gapTo(b);
        double overhang = a.overhangOf(b);
        if (Math.min(Math.abs(gap), Math.abs(overhang)) > 1e-8 * size) {
            assertThat(a.volume().classify(b.volume()))
                    .isEqualTo(gap > 0 ? DISJOINT : overhang > 0 ? INTERSECTS : CONTAINS);
        }
        assertThat(a.volume().classify(a.volume())).isEqualTo(CONTAINS);
        assertThat(Box.around(a.volume()).contains(a.volume())).isTrue();
    }

    @Property(seed = "2", tries = 2000)
    void aRayStopsAtTheSurface(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Shape shape = Shape.near(scenery, new Vector3d(), 1);
        Vector3d origin = scenery.point(4);
        Ray ray = new Ray(origin, scenery.point(1).sub(origin).mul(scenery.between(-0.3, 3)));

        OptionalDouble hit = ray.distanceTo(shape.volume());

        if (shape.distanceTo(origin) < 0) {
            assertThat(hit).hasValue(0);
            return;
        }
        // Stepping by the distance to the surface never passes it.
        double reached = 0;
        for (int step = 0; step < 30; step++) {
            reached += Math.max(0, shape.distanceTo(ray.pointAt(reached, new Vector3d())));
        }
        if (hit.isPresent()) {
            assertThat(shape.distanceTo(ray.pointAt(hit.getAsDouble(), new Vector3d())))
                    .isCloseTo(0, within(1e-9));
            assertThat(shape.distanceTo(ray.pointAt(hit.getAsDouble() - 1e-6, new Vector3d())))
                    .isPositive();
        } else {
            assertThat(shape.distanceTo(ray.pointAt(reached, new Vector3d()))).isGreaterThan(1e-9);
        }
    }

    @Property(seed = "3", tries = 3000)
    void anOrientedBoxEnclosesTheImageOfItsBox(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Sphere a = scenery.sphere();
        Sphere b = scenery.sphere();
        Box box = Box.between(a.x(), a.y(), a.z(), b.x(), scenery.below(4) == 0 ? a.y() : b.y(), b.z());
        Vector3d scales = scenery.point(scenery.scale()).mul(scenery.below(2), 1, scenery.below(2));
        Matrix4f matrix = scenery.affine(scales);
        if (scenery.below(4) == 0) {
            matrix.scale(scenery.below(2), scenery.below(2), scenery.below(2));
        }

        OrientedBox oriented = OrientedBox.of(box, matrix);

        for (int i = 0; i < 8; i++) {
            Vector3d corner = new Matrix4d(matrix).transformPosition(box.corner(i, new Vector3d()));
            assertThat(oriented.contains(corner.x, corner.y, corner.z)).isTrue();
        }
        Vector3d cross = oriented.axis(0, new Vector3d()).cross(oriented.axis(1, new Vector3d()));
        assertThat(cross.dot(oriented.axis(2, new Vector3d()))).isCloseTo(1, within(1e-14));
        assertThat(Sphere.around(box).contains(box)).isTrue();
    }

    @Property(seed = "4")
    void anOrientedBoxWastesNothingWithoutShear(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Matrix4f matrix = new Matrix4f()
                .translation(5, 6, 7)
                .rotate(new Quaternionf(scenery.rotation()))
                .scale(-2, 3, 0.5f);
        OrientedBox box = OrientedBox.of(new Box(-1, -2, -3, 1, 2, 3), matrix);
        assertThat(box.size(new Vector3d()).distance(4, 12, 3)).isLessThan(1e-4);
        assertThat(box.center(new Vector3d())).isEqualTo(new Vector3d(5, 6, 7));
        assertThat(box.volume()).isCloseTo(144, within(1e-3));
    }

    @Test
    void touchingIsAHitForEveryKind() {
        List<Volume> below = List.of(
                new Sphere(0, 0, -2, 1),
                new Box(-1, -1, -3, 1, 1, -1),
                new Box(0, 0, -1, 0, 0, -1),
                OrientedBox.of(CUBE, new Matrix4f().translation(0, 0, -2).rotateZ(1)),
                ENDLESS);
        List<Volume> above = List.of(
                new Sphere(0, 0, 0, 1),
                CUBE,
                OrientedBox.of(CUBE, new Matrix4f()),
                Frustum.orthographic(new Vector3d(), new Quaterniond(), 3, 3, -1, 1));
        for (Volume a : below) {
            above.forEach(b -> assertThat(a.intersects(b) && b.intersects(a))
                    .as("%s and %s", a, b)
                    .isTrue());
            assertThat(new Ray(new Vector3d(-9, 0, -1), new Vector3d(1, 0, 0)).distanceTo(a))
                    .isPresent();
        }
    }

    @Test
    void emptyVolumesTouchNothingAndLieInEverything() {
        for (Volume empty : List.of(Sphere.EMPTY, Box.EMPTY, OrientedBox.of(Box.EMPTY, new Matrix4f()))) {
            for (Volume other : List.of(new Sphere(0, 0, 0, 1), SPACE, OrientedBox.of(CUBE, new Matrix4f()), ENDLESS)) {
                assertThat(other.classify(empty)).isEqualTo(DISJOINT);
                assertThat(empty.classify(other)).isEqualTo(DISJOINT);
                assertThat(other.contains(empty)).isTrue();
                assertThat(empty.contains(other)).isFalse();
            }
            assertThat(empty.contains(0, 0, 0)).isFalse();
            assertThat(Box.around(empty)).isEqualTo(Box.EMPTY);
        }
    }

    @Test
    void volumesMayHaveNoEnd() {
        Box ground = new Box(NEGATIVE_INFINITY, -9, NEGATIVE_INFINITY, POSITIVE_INFINITY, -8, POSITIVE_INFINITY);
        assertThat(ENDLESS.classify(ground)).isEqualTo(INTERSECTS);
        assertThat(ENDLESS.mayIntersect(ground)).isTrue();
        assertThat(ENDLESS.mayIntersect(new Box(NEGATIVE_INFINITY, 0, 0, POSITIVE_INFINITY, 1, 1)))
                .isFalse();
        assertThat(ENDLESS.classify(new Sphere(0, 0, -1e30f, 1))).isEqualTo(CONTAINS);
        assertThat(SPACE.classify(ENDLESS)).isEqualTo(CONTAINS);
        assertThat(ENDLESS.classify(ENDLESS)).isEqualTo(CONTAINS);
        assertThat(new Sphere(0, 0, 0, 1e30f).classify(ENDLESS)).isEqualTo(INTERSECTS);
        assertThat(ground.transform(new Matrix4f().translation(1, 1, 1)).maxY()).isEqualTo(-7);
        assertThat(new Ray(new Vector3d(), new Vector3d(0, -2, 0)).distanceTo(ground))
                .hasValueCloseTo(8.0, within(1e-9));
    }

    @Test
    void oneVastSideDoesNotBluntTheOthers() {
        Box slab = new Box(-1e30f, -9, -1e30f, 1e30f, -8, 1e30f);
        Frustum deep = Frustum.perspective(new Vector3d(), new Quaterniond(), Math.PI / 2, 1, 1, 1e30);
        assertThat(slab.classify(new Sphere(0, -8, 0, 0.1f))).isEqualTo(INTERSECTS);
        assertThat(slab.classify(OrientedBox.of(CUBE, new Matrix4f()))).isEqualTo(DISJOINT);
        assertThat(deep.classify(new Sphere(10, 0, -10, 1))).isEqualTo(INTERSECTS);
        assertThat(deep.classify(new Box(12, 0, -10, 13, 1, -9))).isEqualTo(DISJOINT);
        assertThat(deep.classify(slab)).isEqualTo(INTERSECTS);
    }

    @Test
    void measuresItself() {
        Box box = Box.between(3, 0, 9, 1, 4, 3);
        assertThat(box.volume()).isEqualTo(48);
        assertThat(box.center(new Vector3d())).isEqualTo(new Vector3d(2, 2, 6));
        assertThat(box.size(new Vector3d())).isEqualTo(new Vector3d(2, 4, 6));
        assertThat(box.closestPoint(0, 1, 99, new Vector3d())).isEqualTo(new Vector3d(1, 1, 9));
        assertThat(new Sphere(1, 2, 3, 3).volume()).isCloseTo(36 * Math.PI, within(1e-12));
        assertThat(List.of(Sphere.EMPTY.volume(), Box.EMPTY.volume(), OrientedBox.EMPTY.volume()))
                .containsOnly(0.0);
    }

    @Test
    void refusesWhatIsNoVolume() {
        Matrix4f broken = new Matrix4f().translation(Float.NaN, 0, 0);
        assertThatIllegalArgumentException().isThrownBy(() -> OrientedBox.of(CUBE, broken));
        assertThatIllegalArgumentException().isThrownBy(() -> OrientedBox.of(SPACE, new Matrix4f()));
        assertThatIllegalArgumentException().isThrownBy(() -> CUBE.transform(broken));
        assertThatIllegalArgumentException().isThrownBy(() -> new Ray(new Vector3d(), new Vector3d()));
        assertThatIllegalArgumentException().isThrownBy(() -> Frustum.of(broken, DepthRange.ZERO_TO_ONE));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Frustum.of(new Matrix4f().scale(1, 0, 1), DepthRange.ZERO_TO_ONE))
                .withMessageContaining("singular");
    }
}
