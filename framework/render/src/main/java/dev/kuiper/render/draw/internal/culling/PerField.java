package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.Field;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** A value for each field, made when it is first asked for and forgotten when the field closes. */
final class PerField<T> {
    private final Map<Field, T> values = new HashMap<>();
    private final Function<Field, T> maker;

    PerField(Function<Field, T> maker) {
        this.maker = maker;
    }

    T get(Field field) {
        T value = values.get(field);
        if (value == null) {
            value = maker.apply(field);
            values.put(field, value);
            field.own(() -> values.remove(field));
        }
        return value;
    }
}
