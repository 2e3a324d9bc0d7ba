package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.collision.internal.capsule.CapsuleTriangle;
import org.joml.Vector3d;

/**
 * An upright capsule among meshes, which moves in straight lines and never enters them. It allocates nothing.
 *
 * <p>A move is stopped only by a triangle that would come inside the capsule's skin, and then backs off until it just
 * touches. So what the capsule rests on does not stop it, and neither do the edges between that surface's triangles.
 */
final class CapsuleBody {
    /** How deep a triangle may lie in the capsule, in radii. */
    static final double SKIN = 0.01;

    private static final double CORE = 1 - SKIN;

    /** Nearer than rounding can explain, in radii. */
    private static final double STUCK = CORE - 0.001;

    /** The farthest that a grazing move backs off, in radii. */
    private static final double MOST_RETREAT = 0.1;

    /** The height of the ball that feels the slope at a contact, in radii. */
    private static final double FEELER = 0.1;

    private static final int PUSHES = 16;
    private static final long NONE = -1;

    /** Where to look for room: up first, then to the sides and the upper corners. Under a floor there is no way back. */
    private static final int[][] WAYS_OUT = {
        {0, 1, 0},
        {1, 0, 0},
        {-1, 0, 0},
        {0, 0, 1},
        {0, 0, -1},
        {1, 0, 1},
        {-1, 0, 1},
        {1, 0, -1},
        {-1, 0, -1},
        {1, 1, 1},
        {-1, 1, 1},
        {1, 1, -1},
        {-1, 1, -1}
    };

    /** The lowest point. */
    final Vector3d position = new Vector3d();

    /** The unit direction from the last contact to the axis. */
    final Vector3d normal = new Vector3d();

    /** The last contact's point on the mesh. */
    final Vector3d contact = new Vector3d();

    private final double radius;
    private final double height;
    private final CapsuleTriangle pair = new CapsuleTriangle();
    private final TriangleVisitor sweeper = this::sweepAgainst;
    private final TriangleVisitor measurer = this::measureTo;

    // The query in progress: the axis's lower end, and then lengths in radii.
    private final Vector3d base = new Vector3d();
    private final Vector3d direction = new Vector3d();
    private final Vector3d nearestNormal = new Vector3d();
    private double axis;
    private double nearest;

    /** The nearest triangle's mesh and index, or {@link #NONE}. */
    private long nearestId;

    CapsuleBody(double radius, double height) {
        this.radius = radius;
        this.height = height;
    }

    /** Moves until something is in the way, and returns the share of the motion that it made: 1 only if nothing was. */
    double advance(PlacedMeshes meshes, double dx, double dy, double dz) {
        double length = Math.sqrt(dx * dx + dy * dy + dz * dz);
        if (length < 1e-12 * radius) {
            return 1;
        }
        base.set(position.x, position.y + radius, position.z);
        axis = height / radius - 2;
        direction.set(dx / length, dy / length, dz / length);
        nearest = length / radius;
        nearestId = NONE;
        meshes.forEachTriangle(
                position.x + Math.min(0, dx) - radius,
                position.y + Math.min(0, dy),
                position.z + Math.min(0, dz) - radius,
                position.x + Math.max(0, dx) + radius,
                position.y + Math.max(0, dy) + height,
                position.z + Math.max(0, dz) + radius,
                sweeper);
        double share = 1;
        if (nearestId != NONE) {
            double closing = -(normal.x * direction.x + normal.y * direction.y + normal.z * direction.z);
            double travel = nearest - Math.min(MOST_RETREAT, SKIN / closing);
            // What rests must keep its bits, and not creep by rounding.
            share = travel < 1e-6 ? 0 : travel * radius / length;
        }
        position.add(share * dx, share * dy, share * dz);
        return share;
    }

    private void sweepAgainst(int mesh, int triangle, double[] corners) {
        pair.set(corners, base.x, base.y, base.z, 1 / radius, axis);
        double travel = pair.sweep(direction.x, direction.y, direction.z, nearest, CORE);
        if (keepIfNearest(travel, mesh, triangle)) {
            normal.set(pair.normalX, pair.normalY, pair.normalZ);
            contact.set(
                    base.x + radius * (travel * direction.x - pair.distance * normal.x),
                    base.y + radius * (travel * direction.y - pair.distance * normal.y + pair.along),
                    base.z + radius * (travel * direction.z - pair.distance * normal.z));
        }
    }

    /**
     * Whether nothing rises from the last contact more steeply than a slope, given by its cosine. The normal alone cannot
     * tell the edge of a step from a steep face. A small ball that fits in that slope's cone above the contact can.
     */
    boolean isClearAboveContact(PlacedMeshes meshes, double cosine) {
        double lift = FEELER * radius;
        return clearance(meshes, contact.x, contact.y + lift, contact.z, 0, FEELER) >= FEELER * cosine;
    }

    /** Leaves any triangles that it overlaps, and says whether it moved. With no room within four heights, it stays. */
    boolean depenetrate(PlacedMeshes meshes) {
        double x = position.x;
        double y = position.y;
        double z = position.z;
        for (int push = 0; push < PUSHES; push++) {
            double room = clearanceOfPosition(meshes);
            if (room >= STUCK) {
                return push > 0;
            }
            // A tight fit leaves no room for the skin.
            double depth = radius * ((push < PUSHES / 2 ? 1 : CORE) - room);
            position.add(depth * nearestNormal.x, depth * nearestNormal.y, depth * nearestNormal.z);
        }
        // The pushes undo one another, as in a gap that is too narrow.
        for (double reach = radius / 8; reach <= 4 * height; reach *= 1.25) {
            for (int[] way : WAYS_OUT) {
                position.set(x + reach * way[0], y + reach * way[1], z + reach * way[2]);
                if (clearanceOfPosition(meshes) >= CORE) {
                    return true;
                }
            }
        }
        position.set(x, y, z);
        return false;
    }

    private double clearanceOfPosition(PlacedMeshes meshes) {
        return clearance(meshes, position.x, position.y + radius, position.z, height / radius - 2, CORE);
    }

    /** The distance from an upright segment to the nearest triangle, up to a limit. Lengths are in radii. */
    private double clearance(PlacedMeshes meshes, double x, double y, double z, double length, double limit) {
        base.set(x, y, z);
        axis = length;
        nearest = limit;
        nearestId = NONE;
        double reach = limit * radius;
        meshes.forEachTriangle(
                x - reach, y - reach, z - reach, x + reach, y + length * radius + reach, z + reach, measurer);
        return nearest;
    }

    private void measureTo(int mesh, int triangle, double[] corners) {
        pair.set(corners, base.x, base.y, base.z, 1 / radius, axis);
        pair.measure(0, 0, 0);
        if (keepIfNearest(pair.distance, mesh, triangle)) {
            nearestNormal.set(pair.normalX, pair.normalY, pair.normalZ);
        }
    }

    /** A tie goes to the lowest mesh and triangle, so that no path depends on how their trees were built. */
    private boolean keepIfNearest(double length, int mesh, int triangle) {
        long id = (long) mesh << Integer.SIZE | triangle;
        if (length < nearest || (length == nearest && id < nearestId)) {
            nearest = length;
            nearestId = id;
            return true;
        }
        return false;
    }
}
