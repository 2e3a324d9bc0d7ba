package dev.kuiper.spatial.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Scenery;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

class FrustumTest {
    private final Vector3d origin = new Vector3d();
    private final Quaterniond ahead = new Quaterniond();

    @Property(seed = "1")
    void hasThePlanesOfItsViewProjectionMatrix(@ForAll long seed, @ForAll boolean perspective) {
        Scenery scenery = new Scenery(seed);
        Vector3d eye = scenery.point(100);
        Quaterniond orientation = scenery.rotation();
        double a = scenery.between(0.1, 3);
        double b = scenery.between(0.3, 3);
        Frustum frustum = perspective
                ? Frustum.perspective(eye, orientation, a, b, 1, 50)
                : Frustum.orthographic(eye, orientation, a, b, 1, 50);
        Matrix4d matrix =
                perspective ? new Matrix4d().perspective(a, b, 1, 50) : new Matrix4d().ortho(-a, a, -b, b, 1, 50);
        matrix.mul(new Matrix4d().translate(eye).rotate(orientation).invert());

        for (int i = 0; i < Frustum.PLANES; i++) {
            assertThat(frustum.plane(i, new Vector4d()).distance(matrix.frustumPlane(i, new Vector4d())))
                    .isLessThan(1e-8);
        }
    }

    @Property(seed = "2")
    void keepsABoxUnlessAllCornersAreOutsideOnePlane(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Frustum frustum = scenery.frustum(scenery.point(5), 10);
        Spheres ends = scenery.spheres(2, 10, 1);
        boolean expected = true;
        for (int index = 0; index < Frustum.PLANES; index++) {
            Vector4d plane = frustum.plane(index, new Vector4d());
            boolean inside = false;
            for (int i = 0; i < 8; i++) {
                inside |= plane.dot(ends.x(i & 1), ends.y((i >> 1) & 1), ends.z(i >> 2), 1) >= 0;
            }
            expected &= inside;
        }
        Box box = Box.around(new float[] {ends.x(0), ends.y(0), ends.z(0), ends.x(1), ends.y(1), ends.z(1)});
        assertThat(frustum.mayIntersect(box)).isEqualTo(expected);
    }

    @Test
    void touchingIsAHit() {
        Frustum frustum = Frustum.perspective(origin, ahead, Math.PI / 2, 1, 1, 100);
        assertThat(frustum.mayIntersect(new Sphere(0, 0, -102, 2))).isTrue();
        assertThat(frustum.mayIntersect(new Sphere(0, 0, -102, 1.9999f))).isFalse();
        assertThat(frustum.mayIntersect(new Sphere(10, 10, -10, 0))).isTrue();
        assertThat(frustum.mayIntersect(new Box(10, 0, -10, 11, 1, -9))).isTrue();
    }

    @Test
    void anInfiniteFarPlaneKeepsAllAheadButTheEmptyVolumes() {
        Frustum frustum = Frustum.perspective(origin, ahead, 1, 1, 0.1, Double.POSITIVE_INFINITY);
        assertThat(frustum.mayIntersect(new Sphere(0, 0, -1e30f, 1))).isTrue();
        assertThat(frustum.mayIntersect(new Sphere(0, 0, 2, 1))).isFalse();
        assertThat(frustum.mayIntersect(Sphere.EMPTY)).isFalse();
        assertThat(frustum.mayIntersect(Box.EMPTY)).isFalse();
    }

    @Test
    void refusesACameraThatSeesNothing() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Frustum.perspective(origin, ahead, 60, 1, 1, 2))
                .withMessageContaining("radians");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Frustum.perspective(origin, ahead, 1, Double.NaN, 1, 2))
                .withMessageContaining("aspect");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Frustum.orthographic(origin, ahead, 1, 1, 2, 2))
                .withMessageContaining("far plane");
    }

    @Test
    void aTranslatedFrustumIsThatOfACameraWhichHasMoved() {
        Quaterniond turn = new Quaterniond().rotationXYZ(1, 2, 3);
        Frustum moved =
                Frustum.perspective(new Vector3d(1, 2, 3), turn, 1, 2, 0.5, 90).translated(100, -20, 7);
        Frustum there = Frustum.perspective(new Vector3d(101, -18, 10), turn, 1, 2, 0.5, 90);
        for (int plane = 0; plane < Frustum.PLANES; plane++) {
            assertThat(moved.plane(plane, new Vector4d()).distance(there.plane(plane, new Vector4d())))
                    .isLessThan(1e-12);
        }
    }
}
