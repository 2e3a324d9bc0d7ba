package dev.kuiper.render.app.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Key;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.joml.Vector3d;

/** Reads the text of an input script, as people type and save it. */
final class ScriptParser {
    /** Steps, then the rest. The range may be written with any kind of dash, and with spaces around it. */
    private static final Pattern LINE = Pattern.compile("([0-9]+)(?:\\h*[\\p{Pd}\u2212]\\h*([0-9]+))?\\h+(\\H.*)");

    /** A quoted value, in which a doubled quote is a quote, or a plain one; then perhaps a comment. */
    private static final Pattern SET =
            Pattern.compile("(?i:SET)\\h+(?:--)?([\\w-]+)\\h+(?:\"((?:[^\"]++|\"\")*+)\"|([^#\\h].*?))(?:\\h+#.*)?");

    private static final Pattern SPACE = Pattern.compile("\\h+");
    private static final Pattern TRIMMED = Pattern.compile("^[\\h\uFEFF]+|(?<!\\h)\\h+$");
    private static final Pattern NUMBER = Pattern.compile("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)([eE][-+]?[0-9]+)?");
    private static final int LAST_STEP = 999_999_999;
    private static final double FASTEST_MOUSE = 1e6;
    private static final double FARTHEST = 1e12;
    private static final Map<String, Key> KEYS =
            Arrays.stream(Key.values()).collect(Collectors.toMap(Key::toString, key -> key));

    private final String source;
    private final List<InputScript.Span> spans = new ArrayList<>();
    private final List<InputScript.Change> changes = new ArrayList<>();
    private final Map<Integer, InputScript.CameraKey> path = new TreeMap<>();
    private int lineNumber;

    ScriptParser(String source) {
        this.source = source;
    }

    /** UTF-8, the UTF-16 that Windows tools write, or failing those Windows' Western code page. */
    static String decode(byte[] bytes) {
        int mark = bytes.length < 2 ? 0 : (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException e) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }

    InputScript parse(String text) {
        text.lines().forEach(line -> {
            lineNumber++;
            String trimmed = TRIMMED.matcher(line).replaceAll("");
            if (!trimmed.isEmpty() && !trimmed.startsWith("#")) {
                parseLine(trimmed);
            }
        });
        return new InputScript(source, spans, changes, List.copyOf(path.values()), false);
    }

    private void parseLine(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw expected("a step or a range of steps and then a key, MOUSE, CAMERA or SET, as in '0-59 UP'", line);
        }
        int first = step(parts.group(1));
        int last = parts.group(2) == null ? first : step(parts.group(2));
        if (last < first) {
            throw expected("a range that ends no earlier than it starts", first + "-" + last);
        }
        String action = parts.group(3);
        List<String> words = List.of(SPACE.split(action.split("#", 2)[0].toUpperCase(Locale.ROOT)));
        switch (words.get(0)) {
            case "SET" -> parseChange(first, last, action);
            case "CAMERA" -> parseCamera(first, last, words, action);
            case "MOUSE" -> {
                if (words.size() != 3) {
                    throw expected("two numbers after MOUSE, as in 'MOUSE 4 0'", action);
                }
                spans.add(new InputScript.Span(first, last, null, pixels(words.get(1)), pixels(words.get(2))));
            }
            default -> {
                Key key = KEYS.get(words.get(0));
                if (key == null || words.size() != 1) {
                    throw expected(
                            "CAMERA, MOUSE, SET or one key by its GLFW name, such as W, UP, PAGE_UP, LEFT_SHIFT or MOUSE_BUTTON_LEFT",
                            action);
                }
                spans.add(new InputScript.Span(first, last, key, 0, 0));
            }
        }
    }

    private void parseChange(int first, int last, String action) {
        Matcher set = SET.matcher(action);
        if (first != last || !set.matches()) {
            throw expected("one step, SET, an option and its value, as in '0 SET seed 7'", action);
        }
        String value = set.group(2) != null ? set.group(2).replace("\"\"", "\"") : set.group(3);
        changes.add(new InputScript.Change(lineNumber, first, set.group(1), value));
    }

    private void parseCamera(int first, int last, List<String> words, String action) {
        if (first != last) {
            throw expected("one step before CAMERA, which moves evenly from line to line", first + "-" + last);
        }
        if (words.size() != 7) {
            throw expected(
                    "six numbers after CAMERA, a place and a point to look at, as in 'CAMERA 0 2 9 0 2 0'", action);
        }
        double[] numbers = words.stream()
                .skip(1)
                .mapToDouble(word -> number(word, FARTHEST, "a coordinate up to 1e12, such as 4 or -0.5"))
                .toArray();
        Vector3d position = new Vector3d(numbers[0], numbers[1], numbers[2]);
        Vector3d target = new Vector3d(numbers[3], numbers[4], numbers[5]);
        if (position.distanceSquared(target) == 0) {
            throw expected("a point to look at that is not the camera's own place", action);
        }
        InputScript.CameraKey other = path.put(first, new InputScript.CameraKey(lineNumber, first, position, target));
        if (other != null) {
            throw expected("no second CAMERA for step " + first + " after that of line " + other.line(), action);
        }
    }

    private int step(String digits) {
        String significant = digits.replaceFirst("^0+(?=.)", "");
        if (significant.length() > 9) {
            throw expected("a step from 0 to " + LAST_STEP, digits);
        }
        return Integer.parseInt(significant);
    }

    private double pixels(String word) {
        return number(word, FASTEST_MOUSE, "a number of pixels up to a million, such as 4 or -0.5");
    }

    private double number(String word, double largest, String what) {
        String number = word.replace('\u2212', '-');
        if (!NUMBER.matcher(number).matches() || Math.abs(Double.parseDouble(number)) > largest) {
            throw expected(what, word);
        }
        return Double.parseDouble(number);
    }

    private Failure expected(String what, String found) {
        String shown = (found.length() > 60 ? found.substring(0, 60) + "..." : found).replaceAll("\\p{Cntrl}", " ");
        return Failure.ofInput(source + ", line " + lineNumber + ": expected " + what + ", but found '" + shown + "'");
    }
}
