package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.internal.Vec3;
import dev.kuiper.spatial.collision.internal.grid.CellIndex;
import dev.kuiper.spatial.collision.internal.grid.GridTraversal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.joml.Vector3dc;

/**
 * Spheres filed by their centres in a cube of cells, to find those that a sphere, a moving sphere or a ray touches. In
 * a {@link #wrapping} grid each sphere has an image in every period. Touching is a hit.
 *
 * <p>Queries read the table itself. After changing it call {@link #refile}, unless {@link #allowDrift} covers the
 * change. Several threads may query at once, while nothing changes the table or the grid.
 */
public final class Grid {
    /** The most cells along a side. */
    private static final int MAX_CELLS_PER_SIDE = 512;

    private static final int[] NO_IDS = {};

    private final CellIndex index;
    private final boolean wraps;
    private float drift;

    private Grid(Spheres spheres, float cellSize, int cellsPerSide, boolean wraps) {
        if (!(cellSize > 0 && Float.isFinite(cellSize))) {
            throw new IllegalArgumentException("The cell size must be finite and above 0, not " + cellSize);
        }
        if (cellsPerSide < 1 || cellsPerSide > MAX_CELLS_PER_SIDE) {
            throw new IllegalArgumentException(
                    "A grid has 1 to " + MAX_CELLS_PER_SIDE + " cells a side, not " + cellsPerSide);
        }
        index = new CellIndex(spheres, cellSize, cellsPerSide);
        this.wraps = wraps;
    }

    /**
     * Files a table in a grid whose period is {@code cellSize * cellsPerSide}. Centres may lie in any period, and
     * spheres may be larger than a cell.
     *
     * @param cellsPerSide from 1 to 512. The grid takes four bytes a cell and eight a sphere.
     */
    public static Grid wrapping(Spheres spheres, float cellSize, int cellsPerSide) {
        return new Grid(spheres, cellSize, cellsPerSide, true);
    }

    /**
     * Files a table in a grid that does not wrap: each sphere is only where the table says, which may be anywhere.
     * Places that are {@code cellSize * cellsPerSide} apart share a cell, which costs time and changes no answer.
     */
    public static Grid unbounded(Spheres spheres, float cellSize, int cellsPerSide) {
        return new Grid(spheres, cellSize, cellsPerSide, false);
    }

    /** Files the table again as it is now. It allocates nothing. */
    public void refile() {
        index.refile();
    }

    /**
     * Widens every later search, so that it stays right while no centre is further than {@code distance} from where it
     * was last filed, and no radius has grown. In a wrapping grid the distance is measured across the seams. It starts
     * at 0, and outlasts {@link #refile}.
     */
    public void allowDrift(float distance) {
        drift = checked("drift", distance);
    }

    /**
     * Finds the spheres that touch the given one, each once, and returns how many there are. It allocates nothing.
     *
     * @param ids receives their ids from its start, in no particular order. When it is too short it is filled, and the count is still whole.
     */
    public int hits(double x, double y, double z, float radius, int[] ids) {
        return search(x, y, z, radius, ids, Integer.MAX_VALUE);
    }

    /** Whether any sphere touches the given one. It allocates nothing. */
    public boolean hitsAny(double x, double y, double z, float radius) {
        return search(x, y, z, radius, NO_IDS, 1) > 0;
    }

    /**
     * Finds the spheres that one touches on its way from {@code from} to {@code from + motion}, each once, and returns
     * how many there are. A path through a wrapping grid crosses at most 2^24 cells.
     *
     * @param ids receives their ids in ascending order. When it is too short it gets the lowest, and the count is still
     *     whole.
     */
    public int hitsAlong(Vector3dc from, Vector3dc motion, float radius, int[] ids) {
        GridTraversal walk = walk(from, motion, radius);
        if (!walk.mayRepeat()) {
            int[] found = {0};
            walk.forEach(id -> found[0] = append(id, ids, found[0]));
            if (found[0] <= ids.length) {
                Arrays.sort(ids, 0, found[0]);
                return found[0];
            }
        }
        BitSet touched = new BitSet();
        walk.forEach(touched::set);
        int found = 0;
        for (int id = touched.nextSetBit(0); id >= 0; id = touched.nextSetBit(id + 1)) {
            found = append(id, ids, found);
        }
        return found;
    }

    /**
     * The first sphere that one touches on its way from {@code from} to {@code from + motion}. A path through a
     * wrapping grid crosses at most 2^24 cells.
     */
    public Optional<Hit> firstHit(Vector3dc from, Vector3dc motion, float radius) {
        return walk(from, motion, radius).first();
    }

    /**
     * The first sphere that a ray touches. The hit's time is its distance from the origin.
     *
     * @param direction of any length but 0
     * @param range how far to look: up to 2^24 cells in a wrapping grid, and up to infinity in any other
     */
    public Optional<Hit> castRay(Vector3dc origin, Vector3dc direction, double range) {
        Vec3 unit = Vec3.finite("direction", direction).unitOr(Vec3.ZERO);
        if (unit.lengthSquared() == 0) {
            throw new IllegalArgumentException("A ray's direction must have a length above 0");
        }
        if (!(range >= 0)) {
            throw new IllegalArgumentException("A ray's range must be 0 or more, not " + range);
        }
        return new GridTraversal(index, wraps, drift, Vec3.finite("origin", origin), unit, range, 0).first();
    }

    /** The cell that a finite coordinate falls in along any axis, from 0 to one less than the cells a side. */
    public int cellAlong(double coordinate) {
        return index.cellAlong(coordinate);
    }

    private GridTraversal walk(Vector3dc from, Vector3dc motion, float radius) {
        return new GridTraversal(
                index,
                wraps,
                drift,
                Vec3.finite("start", from),
                Vec3.finite("motion", motion),
                1,
                checked("radius", radius));
    }

    private static float checked(String name, float distance) {
        if (!(distance >= 0 && Float.isFinite(distance))) {
            throw new IllegalArgumentException("The " + name + " must be finite and 0 or more, not " + distance);
        }
        return distance;
    }

    private static int append(int id, int[] ids, int found) {
        if (found < ids.length) {
            ids[found] = id;
        }
        return found + 1;
    }

    private int search(double farX, double farY, double farZ, float radius, int[] ids, int enough) {
        if (!(Double.isFinite(farX) && Double.isFinite(farY) && Double.isFinite(farZ))) {
            throw new IllegalArgumentException("The centre must be finite, not %s, %s, %s".formatted(farX, farY, farZ));
        }
        double distance = (double) checked("radius", radius) + index.largestRadius + drift;
        double reach = Math.min(distance + CellIndex.MARGIN * index.cellSize, index.period);
        double x = wraps ? index.reduce(farX) : farX;
        double y = wraps ? index.reduce(farY) : farY;
        double z = wraps ? index.reduce(farZ) : farZ;
        int firstX = firstCell(x, reach);
        int firstY = firstCell(y, reach);
        int firstZ = firstCell(z, reach);
        int endX = endCell(x, reach, firstX);
        int endY = endCell(y, reach, firstY);
        int endZ = endCell(z, reach, firstZ);
        int found = 0;
        for (int cz = firstZ; cz < endZ; cz++) {
            for (int cy = firstY; cy < endY; cy++) {
                for (int cx = firstX; cx < endX; cx++) {
                    int cell = index.cell(cx, cy, cz);
                    for (int slot = index.starts[cell]; slot < index.starts[cell + 1]; slot++) {
                        if (touches(index.sortedIds[slot], x, y, z, radius)) {
                            found = append(index.sortedIds[slot], ids, found);
                            if (found == enough) {
                                return found;
                            }
                        }
                    }
                }
            }
        }
        return found;
    }

    private boolean touches(int id, double x, double y, double z, float radius) {
        Spheres spheres = index.spheres;
        double dx = gap(x, spheres.x(id));
        double dy = gap(y, spheres.y(id));
        double dz = gap(z, spheres.z(id));
        double reach = (double) radius + spheres.radius(id);
        return dx * dx + dy * dy + dz * dz <= reach * reach;
    }

    /** In a wrapping grid, from a reduced coordinate to the nearest image of another. */
    private double gap(double from, double to) {
        double gap = to - from;
        if (!wraps || Math.abs(gap) <= index.period / 2) {
            return gap;
        }
        double near = index.reduce(to) - from;
        return near - index.period * Math.rint(near / index.period);
    }

    private int firstCell(double coordinate, double reach) {
        return index.unwrappedCell(index.reduce(coordinate) - reach);
    }

    /** One past the last cell to search, stopping short of a second period. */
    private int endCell(double coordinate, double reach, int first) {
        return Math.min(index.unwrappedCell(index.reduce(coordinate) + reach) + 1, first + index.side);
    }
}
