package dev.kuiper.samples.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.output.TileDifference;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;

/** Reads and compares pictures. A comparison that fails leaves both and their difference in {@code target/pictures}. */
public final class Pictures {
    private static final Path FAILURES = Path.of("target", "pictures");

    /** The share of pixels that depth ties may change between culling modes. */
    private static final double TIES = 0.0001;

    private static final double WORST_TILE = 12;
    private static final double MEAN_TILE = 1.5;

    private Pictures() {}

    /** Decodes a PNG with the JDK, which shares nothing with the encoder under test. */
    public static Picture read(Path file) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(Files.readAllBytes(file)));
        int[] pixels = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return new Picture(
                image.getWidth(),
                image.getHeight(),
                IntStream.of(pixels).map(argb -> argb & 0xFFFFFF).toArray());
    }

    /** The number of pixels whose {@code 0xRRGGBB} passes a test. */
    public static long count(Picture picture, IntPredicate color) {
        return pixels(picture).filter(color).count();
    }

    /** Passes the colours that are within {@code slack} of one in every channel. */
    public static IntPredicate near(int rgb, int slack) {
        return other -> distance(rgb, other) <= slack;
    }

    /** For pictures from one driver: fails unless they are equal, apart from depth ties. */
    public static void assertSame(String name, Picture actual, Picture expected) {
        long differing = count(difference(actual, expected), rgb -> rgb != 0);
        if (differing > TIES * actual.width() * actual.height()) {
            throw mismatch(name, actual, expected, differing + " pixels differ");
        }
    }

    /** For pictures from any two drivers: fails unless they show the same things. */
    public static void assertAlike(String name, Picture actual, Picture expected) {
        requireSameSize(actual, expected);
        TileDifference tiles = new TileDifference(actual, expected);
        if (tiles.worst() > WORST_TILE || tiles.mean() > MEAN_TILE) {
            throw mismatch(
                    name,
                    actual,
                    expected,
                    String.format(
                            Locale.ROOT,
                            "tiles differ by up to %.1f of 255, and by %.2f on average",
                            tiles.worst(),
                            tiles.mean()));
        }
    }

    private static int distance(int a, int b) {
        int worst = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            worst = Math.max(worst, Math.abs((a >> shift & 255) - (b >> shift & 255)));
        }
        return worst;
    }

    /** Grey where they differ, amplified so that small differences show. */
    private static Picture difference(Picture a, Picture b) {
        requireSameSize(a, b);
        int[] first = pixels(a).toArray();
        int[] grey = pixels(b).toArray();
        Arrays.setAll(grey, i -> Math.min(255, 4 * distance(first[i], grey[i])) * 0x010101);
        return new Picture(a.width(), a.height(), grey);
    }

    private static void requireSameSize(Picture actual, Picture expected) {
        assertThat(actual.width() + "x" + actual.height()).isEqualTo(expected.width() + "x" + expected.height());
    }

    private static IntStream pixels(Picture picture) {
        return IntStream.range(0, picture.width() * picture.height())
                .map(i -> picture.rgb(i % picture.width(), i / picture.width()));
    }

    private static AssertionError mismatch(String name, Picture actual, Picture expected, String how) {
        OutputFile.write(FAILURES.resolve(name + "-actual.png"), actual.png());
        OutputFile.write(FAILURES.resolve(name + "-expected.png"), expected.png());
        OutputFile.write(
                FAILURES.resolve(name + "-difference.png"),
                difference(actual, expected).png());
        return new AssertionError(
                name + ": " + how + ". See " + FAILURES.toAbsolutePath().resolve(name) + "-*.png");
    }
}
