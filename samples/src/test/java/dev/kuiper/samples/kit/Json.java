package dev.kuiper.samples.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.joml.Vector3d;

/** A state file. Names have dots, as in {@code ship.position}; asking for one that is absent is a failure. */
public record Json(JsonNode root) {
    public static Json parse(String text) {
        try {
            return new Json(new ObjectMapper().readTree(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Json read(Path file) throws IOException {
        return parse(Files.readString(file));
    }

    public long whole(String name) {
        return at(name, JsonNode::isIntegralNumber).longValue();
    }

    public double number(String name) {
        return at(name, JsonNode::isNumber).doubleValue();
    }

    public boolean flag(String name) {
        return at(name, JsonNode::isBoolean).booleanValue();
    }

    public String text(String name) {
        return at(name, JsonNode::isTextual).textValue();
    }

    public Vector3d vector(String name) {
        JsonNode array = at(name, node -> node.isArray() && node.size() == 3);
        return new Vector3d(
                array.get(0).doubleValue(),
                array.get(1).doubleValue(),
                array.get(2).doubleValue());
    }

    private JsonNode at(String name, Predicate<JsonNode> type) {
        JsonNode node = root.at("/" + name.replace('.', '/'));
        assertThat(type.test(node))
                .as("%s is there, with the right type, in %s", name, root)
                .isTrue();
        return node;
    }
}
