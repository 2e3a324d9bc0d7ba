package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/** The ids of a table, sorted by the cell of each centre. The cells repeat along every axis. */
public final class CellIndex {
    /** Widens a search, in cells, by more than rounding can misplace a centre. */
    public static final double MARGIN = 1e-6;

    public final Spheres spheres;
    public final double cellSize;
    /** The number of cells along each axis. */
    public final int side;
    /** The distance after which the cells repeat. */
    public final double period;

    /** The spheres of cell c are {@code sortedIds[starts[c]]} up to, but not including, {@code sortedIds[starts[c + 1]]}. */
    public final int[] starts;

    public final int[] sortedIds;

    /** The corners of the box around the centres as they were last indexed. */
    final float[] min = new float[3];

    final float[] max = new float[3];

    public float largestRadius;

    private final int[] cells;

    /** Indexes a table in {@code side} cells along each axis. */
    public CellIndex(Spheres spheres, float cellSize, int side) {
        this.spheres = spheres;
        this.cellSize = cellSize;
        this.side = side;
        period = (double) cellSize * side;
        starts = new int[side * side * side + 1];
        sortedIds = new int[spheres.count()];
        cells = new int[spheres.count()];
        refile();
    }

    /** A counting sort: finds where each cell ends, then fills each from its end back to its start. */
    public void refile() {
        Arrays.fill(cells, 0);
        addAxis(2, spheres.zs());
        addAxis(1, spheres.ys());
        addAxis(0, spheres.xs());
        Arrays.fill(starts, 0);
        float largest = 0;
        for (int id = 0; id < cells.length; id++) {
            starts[cells[id]]++;
            largest = spheres.radius(id) > largest ? spheres.radius(id) : largest;
        }
        largestRadius = largest;
        for (int cell = 1; cell < starts.length; cell++) {
            starts[cell] += starts[cell - 1];
        }
        for (int id = cells.length - 1; id >= 0; id--) {
            sortedIds[--starts[cells[id]]] = id;
        }
    }

    private void addAxis(int axis, float[] coordinates) {
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (int id = 0; id < cells.length; id++) {
            float coordinate = coordinates[id];
            cells[id] = cells[id] * side + cellAlong(coordinate);
            least = coordinate < least ? coordinate : least;
            most = coordinate > most ? coordinate : most;
        }
        min[axis] = least;
        max[axis] = most;
    }

    /** Brings a coordinate within one period of zero. The remainder is exact, however far off the coordinate is. */
    public double reduce(double coordinate) {
        return Math.abs(coordinate) < period ? coordinate : coordinate % period;
    }

    /** The cell of a coordinate along any axis, from 0 to {@code side - 1}. */
    public int cellAlong(double coordinate) {
        return wrap(unwrappedCell(reduce(coordinate)));
    }

    /** The cell of a coordinate if the cells did not repeat. It may be negative. */
    public int unwrappedCell(double coordinate) {
        return (int) Math.floor(coordinate / cellSize);
    }

    /** Most indices are within one period of the cells, and those need no division. */
    int wrap(int index) {
        int near = index + (index >> 31 & side);
        return near >= 0 && near < side ? near : Math.floorMod(index, side);
    }

    /** The cell at three indices, which may lie in any period. */
    public int cell(int x, int y, int z) {
        return (wrap(z) * side + wrap(y)) * side + wrap(x);
    }
}
