package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.Picture;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The pictures of two configurations at the same step, which should be the same. */
public record PicturePair(
        Configuration configuration, Picture picture, Configuration reference, Picture referencePicture) {
    /** Depth ties may change one pixel in this many. */
    private static final int PIXELS_A_TIE = 10_000;

    private static final int MARK = 0xFF00FF;

    public static boolean isBeyondTies(int differingPixels, int width, int height) {
        return differingPixels > (long) width * height / PIXELS_A_TIE;
    }

    public int differingPixels() {
        if (picture.width() != referencePicture.width() || picture.height() != referencePicture.height()) {
            throw Failure.ofRun(
                    "the window was resized, so the times cannot be compared. Leave it alone while it is measured.");
        }
        return (int) IntStream.range(0, picture.width() * picture.height())
                .filter(this::differs)
                .count();
    }

    private boolean differs(int pixel) {
        return rgb(picture, pixel) != rgb(referencePicture, pixel);
    }

    private static int rgb(Picture picture, int pixel) {
        return picture.rgb(pixel % picture.width(), pixel / picture.width());
    }

    /** The reference's picture, dimmed, with the differing pixels marked. */
    public Picture difference() {
        int[] marked = new int[picture.width() * picture.height()];
        Arrays.setAll(marked, pixel -> differs(pixel) ? MARK : (rgb(referencePicture, pixel) >> 2) & 0x3F3F3F);
        return new Picture(picture.width(), picture.height(), marked);
    }
}
