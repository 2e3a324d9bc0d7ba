package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/**
 * A coarse grid over a cube that tells which cells a giant mesh is clear of. The box of a sky dome or a mountain holds
 * every query of a level, and without the grid each would search that mesh's tree.
 */
final class Clearance {
    /** Cells on each axis. */
    private static final int SIDE = 16;

    private final Vec3 corner;
    private final double cell;
    private final double cellsPerUnit;
    private final boolean[] clear = new boolean[SIDE * SIDE * SIDE];

    /** Takes a mesh with triangles, and the cube's middle and side. */
    Clearance(TransformedTree giant, Vec3 middle, double side) {
        corner = middle.minus(new Vec3(side, side, side).times(0.5));
        cell = side / SIDE;
        cellsPerUnit = SIDE / side;
        findClear(new CubeSearch(), giant, 0, 0, 0, SIDE);
    }

    /** Whether the mesh is known to be clear of a box. It is not, if the box leaves the grid or reaches three cells in a row. */
    boolean holds(double[] box) {
        int x = cells(box[0], box[3], corner.x());
        int y = cells(box[1], box[4], corner.y());
        int z = cells(box[2], box[5], corner.z());
        if ((x | y | z) < 0) {
            return false;
        }
        int at = index(x >> 1, y >> 1, z >> 1);
        int stepX = index(x & 1, 0, 0);
        int stepY = index(0, y & 1, 0);
        return isClearSquare(at, stepX, stepY) && isClearSquare(at + index(0, 0, z & 1), stepX, stepY);
    }

    /** Twice the first cell of a span, plus 1 if it has a second. It is -1 if it has more, or leaves the grid. */
    private int cells(double least, double most, double origin) {
        double from = (least - origin) * cellsPerUnit;
        double to = (most - origin) * cellsPerUnit;
        return from >= 0 && from <= to && to < SIDE && (int) to - (int) from <= 1 ? (int) from + (int) to : -1;
    }

    private boolean isClearSquare(int at, int stepX, int stepY) {
        return clear[at] && clear[at + stepX] && clear[at + stepY] && clear[at + stepX + stepY];
    }

    private static int index(int x, int y, int z) {
        return (z * SIDE + y) * SIDE + x;
    }

    /** Takes a cube of cells, by its first and by how many it has on each axis. */
    private void findClear(CubeSearch search, TransformedTree giant, int x, int y, int z, int cells) {
        double half = cell * cells / 2;
        Vec3 center = corner.plus(new Vec3(x * cell + half, y * cell + half, z * cell + half));
        double margin = InstanceTree.MARGIN * (giant.extent() + corner.manhattanLength() + 3 * SIDE * cell);
        if (!search.mayTouch(giant, center, half + margin)) {
            for (int i = 0; i < cells * cells * cells; i++) {
                clear[index(x + i % cells, y + i / cells % cells, z + i / cells / cells)] = true;
            }
        } else if (cells > 1) {
            int step = cells / 2;
            for (int i = 0; i < 8; i++) {
                findClear(search, giant, x + (i & 1) * step, y + (i >> 1 & 1) * step, z + (i >> 2) * step, step);
            }
        }
    }

    /** Looks for a triangle whose box and plane both reach a cube. */
    private static final class CubeSearch extends BoxSearch {
        /** A cube in the boxes of more triangles counts as touched. That bounds the time among long, slanted ones. */
        private static final int PATIENCE = 32;

        private int tested;
        private Vec3 center = Vec3.ZERO;
        private double half;

        boolean mayTouch(TransformedTree mesh, Vec3 center, double half) {
            tested = 0;
            this.center = center;
            this.half = half;
            setBox(
                    center.x() - half,
                    center.y() - half,
                    center.z() - half,
                    center.x() + half,
                    center.y() + half,
                    center.z() + half);
            return search(0, mesh);
        }

        /** All three corners are projected, since rounding may leave a sliver's normal far from square to it. */
        @Override
        protected boolean stopsAt(int mesh, int triangle, double[] corners) {
            if (++tested > PATIENCE) {
                return true;
            }
            Vec3 a = new Vec3(corners[0], corners[1], corners[2]).minus(center);
            Vec3 b = new Vec3(corners[3], corners[4], corners[5]).minus(center);
            Vec3 c = new Vec3(corners[6], corners[7], corners[8]).minus(center);
            Triangle placed = new Triangle(a, b, c);
            Vec3 normal = placed.normal();
            double reach = half * normal.manhattanLength() + Double.MIN_NORMAL;
            return placed.least(normal) <= reach && placed.most(normal) >= -reach;
        }
    }
}
