package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.spatial.bounds.Boxes;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.joml.Vector4d;

/** Spheres of radius 1 to 4, or the cubes around them, spread evenly through a cube, and the poses of a camera. */
public final class CullingScene {
    /** A culler may keep or drop an object that is this close to touching a plane. */
    static final double ROUNDING = 0.1;

    public static final int MAX_COUNT = 1 << 24;

    private static final float HALF_SIDE = 1000;
    private static final int CURVE_BITS = 10;

    enum Shape {
        SPHERES,
        BOXES
    }

    /** How the spheres lie in memory: at random, or along a Z curve, where neighbours get the same answer. */
    public enum Order {
        SHUFFLED,
        SORTED;

        /** Reads a value of the parameter {@code order}, or throws an {@link IllegalArgumentException}. */
        public static Order parse(String name) {
            return switch (name.toLowerCase(Locale.ROOT)) {
                case "shuffled" -> SHUFFLED;
                case "sorted" -> SORTED;
                default -> throw new IllegalArgumentException("order must be shuffled or sorted, not '" + name + "'");
            };
        }
    }

    private final Spheres spheres;
    private final Shape shape;
    private final List<CameraPose> poses;
    private int pose;

    CullingScene(int count, Order order, CameraPose.View view, Shape shape) {
        this.shape = shape;
        poses = view.poses();
        SplittableRandom random = new SplittableRandom(1);
        Spheres scattered = new Spheres(count);
        for (int id = 0; id < count; id++) {
            scattered.set(
                    id,
                    random.nextFloat(-HALF_SIDE, HALF_SIDE),
                    random.nextFloat(-HALF_SIDE, HALF_SIDE),
                    random.nextFloat(-HALF_SIDE, HALF_SIDE),
                    random.nextFloat(1, 4));
        }
        spheres = order == Order.SORTED ? alongZCurve(scattered) : scattered;
    }

    List<CameraPose> poses() {
        return poses;
    }

    boolean hasBoxes() {
        return shape == Shape.BOXES;
    }

    /** A new table of the cubes around the spheres. */
    Boxes boxes() {
        Boxes boxes = new Boxes(spheres.count());
        for (int id = 0; id < boxes.count(); id++) {
            float x = spheres.x(id);
            float y = spheres.y(id);
            float z = spheres.z(id);
            float r = spheres.radius(id);
            boxes.set(id, x - r, y - r, z - r, x + r, y + r, z + r);
        }
        return boxes;
    }

    Spheres spheres() {
        return spheres;
    }

    /** The radii as they were given, for the peers. */
    float[] radii() {
        float[] radii = new float[spheres.count()];
        for (int id = 0; id < radii.length; id++) {
            radii[id] = spheres.radius(id);
        }
        return radii;
    }

    int nextPose() {
        pose = pose + 1 < poses.size() ? pose + 1 : 0;
        return pose;
    }

    /** Throws unless the culler finds what a six-plane test in doubles finds, in five poses. */
    void check(SceneCuller culler) {
        int[] visible = new int[spheres.count()];
        for (int sample = 0; sample < poses.size(); sample += 77) {
            int found = culler.cull(sample, visible);
            BitSet kept = new BitSet();
            Arrays.stream(visible, 0, found).forEach(kept::set);
            if (kept.cardinality() != found || kept.length() > spheres.count()) {
                throw new IllegalStateException("In pose " + sample + ", ids are repeated or out of range");
            }
            Frustum frustum = poses.get(sample).frustum();
            Vector4d[] planes = new Vector4d[Frustum.PLANES];
            Arrays.setAll(planes, index -> frustum.plane(index, new Vector4d()));
            for (int id = 0; id < spheres.count(); id++) {
                double depth = depth(planes, id);
                if (kept.get(id) ? depth < -ROUNDING : depth > ROUNDING) {
                    throw new IllegalStateException("In pose %s, object %s reaches %s into the frustum but was %s"
                            .formatted(sample, id, depth, kept.get(id) ? "kept" : "dropped"));
                }
            }
        }
    }

    /** How far an object reaches inside the plane that it is most nearly outside of. */
    private double depth(Vector4d[] planes, int id) {
        double depth = Double.POSITIVE_INFINITY;
        for (Vector4d plane : planes) {
            double reach = hasBoxes() ? Math.abs(plane.x) + Math.abs(plane.y) + Math.abs(plane.z) : 1;
            depth = Math.min(
                    depth, plane.dot(spheres.x(id), spheres.y(id), spheres.z(id), 1) + reach * spheres.radius(id));
        }
        return depth;
    }

    private static Spheres alongZCurve(Spheres spheres) {
        long[] placesAndIds = new long[spheres.count()];
        Arrays.setAll(
                placesAndIds,
                id -> ((spread(spheres.x(id)) | (spread(spheres.y(id)) << 1) | (spread(spheres.z(id)) << 2)) << 32)
                        | id);
        Arrays.sort(placesAndIds);
        Spheres sorted = new Spheres(spheres.count());
        for (int rank = 0; rank < placesAndIds.length; rank++) {
            int id = (int) placesAndIds[rank];
            sorted.set(rank, spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id));
        }
        return sorted;
    }

    /** A coordinate's cell, with two zero bits after each of its own. */
    private static long spread(double coordinate) {
        long cell = (long) ((coordinate + HALF_SIDE) / (2 * HALF_SIDE) * (1 << CURVE_BITS));
        long spread = 0;
        for (int bit = 0; bit < CURVE_BITS; bit++) {
            spread |= ((cell >> bit) & 1) << (3 * bit);
        }
        return spread;
    }
}
