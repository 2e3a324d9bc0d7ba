package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Texture;
import java.util.Arrays;

/** A texture that is painted in metres, with y up. Edges are smooth, and the pixels are the same on every machine. */
final class Mural {
    static final float WIDTH = 32;
    static final float HEIGHT = 16;

    private static final int COLUMNS = 1536;
    private static final int ROWS = 1024;

    private static final String LETTERS = "ABCEFHKLMOPRSTWY";

    /** Seven rows of five dots for each letter, a row to a digit in base 32. */
    private static final String[] GLYPHS = {
        "ehhvhhh", "uhhuhhu", "ehggghe", "vgguggv", "vgguggg", "hhhvhhh", "hikokih", "ggggggv",
        "hrllhhh", "ehhhhhe", "uhhuggg", "uhhukih", "fgge11u", "v444444", "hhhllla", "hha4444"
    };

    private final byte[] pixels = new byte[4 * COLUMNS * ROWS];
    private float left;

    /** A white mural. */
    Mural() {
        Arrays.fill(pixels, (byte) 255);
    }

    /** Measures x from here on. */
    void origin(float x) {
        left = x;
    }

    /** Fills a rectangle with {@code 0xRRGGBB}. */
    void fill(float x, float y, float width, float height, int rgb) {
        wash(x, y, width, height, rgb, 1);
    }

    /** Lays a colour over a rectangle, with an opacity from 0 to 1. */
    void wash(float x, float y, float width, float height, int rgb, float opacity) {
        float x0 = (left + x) * (COLUMNS / WIDTH);
        float x1 = x0 + width * (COLUMNS / WIDTH);
        float y1 = (HEIGHT - y) * (ROWS / HEIGHT);
        float y0 = y1 - height * (ROWS / HEIGHT);
        for (int row = Math.max(0, (int) y0); row < ROWS && row < y1; row++) {
            float rowCover = opacity * ((row + 1 < y1 ? row + 1 : y1) - (row > y0 ? row : y0));
            for (int column = Math.max(0, (int) x0); column < COLUMNS && column < x1; column++) {
                float cover = (column + 1 < x1 ? column + 1 : x1) - (column > x0 ? column : x0);
                blend(4 * (row * COLUMNS + column), rgb, (int) (256 * rowCover * cover));
            }
        }
    }

    private void blend(int at, int rgb, int share) {
        for (int channel = 0; channel < 3; channel++) {
            int old = pixels[at + channel] & 255;
            pixels[at + channel] = (byte) (old + (((((rgb >> (16 - 8 * channel)) & 255) - old) * share) >> 8));
        }
    }

    /** A disc around a point. */
    void disc(float x, float y, float radius, int rgb) {
        for (int row = (int) ((y - radius) * ROWS / HEIGHT); row < (y + radius) * ROWS / HEIGHT; row++) {
            float up = (row + 0.5f) * HEIGHT / ROWS - y;
            float half = (float) Math.sqrt(Math.max(0, radius * radius - up * up));
            fill(x - half, row * HEIGHT / ROWS, 2 * half, HEIGHT / ROWS, rgb);
        }
    }

    /** A stripe that leans: it rises by {@code height} while it moves right by {@code lean}. */
    void slant(float x, float y, float width, float height, float lean, int rgb, float opacity) {
        int first = Math.round(y * ROWS / HEIGHT);
        int rows = Math.round(height * ROWS / HEIGHT);
        for (int row = 0; row < rows; row++) {
            wash(x + lean * row / rows, (first + row) * HEIGHT / ROWS, width, HEIGHT / ROWS, rgb, opacity);
        }
    }

    /** A word in capitals, centred on x. It is seven dots high. */
    void write(String word, float x, float y, float dot, int rgb) {
        float pitch = 1.25f * dot;
        float start = x - (7 * word.length() - 2) * pitch / 2;
        for (int i = 0; i < word.length(); i++) {
            String glyph = GLYPHS[LETTERS.indexOf(word.charAt(i))];
            for (int cell = 0; cell < 35; cell++) {
                int row = cell / 5;
                if ((Character.digit(glyph.charAt(row), 32) & (16 >> (cell % 5))) != 0) {
                    fill(start + (7 * i + cell % 5) * pitch, y + (6 - row) * dot, 1.3f * pitch, 1.2f * dot, rgb);
                }
            }
        }
    }

    Texture texture(String name) {
        return new Texture(name, COLUMNS, ROWS, pixels);
    }
}
