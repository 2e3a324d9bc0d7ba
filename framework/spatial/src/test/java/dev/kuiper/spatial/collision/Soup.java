package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.Scenery;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Random triangles under a random affine map, with brute-force answers that share no code with the tree. */
final class Soup {
    final TriangleTree tree;
    final Matrix4d placed;
    private final Vector3d[] corners;

    Soup(Scenery scenery) {
        corners = new Vector3d[3 * (1 + scenery.below(30))];
        placed = new Matrix4d()
                .translate(scenery.point(1))
                .rotate(scenery.rotation())
                .scale(scenery.between(0.3, 2), scenery.between(-2, 2), scenery.between(0.3, 2))
                .rotate(scenery.rotation());
        float[] xyz = new float[3 * corners.length];
        Vector3d center = new Vector3d();
        for (int i = 0; i < corners.length; i++) {
            center = i % 3 == 0 ? scenery.point(1) : center;
            Vector3d corner = scenery.point(0.4).add(center);
            for (int axis = 0; axis < 3; axis++) {
                xyz[3 * i + axis] = (float) corner.get(axis);
            }
            corners[i] = placed.transformPosition(new Vector3d(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]));
        }
        tree = TriangleTree.of(xyz, IntStream.range(0, corners.length).toArray());
    }

    double distanceTo(Vector3dc p) {
        double least = Double.POSITIVE_INFINITY;
        Vector3d nearest = new Vector3d();
        for (int i = 0; i < corners.length; i += 3) {
            Intersectiond.findClosestPointOnTriangle(corners[i], corners[i + 1], corners[i + 2], p, nearest);
            least = Math.min(least, nearest.distance(p));
        }
        return least;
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
        if (corner % 3 != 0) {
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
