package dev.kuiper.render.app.internal.output;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How far apart the pictures of two drivers are. Drivers differ along edges and in filtering, which averages out over a
 * tile of 8x8 pixels; a missing object does not. A tile's distance is the largest difference among the channels of its mean
 * colour, from 0 to 255.
 */
public final class TileDifference {
    private static final int TILE = 8;

    private final int columns;
    private final double[] distances;

    /** Compares two pictures of one size, which is at least a tile's. */
    public TileDifference(Picture a, Picture b) {
        if (a.width() != b.width() || a.height() != b.height()) {
            throw new IllegalArgumentException(
                    "the pictures are " + a.width() + "x" + a.height() + " and " + b.width() + "x" + b.height());
        }
        columns = (a.width() + TILE - 1) / TILE;
        int rows = (a.height() + TILE - 1) / TILE;
        // The last tile of a row or a column overlaps its neighbour, so that an odd edge is neither left out nor
        // overrated.
        distances = IntStream.range(0, columns * rows)
                .mapToDouble(tile -> distance(
                        a,
                        b,
                        Math.min(tile % columns * TILE, a.width() - TILE),
                        Math.min(tile / columns * TILE, a.height() - TILE)))
                .toArray();
    }

    private static double distance(Picture a, Picture b, int left, int top) {
        int worst = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int sum = 0;
            for (int y = top; y < top + TILE; y++) {
                for (int x = left; x < left + TILE; x++) {
                    sum += (a.rgb(x, y) >> shift & 255) - (b.rgb(x, y) >> shift & 255);
                }
            }
            worst = Math.max(worst, Math.abs(sum));
        }
        return (double) worst / (TILE * TILE);
    }

    /** The distance of the tile that holds a pixel. */
    public double at(int x, int y) {
        return distances[y / TILE * columns + x / TILE];
    }

    public double worst() {
        return Arrays.stream(distances).max().orElseThrow();
    }

    public double mean() {
        return Arrays.stream(distances).average().orElseThrow();
    }
}
