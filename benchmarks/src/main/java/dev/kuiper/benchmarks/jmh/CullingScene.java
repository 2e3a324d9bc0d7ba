package dev.kuiper.benchmarks.jmh;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.Placement;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector4d;

/** Spheres of radius 1 to 4, spread evenly through a cube, around a camera that turns one degree at a time. */
final class CullingScene {
    static final double FOV_Y = Math.PI / 3;
    static final double ASPECT = 16.0 / 9;
    static final double NEAR = 1;
    static final double FAR = 1000;

    /** A contestant may keep or drop a sphere that is this close to touching a plane. */
    static final double ROUNDING = 0.1;

    static final int MAX_COUNT = 1 << 24;

    private static final float HALF_SIDE = 1000;
    private static final int CURVE_BITS = 10;
    private static final Vector3dc EYE = new Vector3d();
    private static final List<Quaterniondc> HEADINGS = IntStream.range(0, 360)
            .<Quaterniondc>mapToObj(degrees ->
                    new Placement().turnTo(Math.toRadians(degrees), 0, 0).orientation())
            .toList();

    /** How the spheres lie in memory: at random, or along a Z curve, where neighbours get the same answer. */
    enum Order {
        SHUFFLED,
        SORTED;

        static Order parse(String name) {
            return switch (name.toLowerCase(Locale.ROOT)) {
                case "shuffled" -> SHUFFLED;
                case "sorted" -> SORTED;
                default -> throw new IllegalArgumentException("order must be shuffled or sorted, not '" + name + "'");
            };
        }
    }

    private final Spheres spheres;
    private int heading;

    CullingScene(int count, Order order) {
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

    static Frustum frustum(Quaterniondc orientation) {
        return Frustum.perspective(EYE, orientation, FOV_Y, ASPECT, NEAR, FAR);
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

    /** Turns the camera one degree further. */
    Quaterniondc turn() {
        heading = (heading + 1) % HEADINGS.size();
        return HEADINGS.get(heading);
    }

    /** Throws unless the contestant finds what a six-plane test in doubles finds, at headings all round. */
    void check(Contestant contestant) {
        int[] visible = new int[spheres.count()];
        for (int degrees = 0; degrees < HEADINGS.size(); degrees += 77) {
            int found = contestant.cull(HEADINGS.get(degrees), visible);
            BitSet kept = new BitSet();
            Arrays.stream(visible, 0, found).forEach(kept::set);
            if (kept.cardinality() != found || kept.length() > spheres.count()) {
                throw new IllegalStateException("At " + degrees + " degrees, ids are repeated or out of range");
            }
            Frustum frustum = frustum(HEADINGS.get(degrees));
            Vector4d[] planes = new Vector4d[Frustum.PLANES];
            Arrays.setAll(planes, index -> frustum.plane(index, new Vector4d()));
            for (int id = 0; id < spheres.count(); id++) {
                double depth = depth(planes, id);
                if (kept.get(id) ? depth < -ROUNDING : depth > ROUNDING) {
                    throw new IllegalStateException("At %s degrees, sphere %s reaches %s into the frustum but was %s"
                            .formatted(degrees, id, depth, kept.get(id) ? "kept" : "dropped"));
                }
            }
        }
    }

    /** How far a sphere reaches inside the plane that it is most nearly outside of. */
    private double depth(Vector4d[] planes, int id) {
        double depth = Double.POSITIVE_INFINITY;
        for (Vector4d plane : planes) {
            depth = Math.min(depth, plane.dot(spheres.x(id), spheres.y(id), spheres.z(id), 1));
        }
        return depth + spheres.radius(id);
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
