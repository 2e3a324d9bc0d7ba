package dev.kuiper.spatial.collision.internal.bodies;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.culling.Culler;

/**
 * Culls a compact {@link BodyTable}. A {@link Culler} tests every row of its table, so the bodies of one that has become mostly
 * empty are copied to a small table, a batch at a time.
 */
public final class BodyCuller {
    private static final int BATCH = 256;

    /** Copying a row costs about as much as testing so many. */
    private static final int COPY_COST = 8;

    private final BodyTable table;
    private final Culler ofTable;
    private final Spheres batch = new Spheres(BATCH);
    private final Culler ofBatch = Culler.simd(batch);
    private final int[] visible;

    /** It serves until the table grows. */
    public BodyCuller(BodyTable table) {
        this.table = table;
        ofTable = Culler.simd(table.spheres());
        visible = new int[Math.max(BATCH, table.spheres().count())];
    }

    /** Writes as many handles as fit, and returns how many it found. */
    public int cull(Frustum frustum, int mask, long[] bodies) {
        Spheres all = table.spheres();
        if (COPY_COST * table.count() + BATCH > all.count()) {
            return list(ofTable.cull(frustum, visible), 0, mask, bodies, 0);
        }
        int found = 0;
        for (int first = 0; first < table.count(); first += BATCH) {
            for (int row = first; row < Math.min(first + BATCH, table.count()); row++) {
                batch.set(row - first, all.x(row), all.y(row), all.z(row), all.radius(row));
            }
            found = list(ofBatch.cull(frustum, visible), first, mask, bodies, found);
        }
        return found;
    }

    /** Adds the bodies of so many visible rows, which count from {@code first}, to those found before. */
    private int list(int rows, int first, int mask, long[] bodies, int before) {
        int found = before;
        for (int i = 0; i < rows && first + visible[i] < table.count(); i++) {
            if ((table.layersAt(first + visible[i]) & mask) != 0) {
                if (found < bodies.length) {
                    bodies[found] = table.handleAt(first + visible[i]);
                }
                found++;
            }
        }
        return found;
    }
}
