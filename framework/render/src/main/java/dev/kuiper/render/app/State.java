package dev.kuiper.render.app;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import org.joml.Vector3dc;

/** A sample's state, as the JSON that {@code --state} writes. A dot in a name makes a nested object. Angles are radians. */
public final class State {
    private static final int SCHEMA = 1;

    private final ObjectNode root = new ObjectMapper().createObjectNode().put("schema", SCHEMA);

    /** A state with nothing but its schema. */
    public State() {}

    /** Adds a number. */
    public State put(String name, double value) {
        parent(name).put(leaf(name), value);
        return this;
    }

    /** Adds a whole number. */
    public State put(String name, long value) {
        parent(name).put(leaf(name), value);
        return this;
    }

    /** Adds a truth value. */
    public State put(String name, boolean value) {
        parent(name).put(leaf(name), value);
        return this;
    }

    /** Adds text. */
    public State put(String name, String value) {
        parent(name).put(leaf(name), value);
        return this;
    }

    /** Adds a vector, as an array of three numbers. */
    public State put(String name, Vector3dc value) {
        parent(name).putArray(leaf(name)).add(value.x()).add(value.y()).add(value.z());
        return this;
    }

    /** Adds numbers by name, as an object that is there even when it is empty. */
    public State put(String name, Map<String, Double> values) {
        values.forEach(parent(name).putObject(leaf(name))::put);
        return this;
    }

    private ObjectNode parent(String name) {
        int dot = name.lastIndexOf('.');
        return dot < 0 ? root : parent(name.substring(0, dot)).withObjectProperty(leaf(name.substring(0, dot)));
    }

    private static String leaf(String name) {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The JSON. */
    @Override
    public String toString() {
        return root.toPrettyString() + "\n";
    }
}
