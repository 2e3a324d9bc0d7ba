package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.Texture;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Packs the older formats' separate maps into the channels that a {@link Material} has, and tells what a map holds. */
final class TexturePacking {
    private static final int GREEN = 1;
    private static final int BLUE = 2;
    private static final int ALPHA = 3;

    private TexturePacking() {}

    /** Whether some pixels are clear and some are not. An alpha that is low all over means glass, or nothing. */
    static boolean hasHoles(Texture texture) {
        byte[] pixels = texture.pixels();
        for (int alpha = 4 + ALPHA; alpha < pixels.length; alpha += 4) {
            if ((pixels[alpha] < 0) != (pixels[ALPHA] < 0)) {
                return true;
            }
        }
        return false;
    }

    /** Whether more is partly clear than the soft edges of a cut-out explain. */
    static boolean isTranslucent(Texture texture) {
        return shareOf(texture, ALPHA, 16, 239) > 0.1;
    }

    /** Normals in tangent space are mostly blue, and centred in red and green, which no grey height map is. */
    static boolean holdsNormals(Texture texture) {
        return shareOf(texture, BLUE, 192, 255) > 0.5 && shareOf(texture, GREEN, 64, 191) > 0.5;
    }

    private static double shareOf(Texture texture, int channel, int least, int most) {
        byte[] pixels = texture.pixels();
        int count = 0;
        for (int i = channel; i < pixels.length; i += 4) {
            count += (pixels[i] & 255) >= least && (pixels[i] & 255) <= most ? 1 : 0;
        }
        return 4.0 * count / pixels.length;
    }

    /** The colours, or white, with the mask's alpha if it has any, and else with its brightness as their alpha. */
    static Texture masked(@Nullable Texture colors, Texture mask) {
        if (colors != null && colors.pixels() == mask.pixels()) {
            return colors;
        }
        Texture result = blank(colors == null ? mask : colors, mask);
        for (int channel = 0; colors != null && channel < ALPHA; channel++) {
            copy(colors, channel, result, channel, false);
        }
        copy(mask, shareOf(mask, ALPHA, 255, 255) < 1 ? ALPHA : GREEN, result, ALPHA, false);
        return result;
    }

    /** Metal in blue, and roughness in green. A grey map has them there too, and so has one that glTF's way packed. */
    static @Nullable Texture metalRough(@Nullable Texture metal, @Nullable Texture rough, boolean gloss) {
        Texture leader = metal != null ? metal : rough;
        if (leader == null) {
            return null;
        }
        Texture result = blank(leader, rough == null ? leader : rough);
        if (metal != null) {
            copy(metal, BLUE, result, BLUE, false);
        }
        if (rough != null) {
            copy(rough, GREEN, result, GREEN, gloss);
        }
        return result;
    }

    /** A white texture that is read as {@code leader} is, and is as large as either. */
    private static Texture blank(Texture leader, Texture other) {
        int width = Math.max(leader.width(), other.width());
        int height = Math.max(leader.height(), other.height());
        byte[] pixels = new byte[4 * width * height];
        Arrays.fill(pixels, (byte) 255);
        Texture blank = new Texture(leader.name(), width, height, pixels).withSampling(leader.sampling());
        return leader.usesSecondUvs() ? blank.onSecondUvs() : blank;
    }

    private static void copy(Texture from, int channel, Texture to, int toChannel, boolean inverted) {
        byte[] in = from.pixels();
        byte[] out = to.pixels();
        int width = to.width();
        int fromWidth = from.width();
        for (int y = 0; y < to.height(); y++) {
            int row = y * from.height() / to.height() * fromWidth;
            for (int x = 0; x < width; x++) {
                byte value = in[4 * (row + x * fromWidth / width) + channel];
                out[4 * (y * width + x) + toChannel] = inverted ? (byte) ~value : value;
            }
        }
    }
}
