package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.internal.QueryArguments;
import dev.kuiper.spatial.collision.internal.Vec3;
import dev.kuiper.spatial.collision.internal.bodies.BodyCuller;
import dev.kuiper.spatial.collision.internal.bodies.BodyTable;
import dev.kuiper.spatial.collision.internal.bodies.BodyTree;
import dev.kuiper.spatial.collision.internal.bodies.NearestSearch;
import dev.kuiper.spatial.collision.internal.bodies.OverlapSearch;
import dev.kuiper.spatial.collision.internal.bodies.PairTracker;
import dev.kuiper.spatial.collision.internal.bodies.PathSearch;
import dev.kuiper.spatial.culling.Culler;
import java.util.Optional;
import java.util.function.LongConsumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A set of spheres that come, move and go, in open space. It finds the pairs that touch, tells which began and ended, and
 * answers queries. There is no size to choose. Touching is a hit.
 *
 * <p>A body is known by a handle, which is never 0. Once the body is removed, every method but {@link #contains} refuses its
 * handle with an {@link IllegalArgumentException}. Queries see every change at once, and pairs at the next {@link #step}.
 *
 * <p>A body is in some of 32 layers, a bit each. A query finds those that are in a layer of its mask. Two bodies are a pair only
 * if each is in a layer of the other's mask.
 *
 * <p>Once its arrays have grown to fit the scene, only rays and sweeps allocate. Use it from one thread at a
 * time, also for queries. The same calls give the same answers on every machine, but for the near misses that {@link #cull} keeps.
 */
public final class Bodies {
    /** The mask that takes every layer. */
    public static final int ALL = -1;

    /** The bodies of so many pairs are fetched together. */
    private static final int BATCH = 256;

    private final BodyTable table = new BodyTable();
    private final PairTracker pairs = new PairTracker();
    private final BodyTree tree = new BodyTree(table);
    private final OverlapSearch overlaps = new OverlapSearch(tree);
    private final NearestSearch nearest = new NearestSearch(tree);
    private final PathSearch paths = new PathSearch(tree);

    // These read the table's spheres, and are made again when it has outgrown them.
    private @Nullable PairFinder finder;
    private @Nullable BodyCuller culler;

    /** An empty set. */
    public Bodies() {}

    /** Adds a body in the first layer that may touch any other, and returns its handle. */
    public long add(float x, float y, float z, float radius) {
        return add(x, y, z, radius, 1, ALL);
    }

    /** Adds a body, and returns its handle. It refuses the numbers that {@link Spheres#set} refuses. */
    public long add(float x, float y, float z, float radius, int layers, int mask) {
        Spheres before = table.spheres();
        long body = table.add(x, y, z, radius, layers, mask);
        if (table.spheres() != before) {
            finder = null;
            culler = null;
        }
        tree.changed(BodyTable.slotOf(body));
        return body;
    }

    /** Puts a body's centre somewhere else, near or far. */
    public void move(long body, float x, float y, float z) {
        int row = table.rowOf(body);
        table.place(row, x, y, z, table.spheres().radius(row));
        tree.changed(BodyTable.slotOf(body));
    }

    /** Changes a body's radius. */
    public void resize(long body, float radius) {
        int row = table.rowOf(body);
        table.place(row, x(body), y(body), z(body), radius);
        tree.changed(BodyTable.slotOf(body));
    }

    /** Changes the layers that a body is in, and those that it may touch. */
    public void filter(long body, int layers, int mask) {
        table.filter(table.rowOf(body), layers, mask);
        tree.changed(BodyTable.slotOf(body));
    }

    /** Removes a body. Its pairs stay listed until the next step, which lists them as ended. */
    public void remove(long body) {
        table.remove(body);
        tree.changed(BodyTable.slotOf(body));
    }

    /** Whether a handle is that of a body in this set. */
    public boolean contains(long body) {
        return table.contains(body);
    }

    /** How many bodies there are. */
    public int count() {
        return table.count();
    }

    /**
     * A number to index your own arrays with. It is a body's for life, goes to a later body after that, and is below the most
     * bodies that there have been at once.
     */
    public int index(long body) {
        table.rowOf(body);
        return BodyTable.slotOf(body);
    }

    /** The x of a body's centre. */
    public float x(long body) {
        return table.spheres().x(table.rowOf(body));
    }

    /** The y of a body's centre. */
    public float y(long body) {
        return table.spheres().y(table.rowOf(body));
    }

    /** The z of a body's centre. */
    public float z(long body) {
        return table.spheres().z(table.rowOf(body));
    }

    /** A body's radius. */
    public float radius(long body) {
        return table.spheres().radius(table.rowOf(body));
    }

    /** Gives every body's handle, in ascending order. The action may change the set, and may then meet a body that it has added. */
    public void forEach(LongConsumer action) {
        for (int slot = table.nextTaken(0), end = table.slots(); slot < end; slot = table.nextTaken(slot + 1)) {
            action.accept(table.handleIn(slot));
        }
    }

    /** Finds the pairs as the bodies are now. Two that have crossed since the last step miss each other, so {@link #sweep} fast ones. */
    public void step() {
        table.compact();
        if (finder == null) {
            finder = PairFinder.of(table.spheres());
        }
        pairs.begin();
        for (int from = 0, found = finder.find(table.count()); from < found; from += BATCH) {
            int end = Math.min(found, from + BATCH);
            for (int pair = from; pair < end; pair++) {
                table.prefetch(finder.second(pair));
            }
            for (int pair = from; pair < end; pair++) {
                pairs.offer(table, finder.first(pair), finder.second(pair));
            }
        }
        pairs.finish(table.slots());
    }

    /** The pairs that touched at the last step. Each step updates this list. */
    public BodyPairs touching() {
        return pairs.touching;
    }

    /** The pairs that touched at the last step, and not at the one before. */
    public BodyPairs began() {
        return pairs.began;
    }

    /** The pairs that touched at the step before the last, and not at the last. A body in one may have been removed. */
    public BodyPairs ended() {
        return pairs.ended;
    }

    /**
     * Finds the bodies that touch a sphere, and returns how many there are.
     *
     * @param bodies receives their handles, in no particular order. When it is too short it is filled, and the count is still whole.
     */
    public int overlapping(double x, double y, double z, float radius, int mask, long[] bodies) {
        return overlaps.find(x, y, z, QueryArguments.sphere(x, y, z, radius), mask, bodies);
    }

    /**
     * Fills an array with the bodies whose surfaces are nearest to a point, nearest first, and returns how many there were to
     * give. A body that holds the point is at distance 0. A tie goes to the lower handle.
     */
    public int nearest(double x, double y, double z, int mask, long[] bodies) {
        QueryArguments.sphere(x, y, z, 0);
        return nearest.find(x, y, z, mask, bodies, Math.min(bodies.length, count()));
    }

    /**
     * The first body that a ray touches. The hit's time is its distance from the origin.
     *
     * @param direction of any length but 0
     * @param range how far to look, up to infinity
     */
    public Optional<BodyHit> castRay(Vector3dc origin, Vector3dc direction, double range, int mask) {
        return paths.find(
                Vec3.finite("origin", origin),
                QueryArguments.direction(direction),
                QueryArguments.range(range),
                0,
                mask);
    }

    /** The first body that a sphere touches on its way from {@code from} to {@code from + motion}. */
    public Optional<BodyHit> sweep(Vector3dc from, Vector3dc motion, float radius, int mask) {
        return paths.find(
                Vec3.finite("start", from),
                QueryArguments.motion(motion),
                1,
                QueryArguments.distance("radius", radius),
                mask);
    }

    /**
     * Finds the bodies that may be in a frustum, as a {@link Culler} does, and returns how many there are.
     *
     * @param bodies receives their handles, in no particular order. When it is too short it is filled, and the count is still whole.
     */
    public int cull(Frustum frustum, int mask, long[] bodies) {
        table.compact();
        if (culler == null) {
            culler = new BodyCuller(table);
        }
        return culler.cull(frustum, mask, bodies);
    }
}
