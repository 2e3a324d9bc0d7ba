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
    /** The longest path, in cells. Beyond it, rounding would outgrow {@link CellIndex#MARGIN}. */
    static final int MOST_CELLS = 1 << 24;

    private static final double NEVER = Double.POSITIVE_INFINITY;

    private final CellIndex index;
    private final boolean wraps;
    private final Vec3 from;
    private final Vec3 velocity;
    private final double radius;

    /** How far from the path, along any axis, a sphere that it touches can have been indexed. */
    private final double reach;

    /** Whether a cell is so much of the period that the image nearest to it may not be the one indexed there. */
    private final boolean imageIsInDoubt;

    private double begin;
    private double end;

    /** Takes every id that is touched. Without it only the first is wanted, and each hit shortens the path. */
    private @Nullable IntConsumer touched;

    private int firstId = -1;
    private Vec3 firstGap = Vec3.ZERO;

    /** A sphere whose centre is at {@code from + velocity * time}, from time 0 to {@code duration}. */
    public GridTraversal(
            CellIndex index, boolean wraps, double drift, Vec3 from, Vec3 velocity, double duration, double radius) {
        this.index = index;
        this.wraps = wraps;
        this.from = wraps ? reduced(from) : from;
        this.velocity = velocity;
        this.radius = radius;
        end = duration;
        double margin = CellIndex.MARGIN * index.cellSize;
        double touching = radius + index.largestRadius;
        if (wraps) {
            // The nearest image is the first to touch, and no image is further than half a period along any axis.
            reach = Math.min(touching, index.period / 2) + Math.min(drift, index.period / 2) + margin;
            if (length() > MOST_CELLS * index.cellSize) {
                throw new IllegalArgumentException("A path through a wrapping grid crosses at most %s cells, not %s"
                        .formatted(MOST_CELLS, length() / index.cellSize));
            }
        } else {
            reach = touching + drift + margin + 0x1p-48 * (from.manhattanLength() + touching);
            clipToSpheres();
        }
        imageIsInDoubt = 2 * (drift + margin) + index.cellSize >= index.period;
    }

    /** The first sphere that is touched. */
    public Optional<Hit> first() {
        walk();
        return firstId < 0
                ? Optional.empty()
                : Optional.of(new Hit(firstId, end, firstGap.unitOr(Vec3.Y).toJoml()));
    }

    /** Gives the id of every sphere that is touched: once each, unless the traversal {@link #mayRepeat}. */
    public void forEach(IntConsumer action) {
        touched = action;
        walk();
    }

    /** Whether a cell may be met in more than one period, or a sphere in more than one image. */
    public boolean mayRepeat() {
        return wraps ? imageIsInDoubt || spansAPeriod() : !scanningIsQuicker() && spansAPeriod();
    }

    private boolean spansAPeriod() {
        return length() + 2 * (reach + index.cellSize) >= index.period;
    }

    private boolean scanningIsQuicker() {
        double across = 2 * reach / index.cellSize + 1;
        double along = length() / index.cellSize + across;
        return !(along < MOST_CELLS && along * across * across < index.sortedIds.length);
    }

    private double length() {
        return Math.abs(velocity.get(longestAxis())) * (end - begin);
    }

    private int longestAxis() {
        int axis = Math.abs(velocity.x()) >= Math.abs(velocity.y()) ? 0 : 1;
        return Math.abs(velocity.get(axis)) >= Math.abs(velocity.z()) ? axis : 2;
    }

    private Vec3 reduced(Vec3 point) {
        return new Vec3(index.reduce(point.x()), index.reduce(point.y()), index.reduce(point.z()));
    }

    private void clipToSpheres() {
        for (int axis = 0; axis < 3; axis++) {
            double speed = velocity.get(axis);
            double low = index.min[axis] - reach - from.get(axis);
            double high = index.max[axis] + reach - from.get(axis);
            if (speed != 0) {
                begin = Math.max(begin, (speed > 0 ? low : high) / speed);
                end = Math.min(end, (speed > 0 ? high : low) / speed);
            } else if (low > 0 || high < 0) {
                begin = NEVER;
            }
        }
    }

    private void walk() {
        if (begin > end || index.sortedIds.length == 0) {
            return;
        }
        if (!wraps && scanningIsQuicker()) {
            for (int id = 0; id < index.sortedIds.length; id++) {
                testInPlace(id);
            }
            return;
        }
        Vec3 start = reduced(from.plus(velocity.times(begin)));
        int axis = longestAxis();
        double at = start.get(axis);
        double speed = velocity.get(axis);
        int step = speed < 0 ? -1 : 1;
        int lastLayer = index.unwrappedCell(at + speed * (end - begin) + step * reach);
        for (int layer = index.unwrappedCell(at - step * reach); layer != lastLayer + step; layer += step) {
            double middle = (layer + 0.5) * index.cellSize - at;
            double half = step * (index.cellSize / 2 + reach);
            double enter = speed == 0 ? 0 : Math.max(0, (middle - half) / speed);
            double leave = speed == 0 ? 0 : Math.min(end - begin, (middle + half) / speed);
            if (enter > end - begin) {
                return;
            }
            searchLayer(axis, layer, start.plus(velocity.times(enter)), start.plus(velocity.times(leave)));
        }
    }

    private void searchLayer(int axis, int layer, Vec3 enter, Vec3 leave) {
        int firstX = axis == 0 ? layer : firstCell(enter.x(), leave.x());
        int firstY = axis == 1 ? layer : firstCell(enter.y(), leave.y());
        int firstZ = axis == 2 ? layer : firstCell(enter.z(), leave.z());
        int lastX = axis == 0 ? layer : lastCell(enter.x(), leave.x());
        int lastY = axis == 1 ? layer : lastCell(enter.y(), leave.y());
        int lastZ = axis == 2 ? layer : lastCell(enter.z(), leave.z());
        for (int z = firstZ; z <= lastZ; z++) {
            for (int y = firstY; y <= lastY; y++) {
                for (int x = firstX; x <= lastX; x++) {
                    searchCell(x, y, z);
                }
            }
        }
    }

    private int firstCell(double a, double b) {
        return index.unwrappedCell(Math.min(a, b) - reach);
    }

    private int lastCell(double a, double b) {
        return index.unwrappedCell(Math.max(a, b) + reach);
    }

    private void searchCell(int x, int y, int z) {
        Spheres spheres = index.spheres;
        int cell = index.cell(x, y, z);
        for (int slot = index.starts[cell]; slot < index.starts[cell + 1]; slot++) {
            int id = index.sortedIds[slot];
            if (wraps) {
                testImages(id, imageIn(x, spheres.x(id)), imageIn(y, spheres.y(id)), imageIn(z, spheres.z(id)));
            } else {
                testInPlace(id);
            }
        }
    }

    /** The image of a coordinate that is nearest to the middle of a cell. */
    private double imageIn(int cell, double coordinate) {
        double reduced = index.reduce(coordinate);
        return reduced + index.period * Math.rint(((cell + 0.5) * index.cellSize - reduced) / index.period);
    }

    private void testImages(int id, double x, double y, double z) {
        if (!imageIsInDoubt) {
            test(id, x, y, z);
            return;
        }
        double period = index.period;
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
