package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.internal.QueryArguments;
import dev.kuiper.spatial.collision.internal.Vec3;
import dev.kuiper.spatial.collision.internal.grid.CellIndex;
import dev.kuiper.spatial.collision.internal.grid.CellSizes;
import dev.kuiper.spatial.collision.internal.grid.GridOverlap;
import dev.kuiper.spatial.collision.internal.grid.GridTraversal;
import dev.kuiper.spatial.collision.internal.grid.IdSet;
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

    private Grid(CellIndex index) {
        this.index = index;
    }

    private static Grid cube(Spheres spheres, float cellSize, int cellsPerSide, boolean wraps) {
        if (!(cellSize > 0 && Float.isFinite(cellSize))) {
            throw new IllegalArgumentException("The cell size must be finite and above 0, not " + cellSize);
        }
        if (cellsPerSide < 1 || cellsPerSide > MAX_CELLS_PER_SIDE) {
            throw new IllegalArgumentException(
                    "A grid has 1 to " + MAX_CELLS_PER_SIDE + " cells a side, not " + cellsPerSide);
        }
        return new Grid(new CellIndex(spheres, wraps, cellSize, cellsPerSide, cellsPerSide, cellsPerSide));
    }

    /** Files a table in open space, in cells that suit it as it is now. Make a new grid once its density has changed a lot. */
    public static Grid of(Spheres spheres) {
        return new Grid(CellSizes.open(spheres));
    }

    /** Files a table in a cube that repeats, in cells that suit it as it is now. Centres may lie in any period. */
    public static Grid wrapping(Spheres spheres, float period) {
        if (!(period >= 0x1p-100f && Float.isFinite(period))) {
            throw new IllegalArgumentException("The period must be finite and at least 2^-100, not " + period);
        }
        return new Grid(CellSizes.wrapping(spheres, period));
    }

    /**
     * Files a table in a grid whose period is {@code cellSize * cellsPerSide}. Centres may lie in any period, and
     * spheres may be larger than a cell.
     *
     * @param cellsPerSide from 1 to 512. The grid takes four bytes a cell and eight a sphere.
     */
    public static Grid wrapping(Spheres spheres, float cellSize, int cellsPerSide) {
        return cube(spheres, cellSize, cellsPerSide, true);
    }

    /**
     * Files a table in a grid that does not wrap: each sphere is only where the table says, which may be anywhere.
     * Places that are {@code cellSize * cellsPerSide} apart share a cell, which costs time and changes no answer.
     */
    public static Grid unbounded(Spheres spheres, float cellSize, int cellsPerSide) {
        return cube(spheres, cellSize, cellsPerSide, false);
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
        index.drift = QueryArguments.distance("drift", distance);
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
        IdSet touched = new IdSet();
        walk(from, motion, radius).forEach(touched::add);
        return touched.copyInto(ids);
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
        Vec3 unit = QueryArguments.direction(direction);
        return new GridTraversal(index, Vec3.finite("origin", origin), unit, QueryArguments.range(range), 0).first();
    }

    /** The cell that a finite coordinate falls in along any axis, from 0 to one less than the cells a side. */
    public int cellAlong(double coordinate) {
        return index.fine.cellAlong(coordinate);
    }

    private GridTraversal walk(Vector3dc from, Vector3dc motion, float radius) {
        return new GridTraversal(
                index,
                Vec3.finite("start", from),
                QueryArguments.motion(motion),
                1,
                QueryArguments.distance("radius", radius));
    }

    private int search(double x, double y, double z, float radius, int[] ids, int enough) {
        return GridOverlap.find(index, x, y, z, QueryArguments.sphere(x, y, z, radius), ids, enough);
    }
}
