package dev.kuiper.benchmarks.check;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.output.TileDifference;
import dev.kuiper.render.draw.internal.culling.Counters;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges what the modes made of one scene. The first mode that drew it is held to the reference, and the others to that mode. */
final class SceneChecks {
    static final String PICTURE = "picture";
    static final String STATE = "state";

    /** About twice what drivers were found to differ by; docs/check.md has the figures. */
    private static final Tolerance TIGHT = new Tolerance(24, 2);

    /**
     * Without MSAA, an edge that moves slightly changes a whole row of pixels. And {@code freecam} shows textures at a
     * slant, which a GPU filters anisotropically, in a way that Vulkan leaves open.
     */
    private static final Tolerance LOOSE = new Tolerance(48, 3);

    private static final String NO_REFERENCE = "there is no reference for this scene; scripts/pictures renders it";
    private static final int MARK = 0xFF00FF;
    private static final int FIELDS_QUOTED = 4;

    private final CheckScene scene;
    private final String firstMode;
    private final Rendering first;
    private final Optional<SceneReference> reference;

    /** The largest {@link TileDifference} of one tile, and of their mean. */
    private record Tolerance(double worst, double mean) {}

    SceneChecks(CheckScene scene, String firstMode, Rendering first, Optional<SceneReference> reference) {
        this.scene = scene;
        this.firstMode = firstMode;
        this.first = first;
        this.reference = reference;
    }

    Check picture() {
        String name = scene.checkName(PICTURE);
        Picture actual = first.last().picture();
        if (reference.isEmpty()) {
            return Check.failed(name, NO_REFERENCE).showing(actual);
        }
        Picture expected = reference.get().picture();
        TileDifference tiles = new TileDifference(actual, expected);
        Tolerance allowed = scene.samples() == 1 || scene.sample().equals("freecam") ? LOOSE : TIGHT;
        String detail = String.format(
                Locale.ROOT,
                "tiles differ from the reference by up to %.1f of 255 (%.0f allowed), and by %.2f on average (%.1f allowed)",
                tiles.worst(),
                allowed.worst(),
                tiles.mean(),
                allowed.mean());
        if (tiles.worst() <= allowed.worst() && tiles.mean() <= allowed.mean()) {
            return Check.passed(name, detail).showing(actual);
        }
        return Check.failed(name, detail).showing(expected, actual, marked(expected, tiles, allowed));
    }

    /** The picture, dimmed. A tile's mark shows from the mean that is allowed, and is full at the worst that is. */
    private static Picture marked(Picture expected, TileDifference tiles, Tolerance allowed) {
        int[] pixels = new int[expected.width() * expected.height()];
        Arrays.setAll(pixels, pixel -> {
            int x = pixel % expected.width();
            int y = pixel / expected.width();
            double distance = tiles.at(x, y);
            if (distance > allowed.worst()) {
                return MARK;
            }
            int glow = distance > allowed.mean() ? (int) (32 + 96 * distance / allowed.worst()) : 0;
            return ((expected.rgb(x, y) >> 2) & 0x3F3F3F) + glow * 0x010001;
        });
        return new Picture(expected.width(), expected.height(), pixels);
    }

    Check state() {
        String name = scene.checkName(STATE);
        if (reference.isEmpty()) {
            return Check.failed(name, NO_REFERENCE);
        }
        String differences = differences("", first.state(), reference.get().state())
                .limit(FIELDS_QUOTED)
                .collect(joining("; "));
        JsonNode hash = first.state().path("hash");
        return differences.isEmpty()
                ? Check.passed(
                        name,
                        "the state after " + first.state().path("steps") + " steps is the reference's, bit for bit"
                                + (hash.isMissingNode() ? "" : ", with the hash " + hash.asText()))
                : Check.failed(name, "the state is not the reference's: " + differences);
    }

    /** Holds a mode to the first: the same pictures, from fewer objects. Occlusion must also beat the frustum alone. */
    Check mode(String mode, Rendering rendering, @Nullable Rendering frustumAlone) {
        String name = scene.checkName(mode);
        int worstFrame = IntStream.range(0, scene.steps().size())
                .boxed()
                .max(Comparator.comparingInt(
                        frame -> pair(mode, rendering, frame).differingPixels()))
                .orElseThrow();
        PicturePair worst = pair(mode, rendering, worstFrame);
        int differing = worst.differingPixels();
        if (PicturePair.isBeyondTies(differing, scene.width(), scene.height())) {
            String detail = String.format(
                    Locale.ROOT,
                    "%,d pixels differ from %s's at step %d, which is over 0.01%%",
                    differing,
                    firstMode,
                    scene.steps().get(worstFrame));
            return Check.failed(name, detail).showing(worst.referencePicture(), worst.picture(), worst.difference());
        }
        Counters counters = rendering.last().counters();
        String drew = String.format(Locale.ROOT, "drew %,d of %,d objects", counters.visible(), counters.total());
        if (mode.equals("off") ? counters.visible() != counters.total() : counters.visible() >= counters.total()) {
            return Check.failed(
                    name, drew + (mode.equals("off") ? ", and should draw all" : ", and so culled nothing"));
        }
        if (mode.endsWith("occlusion")
                && scene.hasOccluders()
                && frustumAlone != null
                && counters.visible() >= frustumAlone.last().counters().visible()) {
            return Check.failed(name, drew + ", which is all that the frustum holds, and so hid nothing");
        }
        return Check.passed(
                name,
                mode.equals(firstMode) ? drew : drew + "; pixels that differ from " + firstMode + "'s: " + differing);
    }

    private PicturePair pair(String mode, Rendering rendering, int frame) {
        return new PicturePair(
                configuration(mode),
                rendering.frames().get(frame).picture(),
                configuration(firstMode),
                first.frames().get(frame).picture());
    }

    private Configuration configuration(String mode) {
        return new Configuration(mode, true, scene.count(), scene.count(), Map.of(), Map.of());
    }

    private static Stream<String> differences(String path, JsonNode actual, JsonNode expected) {
        if (actual.isObject() && expected.isObject()) {
            return Stream.concat(expected.propertyStream(), actual.propertyStream())
                    .map(Map.Entry::getKey)
                    .distinct()
                    .flatMap(field -> differences(
                            path.isEmpty() ? field : path + "." + field, actual.path(field), expected.path(field)));
        }
        return actual.equals(expected)
                ? Stream.empty()
                : Stream.of(path + " is " + text(actual) + ", not " + text(expected));
    }

    private static String text(JsonNode value) {
        return value.isMissingNode() ? "absent" : value.toString();
    }
}
