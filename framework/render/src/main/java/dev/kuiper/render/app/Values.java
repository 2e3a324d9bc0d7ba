package dev.kuiper.render.app;

import dev.kuiper.render.draw.Field;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads and writes the values of options. A bad one is an {@code IllegalArgumentException} that says what was expected. */
final class Values {
    private static final Pattern COUNT =
            Pattern.compile("([0-9]{1,3}(?:,[0-9]{3})+|[0-9]+(?:_[0-9]+)*|[0-9]+\\.[0-9]+(?=[kKmM]))([kKmM]?)");

    private Values() {}

    static int count(String text) {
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

    static long whole(String text) {
        try {
            return Long.parseLong(text.strip());
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException("a whole number of up to 18 digits", e);
        }
    }

    static boolean onOff(String text) {
        return oneOf(List.of("on", "off"), text) == 0;
    }

    static int oneOf(List<String> names, String text) {
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException(either(names));
        }
        return index;
    }

    /** "a, b or c". */
    static String either(List<String> names) {
        int last = names.size() - 1;
        return last == 0 ? names.get(0) : String.join(", ", names.subList(0, last)) + " or " + names.get(last);
    }

    /** The text that reads back as a value. */
    static String text(Object value) {
        if (value instanceof Boolean on) {
            return on ? "on" : "off";
        }
        return value instanceof Enum<?> constant ? constant.name().toLowerCase(Locale.ROOT) : value.toString();
    }
}
