package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.collision.Lattice.STEPS;
import static dev.kuiper.spatial.collision.Lattice.STEP_BITS;

import java.util.Arrays;

/**
 * Spheres filed in every column of a {@link Lattice} that their boxes reach. A column is a chain of pages from one
 * pool, so filing takes one pass, and the memory needed hardly changes as the spheres move.
 */
final class Columns {
    // An entry is seven integers. The first four are the bits of floats.
    static final int X = 0;
    static final int Y = 1;
    static final int Z = 2;
    static final int RADIUS = 3;

    /** The sphere's row, or the complement of that for an image, whose centre and radius are only approximate. */
    static final int ROW = 4;

    /** The box along x: the low step in the low half and the high step in the high half. */
    static final int SPAN = 5;

    /** The box across the column, a byte for each step. From the lowest byte: low y, low z, high y, high z. */
    static final int BOX = 6;

    static final int ENTRY = 7;

    /** The spare bits of a box's low steps, set where it began in an earlier column along that axis. */
    static final int CONTINUED = STEPS | STEPS << 8;

    private static final int PAGE_BITS = 9;
    private static final int PAGE = 1 << PAGE_BITS;

    /** The integers of a page that entries fill. The one left over links to the page before. */
    private static final int FULL = PAGE / ENTRY * ENTRY;

    private static final int NONE = -1;

    private final Lattice lattice;
    private final Steps steps;
    private final Rows images = new Rows(Steps.BLOCK);
    private final int[] imageRows = new int[Steps.BLOCK];
    private int imageCount;
    private final int[] ends = new int[Lattice.MAX_COLUMNS];
    private int[] pool = {};
    private int used;

    /** Rows of the current block that the quick way of filing does not serve. */
    private final int[] awkward = new int[Steps.BLOCK];

    Columns(Lattice lattice, Steps steps) {
        this.lattice = lattice;
        this.steps = steps;
    }

    /** Empties the columns and files the rows from {@code first} up to, but not including, {@code end}. */
    void file(Rows rows, int first, int end, Space space) {
        used = 0;
        reserve((long) lattice.columns() * PAGE + (long) (end - first) * ENTRY);
        for (int column = 0; column < lattice.columns(); column++) {
            ends[column] = newPage(NONE);
        }
        for (int block = first; block < end; block += Steps.BLOCK) {
            int count = Math.min(Steps.BLOCK, end - block);
            steps.round(lattice, rows, block, count);
            if (space.wraps()) {
                fileWrapping(rows, block, count, space);
            } else {
                fileBlock(rows, block, count);
            }
        }
        fileImages();
    }

    /** How many integers a column's entries take. */
    int length(int column) {
        int length = ends[column] & (PAGE - 1);
        for (int page = pool[ends[column] | FULL]; page != NONE; page = pool[page | FULL]) {
            length += FULL;
        }
        return length;
    }

    /** Copies a column's entries, and returns where they end. */
    int copy(int column, int[] to, int at) {
        int end = at;
        int length = ends[column] & (PAGE - 1);
        for (int page = ends[column] - length; page != NONE; page = pool[page | FULL]) {
            System.arraycopy(pool, page, to, end, length);
            end += length;
            length = FULL;
        }
        return end;
    }

    /** Files every sphere in its first column, and then the few that reach further, so that no branch is a guess. */
    private void fileBlock(Rows rows, int first, int count) {
        int wide = 0;
        for (int i = 0; i < count; i++) {
            awkward[wide] = i;
            wide += fileFirst(rows, first + i, i, first + i);
        }
        for (int k = 0; k < wide; k++) {
            fileRest(rows, first + awkward[k], awkward[k], first + awkward[k]);
        }
    }

    private void fileWrapping(Rows rows, int first, int count, Space space) {
        float half = space.period() / 2;
        float inner = half * (1 - 0x1p-20f);
        int crossing = 0;
        for (int i = 0; i < count; i++) {
            int row = first + i;
            float room = inner - rows.radii[row];
            if (!(Math.abs(rows.xs[row] - half) < room
                    && Math.abs(rows.ys[row] - half) < room
                    && Math.abs(rows.zs[row] - half) < room)) {
                awkward[crossing++] = row;
            } else if (fileFirst(rows, row, i, row) != 0) {
                fileRest(rows, row, i, row);
            }
        }
        for (int k = 0; k < crossing; k++) {
            addImages(rows, awkward[k], space);
        }
    }

    /** Queues each image of a sphere whose box reaches into the cube from 0 to the period. */
    private void addImages(Rows rows, int row, Space space) {
        float period = space.period();
        // A radius of one period touches everything already. The padding covers the rounding of the shifts.
        float radius = Math.min(rows.radii[row], period) + period * 0x1p-20f;
        float x = space.wrap(rows.xs[row]);
        float y = space.wrap(rows.ys[row]);
        float z = space.wrap(rows.zs[row]);
        for (int i = x + radius >= period ? -1 : 0; i <= (x <= radius ? 1 : 0); i++) {
            for (int j = y + radius >= period ? -1 : 0; j <= (y <= radius ? 1 : 0); j++) {
                for (int k = z + radius >= period ? -1 : 0; k <= (z <= radius ? 1 : 0); k++) {
                    images.set(imageCount, x + i * period, y + j * period, z + k * period, radius);
                    imageRows[imageCount++] = ~row;
                    if (imageCount == Steps.BLOCK) {
                        fileImages();
                    }
                }
            }
        }
    }

    private void fileImages() {
        steps.round(lattice, images, 0, imageCount);
        for (int i = 0; i < imageCount; i++) {
            if (fileFirst(images, i, i, imageRows[i]) != 0) {
                fileRest(images, i, i, imageRows[i]);
            }
        }
        imageCount = 0;
    }

    /** Files box {@code i} of the block in the column of its low corner. Returns 1 if it reaches others, or else 0. */
    private int fileFirst(Rows rows, int row, int i, int name) {
        int lowY = steps.lowY[i];
        int lowZ = steps.lowZ[i];
        int highY = steps.highY[i] - (lowY & -STEPS);
        int highZ = steps.highZ[i] - (lowZ & -STEPS);
        int box = (lowY & (STEPS - 1)) | (lowZ & (STEPS - 1)) << 8 | clip(highY) << 16 | clip(highZ) << 24;
        add((lowY >> STEP_BITS) * lattice.z.columns + (lowZ >> STEP_BITS), rows, row, i, name, box);
        return (STEPS - 1 - (highY | highZ)) >>> 31;
    }

    private void fileRest(Rows rows, int row, int i, int name) {
        int firstY = steps.lowY[i] >> STEP_BITS;
        int firstZ = steps.lowZ[i] >> STEP_BITS;
        int across = (steps.highZ[i] >> STEP_BITS) - firstZ;
        int lastY = steps.highY[i] >> STEP_BITS;
        int y = firstY;
        int z = firstZ;
        do {
            // Steps to the next column along z, or to the start of the next row of columns.
            int more = (z - firstZ - across) >> 31;
            z = firstZ + ((z - firstZ + 1) & more);
            y += 1 + more;
            int box = side(steps.lowY[i], steps.highY[i], y) | side(steps.lowZ[i], steps.highZ[i], z) << 8;
            add(y * lattice.z.columns + z, rows, row, i, name, box);
        } while (((y - lastY) | (z - firstZ - across)) != 0);
    }

    /** The bytes of a box for one axis, as they lie for y. */
    private static int side(int low, int high, int column) {
        int from = low - (column << STEP_BITS);
        int before = from >> 31;
        return (from & ~before) | (STEPS & before) | clip(high - (column << STEP_BITS)) << 16;
    }

    /** The lesser of a step that is not negative and the column's last. */
    private static int clip(int step) {
        return (step | (STEPS - 1 - step) >> 31) & (STEPS - 1);
    }

    private void add(int column, Rows rows, int row, int i, int name, int box) {
        int at = ends[column];
        int[] entries = pool;
        entries[at + X] = Float.floatToRawIntBits(rows.xs[row]);
        entries[at + Y] = Float.floatToRawIntBits(rows.ys[row]);
        entries[at + Z] = Float.floatToRawIntBits(rows.zs[row]);
        entries[at + RADIUS] = Float.floatToRawIntBits(rows.radii[row]);
        entries[at + ROW] = name;
        entries[at + SPAN] = steps.lowX[i] | steps.highX[i] << Lattice.X_BITS;
        entries[at + BOX] = box;
        at += ENTRY;
        ends[column] = (at & (PAGE - 1)) == FULL ? newPage(at - FULL) : at;
    }

    private int newPage(int previous) {
        reserve((long) used + PAGE);
        int page = used;
        used += PAGE;
        pool[page | FULL] = previous;
        return page;
    }

    private void reserve(long length) {
        if (length > pool.length) {
            pool = Arrays.copyOf(pool, Capacity.above(length));
        }
    }
}
