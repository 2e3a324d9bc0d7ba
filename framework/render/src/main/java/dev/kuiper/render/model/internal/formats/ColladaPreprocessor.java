package dev.kuiper.render.model.internal.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.kuiper.render.model.internal.cameras.CameraBaker;
import dev.kuiper.render.model.internal.source.ModelText;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes lights out of a Collada scene, and puts a marker node in each camera's place. Assimp refuses a light or a camera
 * that shares its name with another node.
 */
public final class ColladaPreprocessor {
    /** Starts a marker's name. The camera's vertical field of view follows, in radians. */
    public static final String CAMERA_MARKER = "$kuiperCamera$";

    private static final Pattern NOT_DRAWN =
            Pattern.compile("(?s)<(instance_(?:light|camera))\\b([^<>]*?)(?:/>|>.{0,4096}?</\\1\\s*>)");
    private static final Pattern CAMERA = Pattern.compile("(?s)<camera\\b([^<>]*)>(.{0,4096}?)</optics");
    private static final Pattern REFERENCE = Pattern.compile("\\b(?:id|url)\\s*=\\s*[\"']#?([^\"']*)");

    private ColladaPreprocessor() {}

    static byte[] prepare(byte[] file) {
        String text = new String(ModelText.withoutMark(file), ISO_8859_1);
        Map<String, Double> fovs = new HashMap<>();
        CAMERA.matcher(text).results().forEach(camera -> fovs.put(idIn(camera.group(1)), fovY(camera.group(2))));
        return NOT_DRAWN
                .matcher(text)
                .replaceAll(use -> use.group(1).endsWith("light")
                        ? ""
                        : Matcher.quoteReplacement(
                                "<node name=\"" + CAMERA_MARKER + fovs.getOrDefault(idIn(use.group(2)), 0.0) + "\"/>"))
                .getBytes(ISO_8859_1);
    }

    private static String idIn(String attributes) {
        Matcher found = REFERENCE.matcher(attributes);
        return found.find() ? found.group(1) : "";
    }

    private static double fovY(String optics) {
        double given = Math.toRadians(number(optics, "yfov", 0));
        return given > 0
                ? given
                : CameraBaker.vertical(
                        Math.toRadians(number(optics, "xfov", 0)), number(optics, "aspect_ratio", 16.0 / 9));
    }

    private static double number(String xml, String element, double absent) {
        Matcher found = Pattern.compile("<" + element + "\\b[^<>]*>\\s*(\\d*\\.?\\d+(?:[eE][-+]?\\d+)?)")
                .matcher(xml);
        return found.find() ? Double.parseDouble(found.group(1)) : absent;
    }
}
