package dev.kuiper.benchmarks.jmh.broadphase;

import static dev.kuiper.benchmarks.jmh.broadphase.CollisionScene.USUAL_RADIUS;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A counting sort into cells of 8, and scalar tests against half the neighbours. The spheres are copied in cell order,
 * so three cells in a row are one run of memory. Giants stay out of the grid and search the cells that they reach.
 */
final class PlainGridBroadPhase implements BroadPhase {
    private final CollisionScene scene;
    private final int[] giants;
    private final float margin;
    private final boolean writesPlaces;
    private final float cellsAUnit;

    /** The grid has a border of empty cells, so that no neighbour needs a check. */
    private final int side;

    private final float origin;
    private final int[] starts;
    private final int[] cells;

    /** Where each sphere is in cell order. */
    final int[] places;

    // In cell order: x, y, z and radius; and what a pair calls the sphere, and its cell.
    final float[] sorted;
    private final int[] labels;

    PlainGridBroadPhase(CollisionScene scene) {
        this(scene, 0, false);
    }

    /** A grid for spheres grown by a margin, whose pairs may be of places in cell order and not of ids. */
    PlainGridBroadPhase(CollisionScene scene, float margin, boolean writesPlaces) {
        this.scene = scene;
        this.margin = margin;
        this.writesPlaces = writesPlaces;
        float cell = 2 * (USUAL_RADIUS + margin);
        cellsAUnit = 1 / cell;
        places = new int[scene.count];
        giants = IntStream.range(0, scene.count)
                .filter(id -> scene.radii[id] > USUAL_RADIUS)
                .toArray();
        origin = scene.low - cell;
        side = along(scene.high) + 2;
        starts = new int[side * side * side + 1];
        cells = new int[scene.count];
        sorted = new float[4 * scene.count];
        labels = new int[2 * scene.count];
    }

    @Override
    public void step(FoundPairs pairs) {
        scene.move();
        search(pairs);
    }

    void search(FoundPairs pairs) {
        countCells();
        sort();
        for (int i = 0; i < scene.count - giants.length; i++) {
            searchAhead(i, pairs);
        }
        for (int i = scene.count - giants.length; i < scene.count; i++) {
            searchAround(i, pairs);
        }
    }

    private int along(float coordinate) {
        return (int) ((coordinate - origin) * cellsAUnit);
    }

    /** Leaves in each cell where it ends. Giants go in a cell past the last. */
    private void countCells() {
        Arrays.fill(starts, 0);
        for (int id = 0; id < cells.length; id++) {
            cells[id] = (along(scene.zs[id]) * side + along(scene.ys[id])) * side + along(scene.xs[id]);
        }
        for (int giant : giants) {
            cells[giant] = starts.length - 1;
        }
        for (int cell : cells) {
            starts[cell]++;
        }
        for (int cell = 0, end = 0; cell < starts.length; cell++) {
            end += starts[cell];
            starts[cell] = end;
        }
    }

    private void sort() {
        for (int id = 0; id < cells.length; id++) {
            int i = --starts[cells[id]];
            sorted[4 * i] = scene.xs[id];
            sorted[4 * i + 1] = scene.ys[id];
            sorted[4 * i + 2] = scene.zs[id];
            sorted[4 * i + 3] = scene.radii[id] + margin;
            places[id] = i;
            labels[2 * i] = writesPlaces ? i : id;
            labels[2 * i + 1] = cells[id];
        }
    }

    /** Tests a sphere against the rest of its cell and the 13 neighbours that come later, which are five runs. */
    private void searchAhead(int i, FoundPairs pairs) {
        float x = sorted[4 * i];
        float y = sorted[4 * i + 1];
        float z = sorted[4 * i + 2];
        float radius = sorted[4 * i + 3];
        int id = labels[2 * i];
        int cell = labels[2 * i + 1];
        int above = cell + side * side;
        test(id, x, y, z, radius, i + 1, starts[cell + 2], pairs);
        test(id, x, y, z, radius, starts[cell + side - 1], starts[cell + side + 2], pairs);
        test(id, x, y, z, radius, starts[above - side - 1], starts[above - side + 2], pairs);
        test(id, x, y, z, radius, starts[above - 1], starts[above + 2], pairs);
        test(id, x, y, z, radius, starts[above + side - 1], starts[above + side + 2], pairs);
    }

    /** Tests a giant against the giants after it and the cells that it reaches. */
    private void searchAround(int place, FoundPairs pairs) {
        float x = sorted[4 * place];
        float y = sorted[4 * place + 1];
        float z = sorted[4 * place + 2];
        float radius = sorted[4 * place + 3];
        int giant = labels[2 * place];
        test(giant, x, y, z, radius, place + 1, scene.count, pairs);
        float reach = radius + USUAL_RADIUS + margin;
        for (int k = within(z - reach); k <= within(z + reach); k++) {
            for (int j = within(y - reach); j <= within(y + reach); j++) {
                int row = (k * side + j) * side;
                test(
                        giant,
                        x,
                        y,
                        z,
                        radius,
                        starts[row + within(x - reach)],
                        starts[row + within(x + reach) + 1],
                        pairs);
            }
        }
    }

    private int within(float coordinate) {
        return Math.max(0, Math.min(along(coordinate), side - 1));
    }

    private void test(int id, float x, float y, float z, float radius, int first, int end, FoundPairs pairs) {
        for (int j = first; j < end; j++) {
            if (CollisionScene.touch(
                    sorted[4 * j] - x, sorted[4 * j + 1] - y, sorted[4 * j + 2] - z, sorted[4 * j + 3] + radius)) {
                pairs.add(id, labels[2 * j]);
            }
        }
    }
}
