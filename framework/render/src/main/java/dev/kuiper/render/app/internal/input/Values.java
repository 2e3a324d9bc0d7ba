package dev.kuiper.render.app.internal.input;

import dev.kuiper.render.draw.Field;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the values of options. A bad one is an {@code IllegalArgumentException} that says what was expected. */
public final class Values {
    private static final Pattern COUNT =
            Pattern.compile("([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+(?:_[0-9]+)*|[0-9]+\\.[0-9]+(?=[kKmM]))([kKmM]?)");

    private Values() {}

    public static int count(String text) {
        Matcher parts = COUNT.matcher(text.strip());
        if (parts.matches()) {
            int zeros =
                    switch (parts.group(2).toLowerCase(Locale.ROOT)) {
                        case "k" -> 3;
                        case "m" -> 6;
                        default -> 0;
                    };
            BigDecimal count = new BigDecimal(parts.group(1).replaceAll("[,_]", "")).movePointRight(zeros);
            if (count.stripTrailingZeros().scale() <= 0
                    && count.compareTo(BigDecimal.valueOf(Field.MOST_INSTANCES)) <= 0) {
                return count.intValue();
            }
        }
        throw new IllegalArgumentException(String.format(
                Locale.ROOT, "a whole number from 0 to %,d, such as 100000 or 100k", Field.MOST_INSTANCES));
    }

    public static long whole(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("a whole number of up to 18 digits", e);
        }
    }

    public static double number(String text, double least, double most) {
        double value =
                text.strip().matches("[-+]?([0-9]+\\.?[0-9]*|\\.[0-9]+)") ? Double.parseDouble(text) : Double.NaN;
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException("a number from " + text(least) + " to " + text(most));
        }
        return value;
    }

    public static String word(String text, String expected) {
        if (text.isEmpty()) {
            throw new IllegalArgumentException(expected);
        }
        return text;
    }

    public static Path file(String text) {
        if (text.indexOf(0) >= 0 || !Files.exists(Path.of(text))) {
            throw new IllegalArgumentException("a file that exists");
        }
        return Path.of(text);
    }

    public static Map<String, String> pair(String text, String label, List<String> names) {
        String[] sides = text.split("=", 2);
        String name = sides[0].strip().toLowerCase(Locale.ROOT);
        if (sides.length < 2 || sides[1].isEmpty() || !names.contains(name)) {
            throw new IllegalArgumentException(label + ", starting with " + either(names));
        }
        return Map.of(name, sides[1]);
    }

    public static boolean onOff(String text) {
        return oneOf(List.of("on", "off"), text) == 0;
    }

    public static int oneOf(List<String> names, String text) {
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException(either(names));
        }
        return index;
    }

    /** "a, b or c". */
    public static String either(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.get(0) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }

    /** The text that reads back as a value. */
    public static String text(Object value) {
        if (value instanceof Boolean on) {
            return on ? "on" : "off";
        }
        if (value instanceof Double number) {
            return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
        }
        if (value instanceof Optional<?> file) {
            return file.map(Object::toString).orElse("");
        }
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }

    /** Such as {@code 1,500}, or {@code 5 (49 built)} where a sample made another number than it was asked for. */
    public static String count(int asked, int built) {
        return String.format(Locale.ROOT, "%,d", asked)
                + (asked == built ? "" : String.format(Locale.ROOT, " (%,d built)", built));
    }
}
