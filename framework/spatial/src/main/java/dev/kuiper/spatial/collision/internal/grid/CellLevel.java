package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;

/** A lattice of cells that repeats along every axis, and the extent of the spheres that are filed in it. */
public final class CellLevel {
    /** Widens a search, in cells, by more than rounding can misplace a centre. */
    static final double MARGIN = 1e-6;

    /** The distance after which the cells repeat along the longest side. The other sides divide it. */
    final double period;

    /** Where its cells start among those of the {@link CellIndex}. */
    final int firstCell;

    final int[] sides = new int[3];
    double cellSize;

    /** The corners of the box around the centres as they were last filed. */
    final float[] min = new float[3];

    final float[] max = new float[3];

    float largestRadius;
    int count;

    CellLevel(double period, int firstCell) {
        this.period = period;
        this.firstCell = firstCell;
    }

    int cells() {
        return sides[0] * sides[1] * sides[2];
    }

    void clear() {
        Arrays.fill(min, Float.POSITIVE_INFINITY);
        Arrays.fill(max, Float.NEGATIVE_INFINITY);
        largestRadius = 0;
        count = 0;
    }

    /** Takes a whole table in place of what it had, and writes each sphere's cell. An axis at a time is quickest. */
    void fill(Spheres spheres, int[] cells) {
        clear();
        Arrays.fill(cells, 0);
        addAxis(2, spheres.zs(), cells);
        addAxis(1, spheres.ys(), cells);
        addAxis(0, spheres.xs(), cells);
        float largest = 0;
        for (float radius : spheres.radii()) {
            largest = radius > largest ? radius : largest;
        }
        largestRadius = largest;
        count = cells.length;
    }

    private void addAxis(int axis, float[] coordinates, int[] cells) {
        int side = sides[axis];
        float least = Float.POSITIVE_INFINITY;
        float most = Float.NEGATIVE_INFINITY;
        for (int id = 0; id < cells.length; id++) {
            float coordinate = coordinates[id];
            cells[id] = cells[id] * side + wrap(unwrappedCell(reduce(coordinate)), side);
            least = coordinate < least ? coordinate : least;
            most = coordinate > most ? coordinate : most;
        }
        min[axis] = least;
        max[axis] = most;
    }

    /** Counts a sphere in. */
    void add(float x, float y, float z, float radius) {
        include(0, x);
        include(1, y);
        include(2, z);
        if (radius > largestRadius) {
            largestRadius = radius;
        }
        count++;
    }

    int cellOf(float x, float y, float z) {
        return cell(unwrappedCell(reduce(x)), unwrappedCell(reduce(y)), unwrappedCell(reduce(z)));
    }

    private void include(int axis, float coordinate) {
        if (coordinate < min[axis]) {
            min[axis] = coordinate;
        }
        if (coordinate > max[axis]) {
            max[axis] = coordinate;
        }
    }

    /** Brings a coordinate within one period of zero. The remainder is exact, however far off the coordinate is. */
    double reduce(double coordinate) {
        return Math.abs(coordinate) < period ? coordinate : coordinate % period;
    }

    /** The cell of a coordinate along the longest side. */
    public int cellAlong(double coordinate) {
        return wrap(unwrappedCell(reduce(coordinate)), Math.max(sides[0], Math.max(sides[1], sides[2])));
    }

    /** The cell of a coordinate if the cells did not repeat. It may be negative. */
    int unwrappedCell(double coordinate) {
        return (int) Math.floor(coordinate / cellSize);
    }

    /** The cell at three indices, which may lie in any period. */
    int cell(int x, int y, int z) {
        return firstCell + (wrap(z, sides[2]) * sides[1] + wrap(y, sides[1])) * sides[0] + wrap(x, sides[0]);
    }

    /** Most indices are within one period of the cells, and those need no division. */
    private static int wrap(int index, int side) {
        int near = index + (index >> 31 & side);
        return near >= 0 && near < side ? near : Math.floorMod(index, side);
    }
}
