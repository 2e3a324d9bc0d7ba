package dev.kuiper.spatial.bounds;

import dev.kuiper.spatial.Scenery;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A volume with its plain twin: all within a radius of the hull of one corner or of eight. */
record Shape(Volume volume, List<Vector3d> corners, double radius) {
    /** Any kind of volume, of about a size and within a few sizes of a place. */
    static Shape near(Scenery scenery, Vector3d place, double size) {
        Vector3f at = new Vector3f(scenery.point(size).add(place));
        double reach = size * Math.pow(10, scenery.between(-1, 0.7));
        Vector3f half = new Vector3f(scenery.point(reach).absolute().add(new Vector3d(reach / 20)));
        switch (scenery.below(4)) {
            case 0 -> {
                return new Shape(new Sphere(at.x, at.y, at.z, half.x), List.of(new Vector3d(at)), half.x);
            }
            case 1 -> {
                Box box = new Box(
                        at.x - half.x, at.y - half.y, at.z - half.z, at.x + half.x, at.y + half.y, at.z + half.z);
                return of(box, i -> box.corner(i, new Vector3d()));
            }
            case 2 -> {
                Matrix4f matrix = new Matrix4f()
                        .translation(at)
                        .rotate(new Quaternionf(scenery.rotation()))
                        .scale(half);
                OrientedBox box = OrientedBox.of(new Box(-1, -1, -1, 1, 1, 1), matrix);
                return of(box, i -> box.corner(i, new Vector3d()));
            }
            default -> {
                Quaterniond turn = scenery.below(3) == 0 ? new Quaterniond() : scenery.rotation();
                double fov = scenery.between(0.3, 2.5);
                double slope = Math.tan(fov / 2);
                return of(
                        Frustum.perspective(new Vector3d(at), turn, fov, 1.5, reach / 10, 2 * reach),
                        i -> new Vector3d((i & 1) == 0 ? -1.5 * slope : 1.5 * slope, (i & 2) == 0 ? -slope : slope, -1)
                                .mul((i & 4) == 0 ? reach / 10 : 2 * reach)
                                .rotate(turn)
                                .add(at));
            }
        }
    }

    private static Shape of(Volume volume, IntFunction<Vector3d> corner) {
        return new Shape(volume, IntStream.range(0, 8).mapToObj(corner).toList(), 0);
    }

    /** Above 0 when the two are apart, and below when they overlap. */
    double gapTo(Shape other) {
        if (other.corners.size() == 1) {
            return distanceTo(other.corners.get(0)) - other.radius;
        }
        if (corners.size() == 1) {
            return other.gapTo(this);
        }
        List<Vector3d> axes = new ArrayList<>();
        List<Vector3d> edges = new ArrayList<>(edges());
        edges.addAll(other.edges());
        for (Vector3d a : edges) {
            edges.forEach(b -> axes.add(a.cross(b, new Vector3d())));
        }
        return axes.stream()
                .filter(axis -> axis.length() > 1e-6)
                .map(Vector3d::normalize)
                .mapToDouble(axis -> -extentAlong(axis) - other.extentAlong(axis.negate()))
                .max()
                .orElseThrow();
    }

    /** How far the other reaches out of this. It is below 0 when this contains it. */
    double overhangOf(Shape other) {
        return other.corners.stream().mapToDouble(this::distanceTo).max().orElseThrow() + other.radius;
    }

    /** The distance to the surface, negative inside. */
    double distanceTo(Vector3d point) {
        if (corners.size() == 1) {
            return point.distance(corners.get(0)) - radius;
        }
        double least = Double.POSITIVE_INFINITY;
        boolean inside = true;
        for (int face = 0; face < 6; face++) {
            int bit = 1 << (face / 2);
            int side = face % 2 * bit;
            List<Vector3d> quad = IntStream.range(0, 8)
                    .filter(i -> (i & bit) == side)
                    .mapToObj(i -> corners.get(i).sub(point, new Vector3d()))
                    .toList();
            for (int first = 0; first < 2; first++) {
                Vector3d nearest = new Vector3d();
                Intersectiond.findClosestPointOnTriangle(
                        quad.get(first), quad.get(first + 1), quad.get(first + 2), new Vector3d(), nearest);
                least = Math.min(least, nearest.length());
            }
            Vector3d normal = quad.get(1)
                    .sub(quad.get(0), new Vector3d())
                    .cross(quad.get(2).sub(quad.get(0), new Vector3d()));
            inside &=
                    normal.dot(quad.get(0)) * normal.dot(corners.get(side ^ bit).sub(corners.get(side), new Vector3d()))
                            < 0;
        }
        return inside ? -least : least;
    }

    double extentAlong(Vector3d direction) {
        double most = Double.NEGATIVE_INFINITY;
        for (Vector3d corner : corners) {
            most = Math.max(most, corner.dot(direction));
        }
        return most + radius;
    }

    /** The unit directions of the edges. Those along the first two axes are parallel in every kind of volume. */
    private List<Vector3d> edges() {
        return IntStream.of(1, 2, 4, 5, 6, 7)
                .mapToObj(i -> corners.get(i)
                        .sub(corners.get(i < 4 ? 0 : i - 4), new Vector3d())
                        .normalize())
                .toList();
    }
}
