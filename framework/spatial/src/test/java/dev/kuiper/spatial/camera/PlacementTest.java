package dev.kuiper.spatial.camera;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.Scenery;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlacementTest {
    @Property(seed = "1")
    void turnsAndAdvancesAsJomlDoes(@ForAll long seed) {
        Vector3d angles = new Scenery(seed).point(7);
        Placement placement =
                new Placement().turnTo(angles.x, angles.y, angles.z).advance(1, 2, 3);
        Vector3d expected =
                new Vector3d(1, 2, 3).rotateZ(angles.z).rotateX(angles.y).rotateY(angles.x);
        assertThat(placement.position().distance(expected)).isLessThan(1e-7);
    }

    @Property(seed = "2")
    void interpolatesFromThePreviousStepTheShortWayRound(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        double yaw = scenery.between(-7, 7);
        double turn = scenery.between(-3, 3) * scenery.below(2);
        double blend = scenery.between(0, 1);
        Placement placement = new Placement().turnTo(yaw, 0, 0).beginStep();
        placement
                .turnTo(yaw + turn + 2 * Math.PI * scenery.below(2), 0, 0)
                .position()
                .set(8, 0, 0);

        Vector3d right = placement.orientationAt(blend, new Quaterniond()).transform(new Vector3d(1, 0, 0));
        assertThat(right.distance(new Vector3d(1, 0, 0).rotateY(yaw + blend * turn)))
                .isLessThan(1e-7);
        assertThat(placement.positionAt(blend, new Vector3d()).distance(8 * blend, 0, 0))
                .isLessThan(1e-12);
    }

    @Property(seed = "3")
    void looksAtItsTargetUpright(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Vector3d target = scenery.point(scenery.scale());
        Vector3d up = scenery.point(scenery.scale());
        Quaterniond orientation = new Placement().lookAt(target, up).orientation();

        assertThat(orientation.transform(new Vector3d(0, 0, -1)).distance(target.normalize()))
                .isLessThan(1e-9);
        assertThat(orientation
                        .transform(new Vector3d(1, 0, 0))
                        .distance(target.cross(up).normalize()))
                .isLessThan(1e-9);
    }

    @Test
    void looksAlongItsUpVectorOrWithNone() {
        for (int i = 0; i < 6; i++) {
            Vector3d axis = new Vector3d().setComponent(i / 2, i % 2 == 0 ? 1 : -1);
            for (double length : new double[] {-1, 0, 1}) {
                Placement placement = new Placement().lookAt(axis, axis.mul(length, new Vector3d()));
                assertThat(placement.advance(0, 0, -1).position().distance(axis))
                        .isLessThan(1e-12);
            }
        }
    }

    @Test
    void lookingAtItselfChangesNothing() {
        Placement placement = new Placement().turnTo(1, 2, 3);
        Quaterniond before = new Quaterniond(placement.orientation());
        assertThat(placement.lookAt(new Vector3d(), new Vector3d(0, 1, 0)).orientation())
                .isEqualTo(before);
    }
}
