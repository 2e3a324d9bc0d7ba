package dev.kuiper.spatial.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Scenery;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class CameraTest {
    @Property(seed = "1", tries = 200)
    void aRaysPointsProjectToItsPixel(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Lens lens = new Lens(scenery.between(0.1, 3), 0.1, 100);
        Camera camera = new FreeCamera(lens, scenery.point(50), scenery.between(-3, 3), scenery.between(-1, 1));
        double x = scenery.between(0, 640);
        double y = scenery.between(0, 360);
        Matrix4d view = new Matrix4d()
                .translation(camera.placement().position())
                .rotate(camera.placement().orientation())
                .invert();

        Vector3d point = camera.rayThrough(x, y, 640, 360).pointAt(7, new Vector3d());

        assertThat(view.transformPosition(point).z).isNegative();
        new Matrix4d().perspective(lens.fovY(), 640.0 / 360, 0.1, 100).transformProject(point);
        assertThat(320 * (1 + point.x)).isCloseTo(x, within(1e-6));
        assertThat(180 * (1 - point.y)).isCloseTo(y, within(1e-6));
    }

    @Test
    void refusesAnEmptyPictureAndAPointThatIsNotFinite() {
        Camera camera = new FreeCamera();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> camera.rayThrough(0, 0, 4, 0))
                .withMessageContaining("4x0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> camera.rayThrough(Double.NaN, 0, 4, 4))
                .withMessageContaining("NaN");
    }
}
