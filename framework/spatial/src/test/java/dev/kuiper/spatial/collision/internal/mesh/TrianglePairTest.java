package dev.kuiper.spatial.collision.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/**
 * Triangles on a tiny lattice are mostly coplanar, degenerate or just touching. Two touch when the differences of their
 * corners surround the origin, which small whole numbers decide exactly.
 */
class TrianglePairTest {
    private static final int[] ONE_TRIANGLE = {0, 1, 2};

    @Property(seed = "1", tries = 5000)
    void agreesWithExactArithmeticInAnyFrame(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        int dimensions = 1 + scenery.below(3);
        Triangle a = triangle(scenery, dimensions);
        Triangle b = triangle(scenery, dimensions);
        Vec3 motion = scenery.below(3) == 0 ? point(scenery, 3).minus(point(scenery, 3)) : Vec3.ZERO;
        Matrix4d frame = scenery.below(2) == 0
                ? new Matrix4d()
                : new Matrix4d().rotate(scenery.rotation()).scale(scenery.scale());
        Vector3d placedMotion = frame.transformDirection(motion.toJoml(), new Vector3d());

        Optional<Touch> touch = tree(a).sweep(frame, placedMotion, tree(b), frame);

        assertThat(touch.isPresent()).isEqualTo(touch(a, motion, b));
        touch.ifPresent(found -> {
            Vec3 point = Vec3.finite("point", frame.invert().transformPosition(found.point(), new Vector3d()));
            Triangle moved = a.movedBy(motion.times(found.time()));
            assertThat(found.time() == 0).isEqualTo(touch(a, Vec3.ZERO, b));
            assertThat(moved.nearestTo(point).minus(point).manhattanLength()).isLessThan(1e-9);
            assertThat(b.nearestTo(point).minus(point).manhattanLength()).isLessThan(1e-9);
            assertThat(found.normal().length()).isBetween(1 - 1e-12, 1 + 1e-12);
            assertThat(found.time() == 0 || found.normal().dot(placedMotion) < 0)
                    .isTrue();
        });
    }

    private static boolean touch(Triangle a, Vec3 motion, Triangle b) {
        List<Vec3> differences = new ArrayList<>();
        for (int i = 0; i < 9; i++) {
            Vec3 difference = a.corner(i / 3).minus(b.corner(i % 3));
            differences.addAll(List.of(difference, difference.plus(motion)));
        }
        List<Vec3> points = differences.stream().distinct().toList();
        for (int i = 0; i < points.size(); i++) {
            for (int j = i; j < points.size(); j++) {
                for (int k = j; k < points.size(); k++) {
                    if (separates(nearestOnSpan(points.get(i), points.get(j), points.get(k)), points)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** The hull's nearest point to the origin is the nearest of some corner, line or plane. This is a multiple of it. */
    private static Vec3 nearestOnSpan(Vec3 p, Vec3 q, Vec3 r) {
        Vec3 normal = q.minus(p).cross(r.minus(p));
        Vec3 line = r.minus(p);
        return normal.lengthSquared() > 0
                ? normal.times(normal.dot(p))
                : line.lengthSquared() > 0 ? line.cross(p).cross(line) : p;
    }

    private static boolean separates(Vec3 direction, List<Vec3> points) {
        for (Vec3 point : points) {
            if (point.dot(direction) <= 0) {
                return false;
            }
        }
        return true;
    }

    private static Triangle triangle(Scenery scenery, int dimensions) {
        Vec3 a = point(scenery, dimensions);
        Vec3 b = scenery.below(5) == 0 ? a : point(scenery, dimensions);
        return new Triangle(a, b, scenery.below(5) == 0 ? b : point(scenery, dimensions));
    }

    private static Vec3 point(Scenery scenery, int dimensions) {
        return new Vec3(scenery.below(5), dimensions > 1 ? scenery.below(4) : 0, dimensions > 2 ? scenery.below(3) : 0);
    }

    private static TriangleTree tree(Triangle triangle) {
        float[] xyz = new float[9];
        for (int i = 0; i < 9; i++) {
            xyz[i] = (float) triangle.corner(i / 3).get(i % 3);
        }
        return TriangleTree.of(xyz, ONE_TRIANGLE);
    }
}
