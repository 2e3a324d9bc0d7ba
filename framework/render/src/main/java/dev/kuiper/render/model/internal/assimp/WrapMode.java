package dev.kuiper.render.model.internal.assimp;

import dev.kuiper.render.model.Texture;
import java.util.stream.IntStream;

/**
 * How a texture goes on past its edges, along one axis. The renderer only repeats, so the other ways are baked into a
 * wider texture.
 */
enum WrapMode {
    REPEAT(0, 1),
    MIRROR(0, 2),
    /** The edge goes on for one more width on each side, and coordinates beyond that are pulled in. */
    CLAMP(-1, 3),
    /** Clamped or mirrored, for coordinates that stay inside. They only keep half a texel from the edges. */
    INSIDE(0, 1);

    private static final float SLACK = 0.01f;

    private final int firstTile;
    private final int tiles;

    WrapMode(int firstTile, int tiles) {
        this.firstTile = firstTile;
        this.tiles = tiles;
    }

    /** Rewrites one axis of some coordinates for a texture of that many texels, and returns the way to bake it. */
    WrapMode apply(float[] uvs, int axis, int texels) {
        if (this == REPEAT) {
            return this;
        }
        boolean inside =
                IntStream.range(0, uvs.length / 2).allMatch(v -> Math.abs(uvs[2 * v + axis] - 0.5f) <= 0.5f + SLACK);
        WrapMode way = inside ? INSIDE : this;
        float edge = 0.5f / texels / way.tiles;
        for (int i = axis; i < uvs.length; i += 2) {
            float moved = (uvs[i] - way.firstTile) / way.tiles;
            uvs[i] = way == MIRROR ? moved : Math.max(edge, Math.min(1 - edge, moved));
        }
        return way;
    }

    static Texture bake(Texture texture, WrapMode across, WrapMode down) {
        if (across.tiles * down.tiles == 1) {
            return texture;
        }
        // Texels are skipped where the result would be too large.
        int width = Math.min(TextureReader.LONGEST_KEPT, texture.width() * across.tiles);
        int height = Math.min(TextureReader.LONGEST_KEPT, texture.height() * down.tiles);
        byte[] pixels = new byte[4 * width * height];
        for (int y = 0; y < height; y++) {
            int row = down.source(y, height, texture.height()) * texture.width();
            for (int x = 0; x < width; x++) {
                int from = row + across.source(x, width, texture.width());
                System.arraycopy(texture.pixels(), 4 * from, pixels, 4 * (y * width + x), 4);
            }
        }
        return new Texture(texture.name(), width, height, pixels);
    }

    private int source(int texel, int bakedSize, int size) {
        int at = texel * size * tiles / bakedSize + firstTile * size;
        return this == MIRROR && at >= size ? 2 * size - 1 - at : Math.max(0, Math.min(size - 1, at));
    }
}
