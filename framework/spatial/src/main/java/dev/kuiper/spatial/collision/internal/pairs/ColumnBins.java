package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.BoxQuantizer.BLOCK;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.STEPS;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.STEP_BITS;

import java.util.Arrays;

/**
 * Spheres binned into every column of a {@link ColumnLayout} that their AABBs reach. A column is a chain of pages from
 * one pool, so binning takes one pass, and the memory needed hardly changes as the spheres move.
 */
final class ColumnBins {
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

    private final ColumnLayout layout;
    private final BoxQuantizer quantizer;

    /** Where each column's next entry goes. One more column takes the spheres that are binned as images instead. */
    private final int[] ends = new int[ColumnLayout.MAX_COLUMNS + 1];

    private int[] pool = {};
    private int[] earlierPages = {};
    private int pages;

    private final SphereArrays images = new SphereArrays(BLOCK);
    private final int[] imageRowIds = new int[BLOCK];
    private int imageCount;

    // For the block in hand: each entry's ROW and place in the pool, and the spheres that need more work.
    private final int[] rowIds = new int[BLOCK];
    private final int[] places = new int[BLOCK];
    private final int[] wide = new int[BLOCK];
    private final int[] crossing = new int[BLOCK];

    ColumnBins(ColumnLayout layout, BoxQuantizer quantizer) {
        this.layout = layout;
        this.quantizer = quantizer;
    }

    /** Empties the columns and bins the rows from {@code first} up to, but not including, {@code end}. */
    void fill(SphereArrays rows, int first, int end, CollisionDomain domain) {
        pages = 0;
        reserve(layout.columns() + 1 + (end - first) / (FULL / ENTRY));
        for (int column = 0; column <= layout.columns(); column++) {
            ends[column] = newPage(NONE);
        }
        for (int block = first; block < end; block += BLOCK) {
            int count = Math.min(BLOCK, end - block);
            quantizer.round(layout, rows, block, count);
            int crossers = domain.wraps() ? setAsideCrossers(rows, block, count, domain.period()) : 0;
            number(block);
            binBlock(rows, block, count, rowIds);
            for (int i = 0; i < crossers; i++) {
                addImages(rows, crossing[i], domain);
            }
        }
        binImages();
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
            rowIds[i] = first + i;
        }
    }

    /** Lists the spheres that are not wholly inside the cube, and sends them to the spare column. */
    private int setAsideCrossers(SphereArrays rows, int first, int count, float period) {
        int crossers = 0;
        for (int row = first; row < first + count; row++) {
            float radius = rows.radii[row] * ColumnLayout.GROWTH;
            if (!(inside(rows.xs[row], radius, period)
                    && inside(rows.ys[row], radius, period)
                    && inside(rows.zs[row], radius, period))) {
                crossing[crossers++] = row;
                quantizer.columns[row - first] = layout.columns() << 1;
            }
        }
        return crossers;
    }

    private static boolean inside(float centre, float radius, float period) {
        return centre > radius && centre + radius < period;
    }

    /** Queues each image of a sphere whose box reaches into the cube from 0 to the period. */
    private void addImages(SphereArrays rows, int row, CollisionDomain domain) {
        float period = domain.period();
        float x = domain.wrap(rows.xs[row]);
        float y = domain.wrap(rows.ys[row]);
        float z = domain.wrap(rows.zs[row]);
        // A radius of one period touches everything already. A centre that is shifted is rounded, so it needs padding.
        float exact = Math.min(rows.radii[row], period) * ColumnLayout.GROWTH;
        float padded = exact + period * 0x1p-20f;
        float radius = x == rows.xs[row] && y == rows.ys[row] && z == rows.zs[row] ? exact : padded;
        for (int i = x + radius >= period ? -1 : 0; i <= (x <= radius ? 1 : 0); i++) {
            for (int j = y + radius >= period ? -1 : 0; j <= (y <= radius ? 1 : 0); j++) {
                for (int k = z + radius >= period ? -1 : 0; k <= (z <= radius ? 1 : 0); k++) {
                    float reach = (i | j | k) == 0 ? radius : padded;
                    images.set(imageCount, x + i * period, y + j * period, z + k * period, reach);
                    imageRowIds[imageCount++] = ~row;
                    if (imageCount == BLOCK) {
                        binImages();
                    }
                }
            }
        }
    }

    private void binImages() {
        quantizer.round(layout, images, 0, imageCount);
        binBlock(images, 0, imageCount, imageRowIds);
        imageCount = 0;
    }

    /** Bins every sphere in its first column, and then the few that reach further. Short loops keep to registers. */
    private void binBlock(SphereArrays rows, int first, int count, int[] sourceRows) {
        reserve(count);
        int wideCount = place(count);
        write(rows, first, count, sourceRows);
        for (int k = 0; k < wideCount; k++) {
            binCopies(wide[k]);
        }
    }

    private int place(int count) {
        int[] columns = quantizer.columns;
        int wideCount = 0;
        for (int i = 0; i < count; i++) {
            int column = columns[i];
            places[i] = nextPlace(column >> 1);
            wide[wideCount] = i;
            wideCount += column & 1;
        }
        return wideCount;
    }

    private void write(SphereArrays rows, int first, int count, int[] sourceRows) {
        int[] entries = pool;
        for (int i = 0; i < count; i++) {
            int at = places[i];
            entries[at + X] = Float.floatToRawIntBits(rows.xs[first + i]);
            entries[at + BOX] = quantizer.boxes[i];
            entries[at + Y] = Float.floatToRawIntBits(rows.ys[first + i]);
            entries[at + Z] = Float.floatToRawIntBits(rows.zs[first + i]);
            entries[at + RADIUS] = Float.floatToRawIntBits(rows.radii[first + i]);
            entries[at + ROW] = sourceRows[i];
            entries[at + SPAN] = quantizer.spans[i];
        }
    }

    /** Copies the entry of box {@code i} into the other columns that it reaches. */
    private void binCopies(int i) {
        int firstZ = quantizer.lowZ[i] >> STEP_BITS;
        int lastZ = quantizer.highZ[i] >> STEP_BITS;
        int lastY = quantizer.highY[i] >> STEP_BITS;
        int y = quantizer.lowY[i] >> STEP_BITS;
        int z = firstZ;
        int from = places[i];
        do {
            // Steps to the next column along z, or to the start of the next row of columns.
            int more = (z - lastZ) >> 31;
            z = firstZ + ((z - firstZ + 1) & more);
            y += 1 + more;
            reserve(1);
            int at = nextPlace(y * layout.z.columns + z);
            int[] entries = pool;
            entries[at + BOX] = side(quantizer.lowY[i], quantizer.highY[i], y)
                    | side(quantizer.lowZ[i], quantizer.highZ[i], z) << 8;
            for (int field = 0; field < BOX; field++) {
                entries[at + field] = entries[from + field];
            }
        } while (((y - lastY) | (z - lastZ)) != 0);
    }

    /** The bytes of a box for one axis, as they lie for y. */
    private static int side(int low, int high, int column) {
        int from = low - (column << STEP_BITS);
        int before = from >> 31;
        return (from & ~before) | (STEPS & before) | BoxQuantizer.clip(high - (column << STEP_BITS)) << 16;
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
            pool = Arrays.copyOf(pool, ArrayCapacity.above((long) (pages + morePages) * PAGE));
            earlierPages = Arrays.copyOf(earlierPages, pool.length >> PAGE_BITS);
        }
    }
}
