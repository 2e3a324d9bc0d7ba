package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.OrientedBox;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SweepTest {
    @Property(seed = "1", tries = 3000)
    void stopsWhereTheGapFirstCloses(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Vector3d start = scenery.point(6);
        Vector3d motion = scenery.point(3).sub(start).mul(scenery.between(0, 3));
        if (scenery.below(4) == 0) {
            motion.setComponent(scenery.below(3), 0);
        }
        double radius = scenery.between(0.01, 2);
        Sweep sweep = new Sweep(start, radius, motion);
        Box box = box(scenery, 3);
        OrientedBox turned = OrientedBox.of(box, new Matrix4f().rotation(new Quaternionf(scenery.rotation())));

        check(sweep.against(box), start, motion, radius, p -> box.closestPoint(p.x, p.y, p.z, new Vector3d()));
        check(sweep.against(turned), start, motion, radius, p -> turned.closestPoint(p.x, p.y, p.z, new Vector3d()));
        check(sweep.against(new Sphere(1, 0, 0, 1)), start, motion, radius + 1, p -> new Vector3d(1, 0, 0));
    }

    @Property(seed = "2", tries = 100)
    void aSlidingSphereNeverEntersAWall(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        List<Box> walls = new ArrayList<>();
        Vector3d position = new Vector3d();
        while (walls.size() < 20) {
            Box wall = box(scenery, 5);
            if (!wall.intersects(new Sphere(0, 0, 0, 0.5f))) {
                walls.add(wall);
            }
        }
        for (int step = 0; step < 300; step++) {
            Vector3d motion = scenery.point(2).sub(position).mul(scenery.between(0, 1));
            Vector3d before = new Vector3d(position);
            new Sweep(position, 0.5, motion).slide(walls, position);
            assertThat(position.distance(before)).isLessThanOrEqualTo(motion.length() + 1e-12);
            assertThat(walls.stream()
                            .mapToDouble(wall -> gap(wall, position))
                            .min()
                            .orElseThrow())
                    .isGreaterThanOrEqualTo(0.5);
        }
    }

    @Test
    void slidesOverTheSeamsOfWallsAndFloorsAtFullSpeedAndStopsInACorner() {
        List<Box> walls = new ArrayList<>(List.of(new Box(20, 0, -5, 21, 2, 5)));
        for (int x = -1; x < 21; x++) {
            walls.add(new Box(x, 0, 1, x + 1, 2, 2));
            walls.add(new Box(x, -1, -5, x + 1, 0, 5));
        }
        Vector3d position = new Vector3d(0, 0.5, 0);
        for (int step = 1; step <= 300; step++) {
            new Sweep(position, 0.5, new Vector3d(0.1, 0, 0.1)).slide(walls, position);
            assertThat(position.distance(Math.min(19.5, 0.1 * step), 0.5, Math.min(0.5, 0.1 * step)))
                    .isLessThan(1e-5);
        }
    }

    @Test
    void aFastPointHitsAFlatWall() {
        Contact contact = new Sweep(new Vector3d(-1e6, 0.3, 0.1), 0, new Vector3d(3e6, 0.1, 0.2))
                .against(new Box(0, -1, -1, 0, 1, 1))
                .orElseThrow();
        assertThat(contact.time()).isCloseTo(1 / 3.0, within(1e-12));
        assertThat(contact.normal().distance(-1, 0, 0)).isLessThan(1e-12);
    }

    @Test
    void aSphereInAWallMayLeaveButGoesNoDeeper() {
        List<Box> wall = List.of(new Box(0, -9, -9, 4, 9, 9));
        Vector3d start = new Vector3d(0.5, 0, 0);
        assertThat(new Sweep(start, 1, new Vector3d(1, 1, 0)).slide(wall, new Vector3d()))
                .isEqualTo(new Vector3d(0.5, 1, 0));
        assertThat(new Sweep(start, 1, new Vector3d(-3, 0, 0)).slide(wall, new Vector3d()))
                .isEqualTo(new Vector3d(-2.5, 0, 0));
    }

    @Test
    void touchingIsAHitAndEmptyVolumesAreNot() {
        Sweep sweep = new Sweep(new Vector3d(), 1, new Vector3d(4, 0, 0));
        assertThat(sweep.against(new Box(5, -1, -1, 6, 1, 1)).orElseThrow().time())
                .isEqualTo(1);
        assertThat(sweep.against(new Sphere(2, 2, 0, 1)).orElseThrow().time()).isEqualTo(0.5);
        assertThat(sweep.against(Box.EMPTY)).isEmpty();
        assertThat(sweep.against(Sphere.EMPTY)).isEmpty();
        assertThat(sweep.against(OrientedBox.EMPTY)).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> new Sweep(new Vector3d(), -1, new Vector3d()));
    }

    private static void check(
            Optional<Contact> contact,
            Vector3d start,
            Vector3d motion,
            double radius,
            UnaryOperator<Vector3d> nearest) {
        double end = contact.map(Contact::time).orElse(1.0);
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i <= 100; i++) {
            Vector3d point = new Vector3d(start).fma(end * i / 100, motion);
            least = Math.min(least, point.distance(nearest.apply(point)));
        }
        if (contact.isEmpty()) {
            assertThat(least).isGreaterThan(radius);
        } else if (end == 0) {
            assertThat(least).isLessThanOrEqualTo(radius);
        } else {
            Vector3d point = new Vector3d(start).fma(end, motion);
            assertThat(least).isCloseTo(radius, within(1e-9));
            assertThat(point.sub(nearest.apply(point))
                            .div(radius)
                            .distance(contact.get().normal()))
                    .isLessThan(1e-9);
        }
    }

    private static double gap(Box box, Vector3d point) {
        return box.closestPoint(point.x, point.y, point.z, new Vector3d()).distance(point);
    }

    private static Box box(Scenery scenery, double reach) {
        Vector3d a = scenery.point(reach);
        Vector3d b = scenery.point(reach);
        return Box.between((float) a.x, (float) a.y, (float) a.z, (float) b.x, (float) b.y, (float) b.z);
    }
}
