package dev.kuiper.spatial.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.bounds.Frustum;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class FreeCameraTest {
    private final FreeCamera camera = new FreeCamera();
    private final Placement placement = camera.placement();

    @Test
    void startsAtRestWithTheOriginInView() {
        Lens lens = camera.lens();
        Frustum view = Frustum.perspective(
                placement.positionAt(0, new Vector3d()),
                placement.orientationAt(0, new Quaterniond()),
                lens.fovY(),
                1,
                lens.near(),
                lens.far());
        assertThat(view.contains(0, 0, 0)).isTrue();
        assertThat(placement.position()).isEqualTo(new Vector3d(8, 0, 0));
    }

    @Test
    void movesInItsOwnFrameAndNoFasterOnADiagonal() {
        camera.turn(0.3, 0.5).move(1, -1, 1, 3);
        Vector3d expected = new Matrix4d()
                .translate(8, 0, 0)
                .rotateY(camera.yaw())
                .rotateX(camera.pitch())
                .transformPosition(new Vector3d(1, -1, -1).normalize(3));
        assertThat(placement.position().distance(expected)).isLessThan(1e-9);
        assertThat(camera.move(0, 0, 0.5, 3).placement().position().distance(expected))
                .isCloseTo(1.5, within(1e-9));
    }

    @Test
    void stopsShortOfTheVerticalAndComesStraightBack() {
        assertThat(camera.turn(0, 10).pitch()).isEqualTo(FreeCamera.MAX_PITCH);
        assertThat(placement.orientation().transform(new Vector3d(0, 1, 0)).y).isPositive();
        assertThat(camera.turn(0, -0.25).pitch()).isEqualTo(FreeCamera.MAX_PITCH - 0.25);
        assertThat(camera.turn(0, -10).pitch()).isEqualTo(-FreeCamera.MAX_PITCH);
    }

    @Test
    void isShownBetweenTwoSteps() {
        camera.move(0, 1, 0, 5);
        Vector3d before = new Vector3d(placement.position());
        camera.beginStep().turn(1, 0).move(0, 0, 1, 4);
        assertThat(placement.positionAt(0.25, new Vector3d()).distance(before)).isCloseTo(1, within(1e-12));
    }

    @Test
    void refusesNumbersThatAreNotFinite() {
        assertThatIllegalArgumentException().isThrownBy(() -> camera.turn(Double.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> camera.move(0, Double.NaN, 0, 1));
        assertThat(placement.position().isFinite() && placement.orientation().isFinite())
                .isTrue();
    }
}
