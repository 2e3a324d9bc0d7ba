package dev.kuiper.spatial.collision.internal.pairs;

/** A grid of cubic cells without bounds, whose cells share a fixed number of slots. */
final class HashedCells {
    /** A power of two. */
    int slotCount;

    /** The slots that {@link #cover} last listed. Some may be there twice. */
    int[] covered = {};

    private final CollisionDomain domain;
    private final boolean wraps;
    private float cellsAUnit;
    private int cellsAPeriod;

    // Cells are numbered row by row across the scene, so that few of those in use share a slot.
    private int strideY;
    private int strideZ;

    HashedCells(CollisionDomain domain) {
        this.domain = domain;
        wraps = domain.wraps();
    }

    static int slotsFor(int spheres) {
        return 2 * Integer.highestOneBit(Math.min(spheres, 1 << 26));
    }

    /** Sizes the cells, for a scene of so many spheres and about these extents. */
    void fit(int spheres, float width, double extentX, double extentY) {
        slotCount = slotsFor(spheres);
        cellsAUnit = 1 / Math.max(width, Float.MIN_NORMAL);
        if (wraps) {
            cellsAPeriod = Math.max(1, Math.min((int) (domain.period() * cellsAUnit), 1 << 16));
            cellsAUnit = cellsAPeriod / domain.period();
        }
        strideY = cellsAcross(extentX);
        strideZ = strideY * cellsAcross(extentY);
    }

    int slotAt(float x, float y, float z) {
        return wraps
                ? slot(cell(domain.wrap(x)), row(cell(domain.wrap(y)), cell(domain.wrap(z))))
                : slot(cell(x), row(cell(y), cell(z)));
    }

    /** Lists the slots of the cells within reach of a sphere's centre. Returns their number, or 0 if over {@code most}. */
    int cover(SphereArrays spheres, int id, float reach, int most) {
        float x = domain.wrap(spheres.xs[id]);
        float y = domain.wrap(spheres.ys[id]);
        float z = domain.wrap(spheres.zs[id]);
        // In a wrapping cube, a centre and the borders of the cells are rounded to a share of the period.
        float padded = reach + domain.period() * 0x1p-19f;
        int lowX = cell(x - padded);
        int lowY = cell(y - padded);
        int lowZ = cell(z - padded);
        long width = 1L + cell(x + padded) - lowX;
        long height = 1L + cell(y + padded) - lowY;
        long depth = 1L + cell(z + padded) - lowZ;
        if ((double) width * height * depth > most) {
            return 0;
        }
        if (width * height * depth > covered.length) {
            covered = new int[ArrayCapacity.above(width * height * depth)];
        }
        int size = 0;
        for (int k = 0; k < depth; k++) {
            for (int j = 0; j < height; j++) {
                int row = row(lowY + j, lowZ + k);
                int i = 0;
                do {
                    covered[size++] = slot(lowX + i, row);
                } while (++i < width);
            }
        }
        return size;
    }

    /** Odd, so that no stride is a multiple of the number of slots. */
    private int cellsAcross(double extent) {
        return (int) Math.min(extent * cellsAUnit + 2, 40_503) | 1;
    }

    /** Never less for a greater coordinate, which is all that open space asks of it. */
    private int cell(float coordinate) {
        return wraps ? (int) Math.floor(coordinate * cellsAUnit) : (int) (coordinate * cellsAUnit);
    }

    private int row(int y, int z) {
        return wrapped(y) * strideY + wrapped(z) * strideZ;
    }

    private int slot(int x, int row) {
        return (wrapped(x) + row) & (slotCount - 1);
    }

    private int wrapped(int cell) {
        return !wraps || (cell >= 0 && cell < cellsAPeriod) ? cell : Math.floorMod(cell, cellsAPeriod);
    }
}
