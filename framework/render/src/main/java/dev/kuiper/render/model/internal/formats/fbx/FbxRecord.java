package dev.kuiper.render.model.internal.formats.fbx;

import java.util.List;

/**
 * A node of an FBX file's tree, binary or text.
 *
 * @param values numbers, strings, bytes and arrays
 */
record FbxRecord(String name, List<Object> values, List<FbxRecord> children) {
    /** Stands for a record that is not there. */
    static final FbxRecord ABSENT = new FbxRecord("", List.of(), List.of());

    /** An array, which is unpacked only if it is wanted. */
    interface Numbers {
        double[] get();
    }

    boolean exists() {
        return !name.isEmpty();
    }

    FbxRecord child(String wanted) {
        for (FbxRecord child : children) {
            if (child.name.equals(wanted)) {
                return child;
            }
        }
        return ABSENT;
    }

    List<FbxRecord> all(String wanted) {
        return children.stream().filter(child -> child.name.equals(wanted)).toList();
    }

    String text(int index) {
        return index < values.size() && values.get(index) instanceof String text ? text : "";
    }

    double number(int index, double absent) {
        return index < values.size() && values.get(index) instanceof Number number ? number.doubleValue() : absent;
    }

    long id(int index) {
        return index < values.size() && values.get(index) instanceof Number number ? number.longValue() : -1;
    }

    /** Its array, which a text file keeps in a child. */
    double[] array() {
        List<Object> held = children.isEmpty() ? values : children.get(0).values;
        return !held.isEmpty() && held.get(0) instanceof Numbers numbers ? numbers.get() : new double[0];
    }
}
