package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;

/**
 * Spheres filed by their centres in a cube of cells that repeats along every axis, so that each sphere has an image in
 * every period. Touching is a hit.
 *
 * <p>The grid files the table as it is when the grid is made; after changing the table, make another. Queries allocate
 * nothing, and several threads may query at once.
 */
public final class Grid {
    /** The most cells along a side. The grid takes four bytes a cell and four a sphere. */
    public static final int MAX_CELLS_PER_SIDE = 512;

    /** Widens a search, in cells, by more than rounding can misplace a centre. */
    private static final double MARGIN = 1e-9;

    private static final int[] NO_IDS = {};

    private final Spheres spheres;
    private final double cellSize;
    private final int side;
    private final double period;
    private final float largestRadius;

    /** The spheres of cell c are {@code filed[starts[c]]} up to, but not including, {@code filed[starts[c + 1]]}. */
    private final int[] starts;

    private final int[] filed;

    private Grid(Spheres spheres, float cellSize, int side) {
        this.spheres = spheres;
        this.cellSize = cellSize;
        this.side = side;
        period = (double) cellSize * side;
        starts = new int[side * side * side + 1];
        filed = new int[spheres.count()];

        // A counting sort: find where each cell ends, then fill each from its end back to its start.
        int[] cells = new int[filed.length];
        float largest = 0;
        for (int id = 0; id < cells.length; id++) {
            cells[id] = (cellAlong(spheres.z(id)) * side + cellAlong(spheres.y(id))) * side + cellAlong(spheres.x(id));
            starts[cells[id]]++;
            largest = Math.max(largest, spheres.radius(id));
        }
        largestRadius = largest;
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int id = cells.length - 1; id >= 0; id--) {
            filed[--starts[cells[id]]] = id;
        }
    }

    /**
     * Files a table in a grid whose period is {@code cellSize * cellsPerSide}. Centres may lie in any period, and
     * spheres may be larger than a cell.
     */
    public static Grid wrapping(Spheres spheres, float cellSize, int cellsPerSide) {
        if (!(cellSize > 0 && Float.isFinite(cellSize))) {
            throw new IllegalArgumentException("The cell size must be finite and above 0, not " + cellSize);
        }
        if (cellsPerSide < 1 || cellsPerSide > MAX_CELLS_PER_SIDE) {
            throw new IllegalArgumentException(
                    "A grid has 1 to " + MAX_CELLS_PER_SIDE + " cells a side, not " + cellsPerSide);
        }
        return new Grid(spheres, cellSize, cellsPerSide);
    }

    /**
     * Finds the spheres that have an image touching the given one, each once, and returns how many there are.
     *
     * @param ids receives their ids from its start. When it is too short it is filled, and the count is still whole.
     */
    public int hits(double x, double y, double z, float radius, int[] ids) {
        return search(x, y, z, radius, ids, Integer.MAX_VALUE);
    }

    /** Whether any sphere has an image touching the given one. */
    public boolean hitsAny(double x, double y, double z, float radius) {
        return search(x, y, z, radius, NO_IDS, 1) > 0;
    }

    private int search(double farX, double farY, double farZ, float radius, int[] ids, int enough) {
        if (!(Double.isFinite(farX)
                && Double.isFinite(farY)
                && Double.isFinite(farZ)
                && radius >= 0
                && Float.isFinite(radius))) {
            throw new IllegalArgumentException(
                    "A query needs a finite centre and a finite radius of 0 or more, not %s, %s, %s with radius %s"
                            .formatted(farX, farY, farZ, radius));
        }
        double x = reduce(farX);
        double y = reduce(farY);
        double z = reduce(farZ);
        double reach = Math.min(((double) radius + largestRadius) / cellSize + MARGIN, side);
        int firstX = firstCell(x, reach);
        int firstY = firstCell(y, reach);
        int firstZ = firstCell(z, reach);
        int endX = endCell(x, reach);
        int endY = endCell(y, reach);
        int endZ = endCell(z, reach);
        int found = 0;
        for (int cz = firstZ; cz < endZ; cz++) {
            for (int cy = firstY; cy < endY; cy++) {
                int row = (Math.floorMod(cz, side) * side + Math.floorMod(cy, side)) * side;
                for (int cx = firstX; cx < endX; cx++) {
                    int cell = row + Math.floorMod(cx, side);
                    for (int slot = starts[cell]; slot < starts[cell + 1]; slot++) {
                        if (touches(filed[slot], x, y, z, radius)) {
                            if (found < ids.length) {
                                ids[found] = filed[slot];
                            }
                            if (++found == enough) {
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
        double dx = gap(x, spheres.x(id));
        double dy = gap(y, spheres.y(id));
        double dz = gap(z, spheres.z(id));
        double reach = (double) radius + spheres.radius(id);
        return dx * dx + dy * dy + dz * dz <= reach * reach;
    }

    /** From a reduced coordinate to the nearest image of another. */
    private double gap(double from, double to) {
        double gap = reduce(to) - from;
        return gap - period * Math.rint(gap / period);
    }

    /** Brings a coordinate within one period of zero. The remainder is exact, however far off the coordinate is. */
    private double reduce(double coordinate) {
        return Math.abs(coordinate) < period ? coordinate : coordinate % period;
    }

    /** The cell that a finite coordinate falls in along any axis, from 0 to one less than the cells a side. */
    public int cellAlong(double coordinate) {
        return Math.floorMod((int) Math.floor(reduce(coordinate) / cellSize), side);
    }

    private int firstCell(double coordinate, double reach) {
        return (int) Math.floor(coordinate / cellSize - reach);
    }

    /** One past the last cell to search, stopping short of a second lap. */
    private int endCell(double coordinate, double reach) {
        return Math.min((int) Math.floor(coordinate / cellSize + reach) + 1, firstCell(coordinate, reach) + side);
    }
}
