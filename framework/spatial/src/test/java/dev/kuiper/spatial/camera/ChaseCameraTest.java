package dev.kuiper.spatial.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Allocations;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChaseCameraTest {
    private final Placement ship = new Placement().advance(0, 400, 0);
    private final ChaseCamera camera =
            new ChaseCamera(Lens.of(0.1, 1e6), ship, new Vector3d(0, 400, 1500), new Vector3d(0, 200, 0));

    @Test
    void startsAtItsGoalFacingItsTarget() {
        assertThat(camera.placement().positionAt(0, new Vector3d())).isEqualTo(new Vector3d(0, 800, 1500));
        assertThat(camera.placement()
                        .advance(0, 0, -Math.hypot(200, 1500))
                        .position()
                        .distance(0, 600, 0))
                .isLessThan(1e-9);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 60, 144})
    void closesTheSameGapInASecondAtAnyRate(int steps) {
        ship.advance(100, 0, 0);
        for (int i = 0; i < steps; i++) {
            camera.update(1.0 / steps);
        }
        assertThat(camera.placement().position().x).isCloseTo(100 * (1 - Math.pow(0.985, 60)), within(1e-9));
    }

    @Test
    void orbitsInTheShipsFrameAndRemembersThePreviousStep() {
        ship.turnTo(0, 0, Math.PI);
        camera.offset().z = 1000;
        camera.springiness(1).orbit(Math.PI / 2, 0).update(0.01);
        assertThat(camera.placement().position().distance(-1000, 0, 0)).isLessThan(1e-9);
        assertThat(camera.placement().orientation().transform(new Vector3d(0, 1, 0)).y)
                .isLessThan(-0.9);
        assertThat(camera.placement().positionAt(0, new Vector3d()).distance(0, 800, 1500))
                .isLessThan(1e-9);
    }

    @Test
    void stopsAtItsFloorAndStillFacesItsTarget() {
        ship.advance(0, -1000, 0);
        camera.floor(40).springiness(1).update(0.01);
        assertThat(camera.placement().position()).isEqualTo(new Vector3d(0, 40, 1500));
        camera.placement().advance(0, 0, -Math.hypot(440, 1500));
        assertThat(camera.placement().position().distance(0, -400, 0)).isLessThan(1e-9);
        assertThatIllegalArgumentException().isThrownBy(() -> camera.floor(Double.NaN));
    }

    @Test
    @EnabledForJreRange(max = JRE.JAVA_20, disabledReason = "StrictMath's sine takes a scratch array from Java 21 on")
    void allocatesNothing() {
        Quaterniond orientation = new Quaterniond();
        Runnable frame = () -> {
            ship.beginStep().advance(1, 0, -1);
            camera.orbit(0.01, 0.01).update(0.01);
            camera.placement().orientationAt(0.5, orientation);
        };
        assertThat(Allocations.onceWarm(frame)).isZero();
    }

    @Test
    void refusesNumbersOutOfRange() {
        assertThatIllegalArgumentException().isThrownBy(() -> camera.springiness(1.5));
        assertThatIllegalArgumentException().isThrownBy(() -> camera.update(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> Lens.of(0, 1));
    }
}
