package dev.kuiper.spatial.culling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.joml.Matrix4d;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector4d;

/** Tells what triangles cover by clipping polygons in doubles, with no samples. */
final class OcclusionOracle {
    /** The share of a rectangle that rounding may leave between two triangles. */
    private static final double CRUMB = 1e-9;

    private final List<List<Vector4d>> triangles = new ArrayList<>();

    /** Adds the triangles that face the eye: a point in the mesh's space, or with w = 0 a direction. */
    void draw(float[] xyz, int[] indices, boolean twoSided, Matrix4fc toClip, Vector4d eye) {
        Matrix4d matrix = new Matrix4d(toClip).assume(0);
        for (int i = 0; i < indices.length; i += 3) {
            List<Vector3d> corners = List.of(indices[i], indices[i + 1], indices[i + 2]).stream()
                    .map(v -> new Vector3d(xyz[3 * v], xyz[3 * v + 1], xyz[3 * v + 2]))
                    .toList();
            Vector3d a = corners.get(0);
            Vector3d normal = new Vector3d(corners.get(1)).sub(a).cross(new Vector3d(corners.get(2)).sub(a));
            if (twoSided || normal.dot(eye.x, eye.y, eye.z) > normal.dot(a) * eye.w) {
                List<Vector4d> inClip = corners.stream()
                        .map(p -> matrix.transform(new Vector4d(p, 1)))
                        .toList();
                triangles.add(clip(inClip, p -> p.w - p.z));
            }
        }
    }

    /** Whether every point of a rectangle of x/w and y/w has a triangle at a depth or nearer. */
    boolean covers(double left, double top, double right, double bottom, double depth) {
        List<Vector4d> rectangle = List.of(
                new Vector4d(left, top, 0, 1),
                new Vector4d(right, top, 0, 1),
                new Vector4d(right, bottom, 0, 1),
                new Vector4d(left, bottom, 0, 1));
        double crumb = CRUMB * area(rectangle);
        List<List<Vector4d>> open = List.of(rectangle);
        for (List<Vector4d> triangle : triangles) {
            List<Vector4d> cover = clip(triangle, p -> p.z - depth * p.w).stream()
                    .map(p -> new Vector4d(p).div(p.w))
                    .toList();
            if (Math.abs(area(cover)) > crumb) {
                open = open.stream()
                        .flatMap(part -> subtract(part, cover).stream())
                        .filter(part -> area(part) > crumb)
                        .toList();
            }
        }
        return open.isEmpty();
    }

    private static List<List<Vector4d>> subtract(List<Vector4d> part, List<Vector4d> cover) {
        double turn = Math.signum(area(cover));
        List<List<Vector4d>> outside = new ArrayList<>();
        List<Vector4d> rest = part;
        for (int i = 0; i < cover.size(); i++) {
            Vector4d a = cover.get(i);
            Vector4d b = cover.get((i + 1) % cover.size());
            if (a.distance(b) > 1e-12) {
                outside.add(clip(rest, p -> -turn * cross(a, b, p)));
                rest = clip(rest, p -> turn * cross(a, b, p));
            }
        }
        return rest.isEmpty() ? List.of(part) : outside;
    }

    private static List<Vector4d> clip(List<Vector4d> polygon, ToDoubleFunction<Vector4d> inside) {
        List<Vector4d> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vector4d a = polygon.get(i);
            Vector4d b = polygon.get((i + 1) % polygon.size());
            double atA = inside.applyAsDouble(a);
            double atB = inside.applyAsDouble(b);
            if (atA >= 0) {
                kept.add(a);
            }
            if ((atA >= 0) != (atB >= 0)) {
                kept.add(a.lerp(b, atA / (atA - atB), new Vector4d()));
            }
        }
        return kept;
    }

    private static double area(List<Vector4d> polygon) {
        double twice = 0;
        for (int i = 2; i < polygon.size(); i++) {
            twice += cross(polygon.get(0), polygon.get(i - 1), polygon.get(i));
        }
        return twice / 2;
    }

    private static double cross(Vector4d a, Vector4d b, Vector4d p) {
        return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    }
}
