package dev.kuiper.spatial.bounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Scenery;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class BoxTest {
    @Property(seed = "1")
    void transformIsTheTightestAroundTheEightCorners(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Sphere a = scenery.sphere();
        Sphere b = scenery.sphere();
        Box box = Box.around(new float[] {a.x(), a.y(), a.z(), b.x(), b.y(), b.z()});
        Matrix4f matrix = scenery.affine(scenery.point(10));
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int i = 0; i < 8; i++) {
            Vector3d corner =
                    new Vector3d(((i & 1) == 0 ? a : b).x(), ((i & 2) == 0 ? a : b).y(), ((i & 4) == 0 ? a : b).z());
            new Matrix4d(matrix).transformPosition(corner);
            min.min(corner);
            max.max(corner);
        }

        Box moved = box.transform(matrix);

        float[] least = {moved.minX(), moved.minY(), moved.minZ()};
        float[] greatest = {moved.maxX(), moved.maxY(), moved.maxZ()};
        for (int axis = 0; axis < 3; axis++) {
            assertThat(min.get(axis)).isBetween((double) least[axis], (double) Math.nextUp(least[axis]));
            assertThat(max.get(axis)).isBetween((double) Math.nextDown(greatest[axis]), (double) greatest[axis]);
        }
    }

    @Test
    void mergeSpansBothAndIgnoresTheEmptyBox() {
        Box box = new Box(1, 2, 3, 4, 5, 6);
        assertThat(box.merge(new Box(2, -1, 4, 9, 3, 4))).isEqualTo(new Box(1, -1, 3, 9, 5, 6));
        assertThat(Box.EMPTY.merge(box)).isEqualTo(box);
        assertThat(Box.around(new float[0]).transform(new Matrix4f().scale(-1)).isEmpty())
                .isTrue();
    }

    @Test
    void refusesCornersOutOfOrderOrNotFinite() {
        assertThatIllegalArgumentException().isThrownBy(() -> new Box(0, 2, 0, 1, 1, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> new Box(0, 0, Float.NaN, 1, 1, 1));
    }
}
