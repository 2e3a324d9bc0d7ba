package dev.kuiper.spatial.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level of loose triangles, in metres, with brute-force answers that share no code with the controller. */
final class ObstacleCourse {
    static final double HALF = 9;
    static final double ROOF = 6;

    private final List<Vector3d[]> triangles = new ArrayList<>();

    /** A closed hall with something awkward in every part of it. */
    static ObstacleCourse hall() {
        ObstacleCourse hall = new ObstacleCourse().box(-HALF, 0, -HALF, HALF, ROOF, HALF);
        hall.stairs(-8, -8, -6, 10, 0.28, 0.18).box(-5.2, 1.7, -8, -3, 1.8, -6);
        hall.stairs(-8, -5, -3.5, 4, 0.4, 0.39);
        for (int i = 0; i < 4; i++) {
            hall.ramp(1, -8 + 1.5 * i, -6.5 + 1.5 * i, new double[] {20, 44, 47, 70}[i], 2);
        }
        // A V with steep sides, a funnel, and a gap on either side of the capsule's width.
        hall.quad(-8, 2, -1, -4, 2, -1, -4, 0.1, 0, -8, 0.6, 0).quad(-8, 2, 1, -4, 2, 1, -4, 0.1, 0, -8, 0.6, 0);
        hall.wall(0, 3, 6, 3.5, 3).wall(0, 4.4, 6, 3.5, 3);
        hall.box(-3, 0, -2, -2, 3, 0).box(-1.39, 0, -2, -0.5, 3, 0).box(0.08, 0, -2, 1, 3, 0);
        // Ceilings just above the head, just below it, and sloping to the floor.
        hall.box(-8, 1.82, 3, -6, 2, 5).box(-6, 1.7, 3, -4, 2, 5).quad(-8, 2.5, 6, -8, 2.5, 8, -2, 0, 8, -2, 0, 6);
        hall.wall(3, 0, 7, 1, 4).wall(-3, 2, -1, 4, 0.3).wall(7, 5, 7, 8, 0.6);
        SplittableRandom random = new SplittableRandom(5);
        for (int i = 0; i < 40; i++) {
            double[] corners = new double[9];
            double x = random.nextDouble(0, 6);
            double z = random.nextDouble(5.5, 8);
            for (int k = 0; k < 9; k += 3) {
                corners[k] = x + random.nextDouble(-0.6, 0.6);
                corners[k + 1] = random.nextDouble(-0.2, i % 4 == 0 ? 1.5 : 0.4);
                corners[k + 2] = z + random.nextDouble(-0.6, 0.6);
            }
            hall.triangle(corners);
        }
        // A line and a point.
        return hall.triangle(2, 0, 1.5, 2, 1, 1.5, 2, 3, 1.5).triangle(-2, 1, 1, -2, 1, 1, -2, 1, 1);
    }

    ObstacleCourse triangle(double... xyz) {
        triangles.add(IntStream.range(0, 3)
                .mapToObj(i -> new Vector3d((float) xyz[3 * i], (float) xyz[3 * i + 1], (float) xyz[3 * i + 2]))
                .toArray(Vector3d[]::new));
        return this;
    }

    ObstacleCourse quad(double... p) {
        return triangle(p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8])
                .triangle(p[0], p[1], p[2], p[6], p[7], p[8], p[9], p[10], p[11]);
    }

    ObstacleCourse floor() {
        return quad(-50, 0, -50, -50, 0, 50, 50, 0, 50, 50, 0, -50);
    }

    ObstacleCourse wall(double x0, double z0, double x1, double z1, double height) {
        return quad(x0, 0, z0, x1, 0, z1, x1, height, z1, x0, height, z0);
    }

    ObstacleCourse box(double x0, double y0, double z0, double x1, double y1, double z1) {
        quad(x0, y0, z0, x1, y0, z0, x1, y0, z1, x0, y0, z1).quad(x0, y1, z0, x1, y1, z0, x1, y1, z1, x0, y1, z1);
        quad(x0, y0, z0, x1, y0, z0, x1, y1, z0, x0, y1, z0).quad(x0, y0, z1, x1, y0, z1, x1, y1, z1, x0, y1, z1);
        return quad(x0, y0, z0, x0, y0, z1, x0, y1, z1, x0, y1, z0)
                .quad(x1, y0, z0, x1, y0, z1, x1, y1, z1, x1, y1, z0);
    }

    /** They rise along +X from {@code x}. */
    ObstacleCourse stairs(double x, double z0, double z1, int steps, double tread, double riser) {
        for (int i = 0; i < steps; i++) {
            box(x + i * tread, 0, z0, x + (i + 1) * tread, (i + 1) * riser, z1);
        }
        return this;
    }

    /** It rises along +X from {@code x}, to a landing 3 long. */
    ObstacleCourse ramp(double x, double z0, double z1, double degrees, double height) {
        double top = x + height / StrictMath.tan(Math.toRadians(degrees));
        return quad(x, 0, z0, x, 0, z1, top, height, z1, top, height, z0)
                .quad(top, height, z0, top, height, z1, top + 3, height, z1, top + 3, height, z0);
    }

    PlacedMeshes meshes() {
        return meshes(new Matrix4d());
    }

    PlacedMeshes meshes(Matrix4dc placed) {
        float[] xyz = new float[9 * triangles.size()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = (float) triangles.get(i / 9)[i / 3 % 3].get(i % 3);
        }
        TriangleTree tree =
                TriangleTree.of(xyz, IntStream.range(0, xyz.length / 3).toArray());
        return PlacedMeshes.of(List.of(tree), List.of(placed));
    }

    /** Whether a segment passes through a triangle. */
    boolean crosses(Vector3dc from, Vector3dc to) {
        return triangles.stream()
                .anyMatch(t -> Intersectiond.testLineSegmentTriangle(from, to, t[0], t[1], t[2], 1e-14));
    }

    /** The distance from an upright segment to the nearest triangle, up to a limit, by ternary search along it. */
    double clearance(Vector3dc low, double length, double limit) {
        double least = limit;
        Vector3d p = new Vector3d(low);
        for (Vector3d[] t : triangles) {
            if (isApart(t, low, length, least)) {
                continue;
            }
            double from = low.y();
            double to = from + length;
            while (to - from > 1e-4) {
                double third = (to - from) / 3;
                if (distance(p.setComponent(1, from + third), t) < distance(p.setComponent(1, to - third), t)) {
                    to -= third;
                } else {
                    from += third;
                }
            }
            least = Math.min(least, distance(p.setComponent(1, from), t));
        }
        return least;
    }

    private static boolean isApart(Vector3d[] t, Vector3dc low, double length, double gap) {
        for (int axis = 0; axis < 3; axis++) {
            double from = low.get(axis) - gap;
            double to = low.get(axis) + gap + (axis == 1 ? length : 0);
            double a = t[0].get(axis);
            double b = t[1].get(axis);
            double c = t[2].get(axis);
            if ((a < from && b < from && c < from) || (a > to && b > to && c > to)) {
                return true;
            }
        }
        return false;
    }

    private static double distance(Vector3d p, Vector3d[] t) {
        Vector3d closest = new Vector3d();
        Intersectiond.findClosestPointOnTriangle(
                t[0].x, t[0].y, t[0].z, t[1].x, t[1].y, t[1].z, t[2].x, t[2].y, t[2].z, p.x, p.y, p.z, closest);
        return closest.distance(p);
    }
}
