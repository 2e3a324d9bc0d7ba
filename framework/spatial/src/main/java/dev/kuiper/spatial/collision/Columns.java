package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.collision.Lattice.STEPS;
import static dev.kuiper.spatial.collision.Lattice.STEP_BITS;
import static dev.kuiper.spatial.collision.Steps.BLOCK;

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

    /** The integers of a page that entries fill. */
    private static final int FULL = PAGE / ENTRY * ENTRY;

    private static final int NONE = -1;

    private final Lattice lattice;
    private final Steps steps;

    /** Where each column's next entry goes. One more column takes the spheres that are filed as images instead. */
    private final int[] ends = new int[Lattice.MAX_COLUMNS + 1];

    private int[] pool = {};
    private int[] earlierPages = {};
    private int pages;

    private final Rows images = new Rows(BLOCK);
    private final int[] imageNames = new int[BLOCK];
    private int imageCount;

    // For the block in hand: each entry's ROW and place in the pool, and the spheres that need more work.
    private final int[] names = new int[BLOCK];
    private final int[] places = new int[BLOCK];
    private final int[] wide = new int[BLOCK];
    private final int[] crossing = new int[BLOCK];

    Columns(Lattice lattice, Steps steps) {
        this.lattice = lattice;
        this.steps = steps;
    }

    /** Empties the columns and files the rows from {@code first} up to, but not including, {@code end}. */
    void file(Rows rows, int first, int end, Space space) {
        pages = 0;
        reserve(lattice.columns() + 1 + (end - first) / (FULL / ENTRY));
        for (int column = 0; column <= lattice.columns(); column++) {
            ends[column] = newPage(NONE);
        }
        for (int block = first; block < end; block += BLOCK) {
            int count = Math.min(BLOCK, end - block);
            steps.round(lattice, rows, block, count);
            int crossers = space.wraps() ? setAsideCrossers(rows, block, count, space.period()) : 0;
            number(block);
            fileBlock(rows, block, count, names);
            for (int i = 0; i < crossers; i++) {
                addImages(rows, crossing[i], space);
            }
        }
        fileImages();
    }

    /** How many integers a column's entries take. */
    int length(int column) {
        int length = ends[column] & (PAGE - 1);
        for (int page = earlierPages[ends[column] >> PAGE_BITS]; page != NONE; page = earlierPages[page]) {
            length += FULL;
        }
        return length;
    }

    /** Copies a column's entries, and returns where they end. */
    int copy(int column, int[] to, int at) {
        int end = at;
        int length = ends[column] & (PAGE - 1);
        for (int page = ends[column] >> PAGE_BITS; page != NONE; page = earlierPages[page]) {
            System.arraycopy(pool, page << PAGE_BITS, to, end, length);
            end += length;
            length = FULL;
        }
        return end;
    }

    private void number(int first) {
        for (int i = 0; i < BLOCK; i++) {
            names[i] = first + i;
        }
    }

    /** Lists the spheres that are not wholly inside the cube, and sends them to the spare column. */
    private int setAsideCrossers(Rows rows, int first, int count, float period) {
        int crossers = 0;
        for (int row = first; row < first + count; row++) {
            float radius = rows.radii[row] * Lattice.GROWTH;
            if (!(inside(rows.xs[row], radius, period)
                    && inside(rows.ys[row], radius, period)
                    && inside(rows.zs[row], radius, period))) {
                crossing[crossers++] = row;
                steps.columns[row - first] = lattice.columns() << 1;
            }
        }
        return crossers;
    }

    private static boolean inside(float centre, float radius, float period) {
        return centre > radius && centre + radius < period;
    }

    /** Queues each image of a sphere whose box reaches into the cube from 0 to the period. */
    private void addImages(Rows rows, int row, Space space) {
        float period = space.period();
        float x = space.wrap(rows.xs[row]);
        float y = space.wrap(rows.ys[row]);
        float z = space.wrap(rows.zs[row]);
        // A radius of one period touches everything already. A centre that is shifted is rounded, so it needs padding.
        float exact = Math.min(rows.radii[row], period) * Lattice.GROWTH;
        float padded = exact + period * 0x1p-20f;
        float radius = x == rows.xs[row] && y == rows.ys[row] && z == rows.zs[row] ? exact : padded;
        for (int i = x + radius >= period ? -1 : 0; i <= (x <= radius ? 1 : 0); i++) {
            for (int j = y + radius >= period ? -1 : 0; j <= (y <= radius ? 1 : 0); j++) {
                for (int k = z + radius >= period ? -1 : 0; k <= (z <= radius ? 1 : 0); k++) {
                    float reach = (i | j | k) == 0 ? radius : padded;
                    images.set(imageCount, x + i * period, y + j * period, z + k * period, reach);
                    imageNames[imageCount++] = ~row;
                    if (imageCount == BLOCK) {
                        fileImages();
                    }
                }
            }
        }
    }

    private void fileImages() {
        steps.round(lattice, images, 0, imageCount);
        fileBlock(images, 0, imageCount, imageNames);
        imageCount = 0;
    }

    /** Files every sphere in its first column, and then the few that reach further. Short loops keep to registers. */
    private void fileBlock(Rows rows, int first, int count, int[] rowNames) {
        reserve(count);
        int wideCount = place(count);
        write(rows, first, count, rowNames);
        for (int k = 0; k < wideCount; k++) {
            fileCopies(wide[k]);
        }
    }

    private int place(int count) {
        int[] columns = steps.columns;
        int wideCount = 0;
        for (int i = 0; i < count; i++) {
            int column = columns[i];
            places[i] = nextPlace(column >> 1);
            wide[wideCount] = i;
            wideCount += column & 1;
        }
        return wideCount;
    }

    private void write(Rows rows, int first, int count, int[] rowNames) {
        int[] entries = pool;
        for (int i = 0; i < count; i++) {
            int at = places[i];
            entries[at + X] = Float.floatToRawIntBits(rows.xs[first + i]);
            entries[at + BOX] = steps.boxes[i];
            entries[at + Y] = Float.floatToRawIntBits(rows.ys[first + i]);
            entries[at + Z] = Float.floatToRawIntBits(rows.zs[first + i]);
            entries[at + RADIUS] = Float.floatToRawIntBits(rows.radii[first + i]);
            entries[at + ROW] = rowNames[i];
            entries[at + SPAN] = steps.spans[i];
        }
    }

    /** Copies the entry of box {@code i} into the other columns that it reaches. */
    private void fileCopies(int i) {
        int firstZ = steps.lowZ[i] >> STEP_BITS;
        int lastZ = steps.highZ[i] >> STEP_BITS;
        int lastY = steps.highY[i] >> STEP_BITS;
        int y = steps.lowY[i] >> STEP_BITS;
        int z = firstZ;
        int from = places[i];
        do {
            // Steps to the next column along z, or to the start of the next row of columns.
            int more = (z - lastZ) >> 31;
            z = firstZ + ((z - firstZ + 1) & more);
            y += 1 + more;
            reserve(1);
            int at = nextPlace(y * lattice.z.columns + z);
            int[] entries = pool;
            entries[at + BOX] = side(steps.lowY[i], steps.highY[i], y) | side(steps.lowZ[i], steps.highZ[i], z) << 8;
            for (int field = 0; field < BOX; field++) {
                entries[at + field] = entries[from + field];
            }
        } while (((y - lastY) | (z - lastZ)) != 0);
    }

    /** The bytes of a box for one axis, as they lie for y. */
    private static int side(int low, int high, int column) {
        int from = low - (column << STEP_BITS);
        int before = from >> 31;
        return (from & ~before) | (STEPS & before) | Steps.clip(high - (column << STEP_BITS)) << 16;
    }

    private int nextPlace(int column) {
        int at = ends[column];
        ends[column] = (at & (PAGE - 1)) == FULL - ENTRY ? newPage(at >> PAGE_BITS) : at + ENTRY;
        return at;
    }

    private int newPage(int earlier) {
        earlierPages[pages] = earlier;
        return pages++ << PAGE_BITS;
    }

    private void reserve(int morePages) {
        if (pages + morePages > earlierPages.length) {
            pool = Arrays.copyOf(pool, Capacity.above((long) (pages + morePages) * PAGE));
            earlierPages = Arrays.copyOf(earlierPages, pool.length >> PAGE_BITS);
        }
    }
}
