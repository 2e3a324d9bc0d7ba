package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.GROWTH;
import static dev.kuiper.spatial.collision.internal.pairs.PairSearch.share;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.Workers;
import java.util.Arrays;

/**
 * A Verlet list. Each sphere gets a copy that is inflated by a skin margin and stays put. For as long as every sphere
 * is inside its copy, only the pairs whose copies touch need testing. The first to leave makes the list be rebuilt.
 */
public final class VerletList {
    /** The margin covers so many steps of the fastest sphere. A wider one means rarer rebuilds and a longer list. */
    private static final int STEPS_OF_ROOM = 6;

    /** When a list does not last one step, so many steps search without one. */
    private static final int COOLDOWN_STEPS = 32;

    private final SphereArrays rows;
    private final int count;
    private final CollisionDomain domain;
    private final PairSearch search;
    private final int parts;
    private final SphereArrays inflated;
    private final PairList near;

    private final SeparationCache separations;

    /** The table as the last step left it, with each sphere's four numbers side by side. */
    private final float[] packed;

    private final Workers.Job inspectJob = (part, thread) -> inspect(part);
    private final Workers.Job testJob = (part, thread) -> test(part);

    // What each part found.
    private final double[] farthestSquared;
    private final double[] longestMoves;
    private final boolean[] escaped;
    private final PairList[] touching;

    /** Steps since the list was built, or 0 when there is none. */
    private int age;

    private float margin;
    private int cooldown;

    /** A list that reads {@code rows} as they change, and splits its work into {@code parts} parallel jobs. */
    public VerletList(SphereArrays rows, CollisionDomain domain, PairSearch search, int parts) {
        this.rows = rows;
        this.domain = domain;
        this.search = search;
        this.parts = parts;
        count = rows.xs.length;
        inflated = new SphereArrays(count);
        near = new PairList(count);
        packed = new float[Math.multiplyExact(4, count)];
        farthestSquared = new double[parts];
        separations = new SeparationCache(near, domain, packed, parts);
        longestMoves = new double[parts];
        escaped = new boolean[parts];
        touching = new PairList[parts];
        Arrays.setAll(touching, part -> new PairList(count));
    }

    /** Replaces the contents of a list with the pairs that touch now. */
    public void find(PairList pairs) {
        if (cooldown == 0) {
            refresh();
        }
        if (cooldown > 0) {
            cooldown--;
            search.find(rows, count, pairs);
            return;
        }
        Workers.SHARED.run(parts, testJob);
        pairs.size = 0;
        for (PairList part : touching) {
            pairs.addAll(part);
        }
    }

    /** Makes sure that every sphere is inside its inflated copy, or else begins a cooldown. */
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
            if (!separations.advance(longestMove)) {
                separations.reset(margin);
            }
            age = Math.min(age + 1, 1 << 30);
        } else if (age == 1 && margin > 0) {
            age = 0;
            cooldown = COOLDOWN_STEPS;
        } else {
            margin = age == 0 ? 0 : (float) (farthest / age * STEPS_OF_ROOM);
            inflate();
            search.find(inflated, count, near);
            separations.reset(margin);
            age = 1;
        }
    }

    private void inflate() {
        System.arraycopy(rows.xs, 0, inflated.xs, 0, count);
        System.arraycopy(rows.ys, 0, inflated.ys, 0, count);
        System.arraycopy(rows.zs, 0, inflated.zs, 0, count);
        for (int id = 0; id < count; id++) {
            // No radius is more than tripled, or a cluster of tiny spheres would list every pair in it.
            float radius = rows.radii[id];
            inflated.radii[id] = Math.min((radius + Math.min(margin, 2 * radius)) * (GROWTH * GROWTH), Spheres.LIMIT);
        }
    }

    /** Packs a share of the table, and measures it against the inflated copies and the last step. */
    private void inspect(int part) {
        long signs = 0;
        double farthest = 0;
        double longestSquared = 0;
        double radiusChange = 0;
        for (int id = share(count, part, parts), end = share(count, part + 1, parts); id < end; id++) {
            float x = rows.xs[id];
            float y = rows.ys[id];
            float z = rows.zs[id];
            float radius = rows.radii[id];
            double moved = domain.distanceSquared(packed[4 * id], packed[4 * id + 1], packed[4 * id + 2], x, y, z);
            if (moved > longestSquared) {
                longestSquared = moved;
            }
            if (radius != packed[4 * id + 3]) {
                radiusChange = Math.max(radiusChange, Math.abs((double) radius - packed[4 * id + 3]));
            }
            packed[4 * id] = x;
            packed[4 * id + 1] = y;
            packed[4 * id + 2] = z;
            packed[4 * id + 3] = radius;
            double squared = domain.distanceSquared(inflated.xs[id], inflated.ys[id], inflated.zs[id], x, y, z);
            // The growth keeps a sphere further inside than any test in doubles can be wrong.
            double room = inflated.radii[id] - (double) radius * GROWTH;
            signs |= Double.doubleToRawLongBits(room * Math.abs(room) - squared);
            if (squared > farthest) {
                farthest = squared;
            }
        }
        escaped[part] = signs < 0;
        farthestSquared[part] = farthest;
        longestMoves[part] = Math.sqrt(longestSquared) + radiusChange;
    }

    private void test(int part) {
        separations.keepTouching(
                part, share(near.size, part, parts), share(near.size, part + 1, parts), touching[part]);
    }
}
