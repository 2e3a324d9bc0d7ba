package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;

/** Finds the spheres of a grid that touch one that stands still. It allocates nothing. */
public final class GridOverlap {
    private GridOverlap() {}

    /** Writes as many ids as fit, stops at {@code enough}, and returns how many it found. */
    public static int find(CellIndex index, double x, double y, double z, float radius, int[] ids, int enough) {
        int found = search(index, index.fine, x, y, z, radius, ids, 0, enough);
        return found == enough ? found : search(index, index.coarse, x, y, z, radius, ids, found, enough);
    }

    private static int search(
            CellIndex index,
            CellLevel level,
            double farX,
            double farY,
            double farZ,
            float radius,
            int[] ids,
            int before,
            int enough) {
        double distance = (double) radius + level.largestRadius + index.drift + CellLevel.MARGIN * level.cellSize;
        if (level.count == 0
                || (!index.wraps
                        && (isBeyond(level, 0, farX, distance)
                                || isBeyond(level, 1, farY, distance)
                                || isBeyond(level, 2, farZ, distance)))) {
            return before;
        }
        double reach = Math.min(distance, level.period);
        double x = index.wraps ? level.reduce(farX) : farX;
        double y = index.wraps ? level.reduce(farY) : farY;
        double z = index.wraps ? level.reduce(farZ) : farZ;
        int firstX = level.unwrappedCell(level.reduce(x) - reach);
        int firstY = level.unwrappedCell(level.reduce(y) - reach);
        int firstZ = level.unwrappedCell(level.reduce(z) - reach);
        int endX = endCell(level, 0, x, reach, firstX);
        int endY = endCell(level, 1, y, reach, firstY);
        int endZ = endCell(level, 2, z, reach, firstZ);
        int found = before;
        for (int cz = firstZ; cz < endZ; cz++) {
            for (int cy = firstY; cy < endY; cy++) {
                for (int cx = firstX; cx < endX; cx++) {
                    int cell = level.cell(cx, cy, cz);
                    for (int slot = index.starts[cell]; slot < index.starts[cell + 1]; slot++) {
                        if (touches(index, index.sortedIds[slot], x, y, z, radius)) {
                            if (found < ids.length) {
                                ids[found] = index.sortedIds[slot];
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

    private static boolean isBeyond(CellLevel level, int axis, double coordinate, double distance) {
        return Math.max(level.min[axis] - coordinate, coordinate - level.max[axis]) > distance * (1 + 0x1p-48);
    }

    /** One past the last cell to search, stopping short of a second period. */
    private static int endCell(CellLevel level, int axis, double coordinate, double reach, int first) {
        return Math.min(level.unwrappedCell(level.reduce(coordinate) + reach) + 1, first + level.sides[axis]);
    }

    private static boolean touches(CellIndex index, int id, double x, double y, double z, float radius) {
        Spheres spheres = index.spheres;
        double dx = gap(index, x, spheres.x(id));
        double dy = gap(index, y, spheres.y(id));
        double dz = gap(index, z, spheres.z(id));
        double reach = (double) radius + spheres.radius(id);
        return dx * dx + dy * dy + dz * dz <= reach * reach;
    }

    /** In a wrapping grid, from a reduced coordinate to the nearest image of another. */
    private static double gap(CellIndex index, double from, double to) {
        double gap = to - from;
        double period = index.fine.period;
        if (!index.wraps || Math.abs(gap) <= period / 2) {
            return gap;
        }
        double near = index.fine.reduce(to) - from;
        return near - period * Math.rint(near / period);
    }
}
