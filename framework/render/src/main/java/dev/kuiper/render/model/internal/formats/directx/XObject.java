package dev.kuiper.render.model.internal.formats.directx;

import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A data object of a DirectX file. Its numbers are read in turn, as its template lays them out. */
final class XObject {
    /** The template of an object that only names another. */
    static final String REFERENCE = "";

    /** In lower case. */
    final String template;

    final String name;
    final DoubleList numbers = new DoubleList();
    final List<String> strings = new ArrayList<>();
    final List<XObject> children = new ArrayList<>();
    private int read;

    XObject(String template, String name) {
        this.template = template.toLowerCase(Locale.ROOT);
        this.name = name;
    }

    List<XObject> all(String wanted) {
        return children.stream().filter(child -> child.template.equals(wanted)).toList();
    }

    Optional<XObject> first(String wanted) {
        return all(wanted).stream().findFirst();
    }

    /** Goes back to its first number. */
    XObject rewound() {
        read = 0;
        return this;
    }

    double next() {
        require(1);
        return numbers.get(read++);
    }

    double[] next(long count) {
        require(count);
        double[] values = new double[(int) count];
        Arrays.setAll(values, i -> numbers.get(read++));
        return values;
    }

    /** The next number, as a count of things that follow. */
    int count() {
        long count = (long) next();
        require(count);
        return (int) count;
    }

    private void require(long count) {
        if (count < 0 || count > numbers.size() - read) {
            throw BadModelException.truncated("a '" + template + "' object has fewer numbers than it needs");
        }
    }
}
