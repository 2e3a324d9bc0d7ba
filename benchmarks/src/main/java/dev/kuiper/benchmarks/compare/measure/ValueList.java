package dev.kuiper.benchmarks.compare.measure;

import dev.kuiper.render.Failure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Splits the lists of the command line at their commas. */
final class ValueList {
    private static final CSVFormat QUOTED =
            CSVFormat.RFC4180.builder().setIgnoreSurroundingSpaces(true).get();
    private static final Pattern GROUPED = Pattern.compile("\\s*[1-9][0-9]{0,2}(,[0-9]{3})+\\s*");
    private static final Pattern CANNOT_START_A_NUMBER = Pattern.compile("0[0-9].*");

    private ValueList() {}

    /** Splits at every comma. */
    static List<String> words(String list) {
        return Stream.of(list.split(",", -1)).map(String::strip).toList();
    }

    /** Splits at the commas outside double quotes, as in CSV. */
    static List<String> quoted(String list) {
        try (CSVParser parser = CSVParser.parse(list, QUOTED)) {
            return parser.stream().flatMap(line -> line.stream()).toList();
        } catch (IOException | UncheckedIOException e) {
            throw Failure.ofInput(
                            "the quotes in '" + list + "' do not pair up. Put them around a whole value: \"a,b\",c")
                    .causedBy(e);
        }
    }

    /** Splits at the commas that do not group thousands. */
    static List<String> counts(String list) {
        List<String> numbers = new ArrayList<>();
        for (String piece : list.split(",", -1)) {
            int last = numbers.size() - 1;
            if (last >= 0 && continues(numbers.get(last), piece)) {
                numbers.set(last, numbers.get(last) + "," + piece);
            } else {
                numbers.add(piece);
            }
        }
        return numbers;
    }

    private static boolean continues(String number, String piece) {
        return GROUPED.matcher(number + "," + piece).matches()
                || CANNOT_START_A_NUMBER.matcher(piece).matches();
    }
}
