package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.collision.Lattice.GROWTH;
import static dev.kuiper.spatial.collision.PairSearch.share;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.Workers;
import java.util.Arrays;

/**
 * A Verlet list. Each sphere gets a shell, which is a slightly larger sphere that stays put. For as long as every sphere
 * is inside its shell, only the pairs whose shells touch need testing. The first to leave brings a new search.
 */
final class NearPairs {
    /** A shell leaves room for so many steps of the fastest sphere. More room means rarer searches and a longer list. */
    private static final int STEPS_OF_ROOM = 6;

    /** When shells do not last one step, so many steps go without them. */
    private static final int REST = 32;

    private final Rows rows;
    private final int count;
    private final Space space;
    private final PairSearch search;
    private final int parts;
    private final Rows shells;
    private final PairList near;

    private final Verdicts verdicts;

    /** The table as the last step left it, with each sphere's four numbers side by side. */
    private final float[] packed;

    private final Workers.Job inspectJob = (part, thread) -> inspect(part);
    private final Workers.Job testJob = (part, thread) -> test(part);

    // What each part found.
    private final double[] farthestSquared;
    private final double[] longestMoves;
    private final boolean[] escaped;
    private final PairList[] touching;

    /** Steps since the shells were placed, or 0 when there are none. */
    private int age;

    private float margin;
    private int resting;

    NearPairs(Rows rows, Space space, PairSearch search, int parts) {
        this.rows = rows;
        this.space = space;
        this.search = search;
        this.parts = parts;
        count = rows.xs.length;
        shells = new Rows(count);
        near = new PairList(count);
        packed = new float[Math.multiplyExact(4, count)];
        farthestSquared = new double[parts];
        verdicts = new Verdicts(near, space, packed, parts);
        longestMoves = new double[parts];
        escaped = new boolean[parts];
        touching = new PairList[parts];
        Arrays.setAll(touching, part -> new PairList(count));
    }

    /** Replaces the contents of a list with the pairs that touch now. */
    void find(PairList pairs) {
        if (resting == 0) {
            refresh();
        }
        if (resting > 0) {
            resting--;
            search.find(rows, pairs);
            return;
        }
        Workers.SHARED.run(parts, testJob);
        pairs.size = 0;
        for (PairList part : touching) {
            pairs.addAll(part);
        }
    }

    /** Makes sure that every sphere is in its shell, or else begins a rest. */
    private void refresh() {
        Workers.SHARED.run(parts, inspectJob);
        boolean stale = age == 0;
        double farthest = 0;
        double longestMove = 0;
        for (int part = 0; part < parts; part++) {
            stale |= escaped[part];
            farthest = Math.max(farthest, Math.sqrt(farthestSquared[part]));
            longestMove = Math.max(longestMove, longestMoves[part]);
        }
        if (!stale) {
            if (!verdicts.advance(longestMove)) {
                verdicts.reset(margin);
            }
            age = Math.min(age + 1, 1 << 30);
        } else if (age == 1 && margin > 0) {
            age = 0;
            resting = REST;
        } else {
            margin = age == 0 ? 0 : (float) (farthest / age * STEPS_OF_ROOM);
            placeShells();
            search.find(shells, near);
            verdicts.reset(margin);
            age = 1;
        }
    }

    private void placeShells() {
        System.arraycopy(rows.xs, 0, shells.xs, 0, count);
        System.arraycopy(rows.ys, 0, shells.ys, 0, count);
        System.arraycopy(rows.zs, 0, shells.zs, 0, count);
        for (int id = 0; id < count; id++) {
            // No shell is more than three times its sphere, or a clump of specks would list every pair in it.
            float radius = rows.radii[id];
            shells.radii[id] = Math.min((radius + Math.min(margin, 2 * radius)) * (GROWTH * GROWTH), Spheres.LIMIT);
        }
    }

    /** Packs a share of the table, and measures it against the shells and the last step. */
    private void inspect(int part) {
        long signs = 0;
        double farthest = 0;
        double longestSquared = 0;
        double swelling = 0;
        for (int id = share(count, part, parts), end = share(count, part + 1, parts); id < end; id++) {
            float x = rows.xs[id];
            float y = rows.ys[id];
            float z = rows.zs[id];
            float radius = rows.radii[id];
            double moved = space.distanceSquared(packed[4 * id], packed[4 * id + 1], packed[4 * id + 2], x, y, z);
            if (moved > longestSquared) {
                longestSquared = moved;
            }
            if (radius != packed[4 * id + 3]) {
                swelling = Math.max(swelling, Math.abs((double) radius - packed[4 * id + 3]));
            }
            packed[4 * id] = x;
            packed[4 * id + 1] = y;
            packed[4 * id + 2] = z;
            packed[4 * id + 3] = radius;
            double squared = space.distanceSquared(shells.xs[id], shells.ys[id], shells.zs[id], x, y, z);
            // The growth keeps a sphere further inside than any test in doubles can be wrong.
            double room = shells.radii[id] - (double) radius * GROWTH;
            signs |= Double.doubleToRawLongBits(room * Math.abs(room) - squared);
            if (squared > farthest) {
                farthest = squared;
            }
        }
        escaped[part] = signs < 0;
        farthestSquared[part] = farthest;
        longestMoves[part] = Math.sqrt(longestSquared) + swelling;
    }

    private void test(int part) {
        verdicts.keepTouching(part, share(near.size, part, parts), share(near.size, part + 1, parts), touching[part]);
    }
}
