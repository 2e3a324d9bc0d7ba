package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.output.Picture;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A configuration's picture and its reference's, which should be the same.
 *
 * @param name such as {@code cpu-lod-on-1500}
 */
record Mismatch(String name, Picture actual, Picture reference) {
    /** Depth ties may change one pixel in this many. */
    private static final int PIXELS_A_TIE = 10_000;

    private static final int MARK = 0xFF00FF;

    static boolean isBeyondTies(int differingPixels, int width, int height) {
        return differingPixels > (long) width * height / PIXELS_A_TIE;
    }

    int differingPixels() {
        if (actual.width() != reference.width() || actual.height() != reference.height()) {
            throw Failure.ofRun(
                    "the window was resized, so the times cannot be compared. Leave it alone while it is measured.");
        }
        return (int) IntStream.range(0, actual.width() * actual.height())
                .filter(this::differs)
                .count();
    }

    private boolean differs(int pixel) {
        return rgb(actual, pixel) != rgb(reference, pixel);
    }

    private static int rgb(Picture picture, int pixel) {
        return picture.rgb(pixel % picture.width(), pixel / picture.width());
    }

    /** Writes both pictures, and the reference dimmed with the differing pixels marked. */
    void write(Path folder) {
        int[] marked = new int[actual.width() * actual.height()];
        Arrays.setAll(marked, pixel -> differs(pixel) ? MARK : (rgb(reference, pixel) >> 2) & 0x3F3F3F);
        OutputFile.write(folder.resolve(name + "-actual.png"), actual.png());
        OutputFile.write(folder.resolve(name + "-reference.png"), reference.png());
        OutputFile.write(
                folder.resolve(name + "-difference.png"), new Picture(actual.width(), actual.height(), marked).png());
    }
}
