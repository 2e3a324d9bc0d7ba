package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Ray;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Random triangles under a random affine map, with brute-force answers that share no code with the tree. */
final class Soup {
    final TriangleTree tree;
    final Matrix4d placed;
    private final Vector3d[] corners;

    Soup(Scenery scenery) {
        this(scenery, 30, false);
    }

    private Soup(Scenery scenery, int most, boolean awkward) {
        corners = new Vector3d[3 * (1 + scenery.below(most))];
        placed = new Matrix4d()
                .translate(scenery.point(1))
                .rotate(scenery.rotation())
                .scale(scenery.between(0.3, 2), scenery.between(-2, 2), scenery.between(0.3, 2))
                .rotate(scenery.rotation());
        if (awkward && scenery.below(3) == 0) {
            placed.scale(1, scenery.below(2) == 0 ? 0 : 1e-9, 1);
            placed.rotate(scenery.below(2) == 0 ? scenery.rotation() : new Quaterniond());
        }
        float[] xyz = new float[3 * corners.length];
        Vector3d center = new Vector3d();
        for (int i = 0; i < corners.length; i++) {
            center = i % 3 == 0 ? scenery.point(1) : center;
            Vector3d corner =
                    scenery.point(awkward && scenery.below(90) == 0 ? 5 : 0.4).add(center);
            boolean repeats = awkward && i % 3 > 0 && scenery.below(12) == 0;
            for (int axis = 0; axis < 3; axis++) {
                xyz[3 * i + axis] = repeats ? xyz[3 * i - 3 + axis] : (float) corner.get(axis);
            }
            corners[i] = placed.transformPosition(new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
        }
        tree = TriangleTree.of(xyz, IntStream.range(0, corners.length).toArray());
    }

    /** More triangles, some of them lines, points or giants, under a map that may flatten them. */
    static Soup awkward(Scenery scenery) {
        return new Soup(scenery, 150, true);
    }

    int triangles() {
        return corners.length / 3;
    }

    Vector3dc corner(int index) {
        return corners[index];
    }

    Vector3d normal(int triangle) {
        return edge(3 * triangle).cross(edge(3 * triangle + 1)).normalize();
    }

    double distanceTo(Vector3dc p) {
        return IntStream.range(0, triangles())
                .mapToDouble(triangle -> distanceTo(p, triangle))
                .min()
                .orElseThrow();
    }

    double distanceTo(Vector3dc p, int triangle) {
        int first = 3 * triangle;
        Vector3d nearest = new Vector3d();
        if (hasArea(triangle)) {
            Intersectiond.findClosestPointOnTriangle(
                    corners[first], corners[first + 1], corners[first + 2], p, nearest);
            return nearest.distance(p);
        }
        double least = corners[first].distance(p);
        for (int i = first; i < first + 3; i++) {
            double share = p.sub(corners[i], nearest).dot(edge(i)) / edge(i).lengthSquared();
            least = share > 0
                    ? Math.min(
                            least,
                            edge(i).mul(Math.min(1, share)).add(corners[i]).distance(p))
                    : least;
        }
        return least;
    }

    double distanceAlong(Ray ray) {
        return IntStream.range(0, triangles())
                .mapToDouble(triangle -> distanceAlong(ray, triangle))
                .min()
                .orElseThrow();
    }

    double distanceAlong(Ray ray, int triangle) {
        return pierced(3 * triangle, ray.origin(), ray.direction());
    }

    private boolean hasArea(int triangle) {
        int first = 3 * triangle;
        return !corners[first].equals(corners[first + 1]) && !corners[first + 1].equals(corners[first + 2]);
    }

    /** In general position, whether an edge of either passes through a face of the other. */
    boolean crosses(Soup other) {
        return IntStream.range(0, corners.length).anyMatch(i -> IntStream.range(0, other.corners.length)
                .anyMatch(j -> other.pierced(j, corners[i], edge(i)) <= 1
                        || pierced(i, other.corners[j], other.edge(j)) <= 1));
    }

    /** In general position, an edge passes through a face, or else a corner meets a face or an edge an edge. */
    double firstTime(Vector3dc motion, Soup other) {
        double first = Double.POSITIVE_INFINITY;
        Vector3d back = motion.negate(new Vector3d());
        for (int i = 0; i < corners.length; i++) {
            for (int j = 0; j < other.corners.length; j++) {
                if (other.pierced(j, corners[i], edge(i)) <= 1 || pierced(i, other.corners[j], other.edge(j)) <= 1) {
                    return 0;
                }
                first = Math.min(first, other.pierced(j, corners[i], motion));
                first = Math.min(first, pierced(i, other.corners[j], back));
                Vector3d s = solve(other.edge(j), edge(i).negate(), back, other.corners[j], corners[i]);
                if (s.x >= 0 && s.x <= 1 && s.y >= 0 && s.y <= 1 && s.z >= 0) {
                    first = Math.min(first, s.z);
                }
            }
        }
        return first;
    }

    /** When a moving point meets the triangle that starts at a corner, if one does. */
    private double pierced(int corner, Vector3dc from, Vector3dc by) {
        if (corner % 3 != 0 || !hasArea(corner / 3)) {
            return Double.POSITIVE_INFINITY;
        }
        Vector3d s = solve(edge(corner), edge(corner + 2).negate(), by.negate(new Vector3d()), corners[corner], from);
        return s.x >= 0 && s.y >= 0 && s.x + s.y <= 1 && s.z >= 0 ? s.z : Double.POSITIVE_INFINITY;
    }

    /** How much of each of three vectors leads from one point to another. */
    private static Vector3d solve(Vector3dc u, Vector3dc v, Vector3dc w, Vector3dc from, Vector3dc to) {
        return new Matrix3d(u, v, w).invert().transform(to.sub(from, new Vector3d()));
    }

    private Vector3d edge(int corner) {
        return corners[corner % 3 == 2 ? corner - 2 : corner + 1].sub(corners[corner], new Vector3d());
    }
}
