package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.draw.Culling;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The configurations to compare: every combination of three lists.
 *
 * @param modes the first is the reference; one may be listed twice, to compare it with itself
 * @param counts empty for the sample's default
 */
record Sweep(List<Culling> modes, List<Boolean> lods, List<Integer> counts) {
    private static final Pattern GROUPED = Pattern.compile("\\s*[1-9][0-9]{0,2}(,[0-9]{3})+\\s*");
    private static final Pattern CANNOT_START_A_NUMBER = Pattern.compile("0[0-9].*");

    /** Reads the lists as they are written on the command line. */
    static Sweep parse(String modes, String lods, @Nullable String counts) {
        return new Sweep(
                items(modes).map(Setting.CULLING::parse).toList(),
                items(lods).map(Setting.LOD::parse).distinct().toList(),
                counts == null
                        ? List.of()
                        : numbers(counts).map(Setting.COUNT::parse).distinct().toList());
    }

    private static Stream<String> items(String list) {
        return Stream.of(list.split(",", -1)).map(String::strip);
    }

    /** Splits at the commas that do not group thousands. */
    private static Stream<String> numbers(String list) {
        List<String> numbers = new ArrayList<>();
        for (String piece : list.split(",", -1)) {
            int last = numbers.size() - 1;
            if (last >= 0 && continues(numbers.get(last), piece)) {
                numbers.set(last, numbers.get(last) + "," + piece);
            } else {
                numbers.add(piece);
            }
        }
        return numbers.stream();
    }

    private static boolean continues(String number, String piece) {
        return GROUPED.matcher(number + "," + piece).matches()
                || CANNOT_START_A_NUMBER.matcher(piece).matches();
    }
}
