package dev.kuiper.spatial.collision.internal.grid;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.Hit;
import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.Optional;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One query of a moving sphere against a grid. It takes the layers of cells across the motion's longest axis in the
 * order that it meets them, and in each only the cells within reach of the path, so its cost follows the path's length.
 */
public final class GridTraversal {
    /** The longest path, in cells. Beyond it, rounding would outgrow {@link CellLevel#MARGIN}. */
    static final int MOST_CELLS = 1 << 24;

    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final CellIndex index;

    private final Vec3 from;
    private final Vec3 velocity;
    private final double radius;

    /** When the path ends. Unless every touch is wanted, each hit shortens it. */
    private double end;

    /** The level that is being walked. */
    private CellLevel level;

    /** How far from the path, along any axis, a sphere of that level that it touches can have been filed. */
    private double reach;

    /** Whether a cell is so much of the period that the image nearest to it may not be the one filed there. */
    private boolean imageIsInDoubt;

    /** In open space, how many more cells may be searched before testing every sphere of the level is quicker. */
    private double cellsLeft;

    /** Takes every id that is touched. Without it only the first is wanted. */
    private @Nullable IntConsumer touched;

    private int firstId = -1;
    private Vec3 firstGap = Vec3.ZERO;

    /** A sphere whose centre is at {@code from + velocity * time}, from time 0 to {@code duration}. */
    public GridTraversal(CellIndex index, Vec3 from, Vec3 velocity, double duration, double radius) {
        this.index = index;
        level = index.fine;
        this.from = index.wraps ? reduced(from) : from;
        this.velocity = velocity;
        this.radius = radius;
        end = duration;
        if (index.wraps && cellsIn(duration) > MOST_CELLS) {
            throw new IllegalArgumentException("A path through a wrapping grid crosses at most %s cells, not %s"
                    .formatted(MOST_CELLS, cellsIn(duration)));
        }
    }

    /** The first sphere that is touched. */
    public Optional<Hit> first() {
        walk(index.coarse);
        walk(index.fine);
        return firstId < 0
                ? Optional.empty()
                : Optional.of(new Hit(firstId, end, firstGap.unitOr(Vec3.Y).toJoml()));
    }

    /** Gives the id of every sphere that is touched, and of some more than once. */
    public void forEach(IntConsumer action) {
        touched = action;
        walk(index.coarse);
        walk(index.fine);
    }

    private double cellsIn(double duration) {
        return Math.abs(velocity.get(longestAxis())) * duration / level.cellSize;
    }

    private int longestAxis() {
        int axis = Math.abs(velocity.x()) >= Math.abs(velocity.y()) ? 0 : 1;
        return Math.abs(velocity.get(axis)) >= Math.abs(velocity.z()) ? axis : 2;
    }

    private Vec3 reduced(Vec3 point) {
        return new Vec3(level.reduce(point.x()), level.reduce(point.y()), level.reduce(point.z()));
    }

    private void walk(CellLevel next) {
        if (next.count == 0) {
            return;
        }
        level = next;
        double margin = CellLevel.MARGIN * level.cellSize;
        double touching = radius + level.largestRadius;
        if (index.wraps) {
            // The nearest image is the first to touch, and no image is further than half a period along any axis.
            reach = Math.min(touching, level.period / 2) + Math.min(index.drift, level.period / 2) + margin;
            imageIsInDoubt = 2 * (index.drift + margin) + level.cellSize >= level.period;
            walkCells(0, end);
            return;
        }
        double farthest = from.manhattanLength() + touching;
        for (int axis = 0; axis < 3; axis++) {
            farthest += Math.max(-level.min[axis], level.max[axis]);
        }
        reach = touching + index.drift + margin + 0x1p-48 * farthest;
        cellsLeft = level.count;
        double enter = 0;
        double leave = end;
        for (int axis = 0; axis < 3; axis++) {
            enter = Math.max(enter, enters(axis, level.min[axis], level.max[axis]));
            leave = Math.min(leave, leaves(axis, level.min[axis], level.max[axis]));
        }
        if (enter <= leave && !(level == index.fine ? walkSlabs(enter, leave) : walkUnlessLong(enter, leave))) {
            int first = index.starts[level.firstCell];
            for (int slot = first; slot < first + level.count; slot++) {
                testInPlace(index.sortedIds[slot]);
            }
        }
    }

    /** When the path comes within reach of a stretch of an axis. */
    private double enters(int axis, double min, double max) {
        double speed = velocity.get(axis);
        double low = min - reach - from.get(axis);
        double high = max + reach - from.get(axis);
        return speed != 0 ? (speed > 0 ? low : high) / speed : low > 0 || high < 0 ? NEVER : 0;
    }

    private double leaves(int axis, double min, double max) {
        double speed = velocity.get(axis);
        return speed != 0 ? ((speed > 0 ? max + reach : min - reach) - from.get(axis)) / speed : Double.MAX_VALUE;
    }

    /** Walks the slabs that hold spheres. It gives up, and returns false, where testing every sphere is quicker. */
    private boolean walkSlabs(double enter, double leave) {
        int axis = longestAxis();
        int count = index.slabs.counts[axis];
        double done = enter;
        for (int i = 0; i < count; i++) {
            int slab = velocity.get(axis) < 0 ? count - 1 - i : i;
            float min = index.slabs.min[axis][slab];
            float max = index.slabs.max[axis][slab];
            double begin = Math.max(done, enters(axis, min, max));
            double until = Math.min(Math.min(leave, end), leaves(axis, min, max));
            if (min <= max && begin <= until) {
                if (!walkUnlessLong(begin, until)) {
                    return false;
                }
                done = velocity.get(axis) == 0 ? NEVER : until;
            }
        }
        return true;
    }

    private boolean walkUnlessLong(double begin, double until) {
        double across = 2 * reach / level.cellSize + 1;
        double along = cellsIn(until - begin) + across;
        cellsLeft -= along * Math.min(across * across, level.cells());
        if (!(along < MOST_CELLS && cellsLeft > 0)) {
            return false;
        }
        walkCells(begin, until);
        return true;
    }

    private void walkCells(double begin, double until) {
        Vec3 start = reduced(from.plus(velocity.times(begin)));
        int axis = longestAxis();
        double at = start.get(axis);
        double speed = velocity.get(axis);
        int step = speed < 0 ? -1 : 1;
        int lastLayer = level.unwrappedCell(at + speed * (until - begin) + step * reach);
        for (int layer = level.unwrappedCell(at - step * reach); layer != lastLayer + step; layer += step) {
            double left = Math.min(until, end) - begin;
            double middle = (layer + 0.5) * level.cellSize - at;
            double half = step * (level.cellSize / 2 + reach);
            double enter = speed == 0 ? 0 : Math.max(0, (middle - half) / speed);
            double leave = speed == 0 ? 0 : Math.min(left, (middle + half) / speed);
            if (enter > left) {
                return;
            }
            searchLayer(axis, layer, start.plus(velocity.times(enter)), start.plus(velocity.times(leave)));
        }
    }

    private void searchLayer(int axis, int layer, Vec3 enter, Vec3 leave) {
        int firstX = axis == 0 ? layer : firstCell(enter.x(), leave.x());
        int firstY = axis == 1 ? layer : firstCell(enter.y(), leave.y());
        int firstZ = axis == 2 ? layer : firstCell(enter.z(), leave.z());
        int lastX = axis == 0 ? layer : lastCell(0, firstX, enter.x(), leave.x());
        int lastY = axis == 1 ? layer : lastCell(1, firstY, enter.y(), leave.y());
        int lastZ = axis == 2 ? layer : lastCell(2, firstZ, enter.z(), leave.z());
        for (int z = firstZ; z <= lastZ; z++) {
            for (int y = firstY; y <= lastY; y++) {
                for (int x = firstX; x <= lastX; x++) {
                    searchCell(x, y, z);
                }
            }
        }
    }

    private int firstCell(double a, double b) {
        return level.unwrappedCell(Math.min(a, b) - reach);
    }

    /** In open space a cell that comes round again holds the same spheres in the same places. */
    private int lastCell(int axis, int first, double a, double b) {
        int last = level.unwrappedCell(Math.max(a, b) + reach);
        return index.wraps ? last : Math.min(last, first + level.sides[axis] - 1);
    }

    private void searchCell(int x, int y, int z) {
        Spheres spheres = index.spheres;
        int cell = level.cell(x, y, z);
        for (int slot = index.starts[cell]; slot < index.starts[cell + 1]; slot++) {
            int id = index.sortedIds[slot];
            if (index.wraps) {
                testImages(id, imageIn(x, spheres.x(id)), imageIn(y, spheres.y(id)), imageIn(z, spheres.z(id)));
            } else {
                testInPlace(id);
            }
        }
    }

    /** The image of a coordinate that is nearest to the middle of a cell. */
    private double imageIn(int cell, double coordinate) {
        double reduced = level.reduce(coordinate);
        return reduced + level.period * Math.rint(((cell + 0.5) * level.cellSize - reduced) / level.period);
    }

    private void testImages(int id, double x, double y, double z) {
        if (!imageIsInDoubt) {
            test(id, x, y, z);
            return;
        }
        double period = level.period;
        for (int i = -1; i <= 1; i++) {
            for (int j = -1; j <= 1; j++) {
                for (int k = -1; k <= 1; k++) {
                    test(id, x + i * period, y + j * period, z + k * period);
                }
            }
        }
    }

    private void testInPlace(int id) {
        test(id, index.spheres.x(id), index.spheres.y(id), index.spheres.z(id));
    }

    private void test(int id, double x, double y, double z) {
        Vec3 gap = new Vec3(from.x() - x, from.y() - y, from.z() - z);
        double time = gap.timeToClose(velocity, radius + index.spheres.radius(id));
        if (time == NEVER || time > end) {
            return;
        }
        if (touched != null) {
            touched.accept(id);
            return;
        }
        Vec3 gapThen = gap.plus(velocity.times(time));
        if (firstId < 0
                || time < end
                || id < firstId
                || (id == firstId && gapThen.lengthSquared() < firstGap.lengthSquared())) {
            end = time;
            firstId = id;
            firstGap = gapThen;
        }
    }
}
