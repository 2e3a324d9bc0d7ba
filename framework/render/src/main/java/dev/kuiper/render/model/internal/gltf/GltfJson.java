package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * A glTF file's JSON as its author meant it: 3.0 and "3" are 3, and a null member is an absent one. It uses no
 * {@code ObjectMapper}, which takes longer to start than most models take to read.
 */
final class GltfJson {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final Set<String> TEXTS = Set.of("name", "uri", "version", "minVersion", "generator", "copyright");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    /** Embedded buffers are very long strings. */
    private static final JsonFactory JSON = JsonFactory.builder()
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxStringLength(Integer.MAX_VALUE)
                    .maxNestingDepth((int) ModelLimit.DEPTH.most)
                    .build())
            .build();

    /** The extensions that any object has, whether or not the file declares them. */
    final Set<String> extensions = new TreeSet<>();

    private final JsonNode root;

    GltfJson(String text) {
        try (JsonParser in = JSON.createParser(text)) {
            root = in.nextToken() == null ? NODES.nullNode() : value(in, "");
        } catch (StreamConstraintsException e) {
            throw ModelLimit.DEPTH.refusal(false);
        } catch (JsonProcessingException e) {
            throw BadModelException.truncated("its JSON breaks"
                    + (e.getLocation() == null
                            ? ""
                            : " at line " + e.getLocation().getLineNr()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A member of the root, which may be missing. */
    JsonNode path(String key) {
        return root.path(key);
    }

    /** The object at an index of one of the root's arrays, such as {@code meshes}. */
    JsonNode item(String array, JsonNode index) {
        JsonNode item = root.path(array).path(index.asInt(-1));
        if (!item.isObject()) {
            throw BadModelException.truncated("its " + array + " have no number " + index.asText());
        }
        return item;
    }

    static JsonNode extension(JsonNode owner, String name) {
        return owner.path("extensions").path(name);
    }

    static String nameOf(JsonNode thing) {
        return thing.path("name").isTextual() ? thing.path("name").asText() : "";
    }

    /** An array's numbers, or the defaults if it has too few. */
    static double[] numbers(JsonNode array, double... defaults) {
        if (array.size() < defaults.length) {
            return defaults;
        }
        double[] values = new double[defaults.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = array.path(i).asDouble(defaults[i]);
        }
        return values;
    }

    private JsonNode value(JsonParser in, String key) throws IOException {
        return switch (in.currentToken()) {
            case START_OBJECT -> object(in, key);
            case START_ARRAY -> array(in, key);
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(in.getDoubleValue());
            case VALUE_STRING ->
                TEXTS.contains(key) || !NUMBER.matcher(in.getText()).matches()
                        ? NODES.textNode(in.getText())
                        : number(Double.parseDouble(in.getText()));
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(in.getBooleanValue());
            default -> NODES.nullNode();
        };
    }

    private ObjectNode object(JsonParser in, String ownKey) throws IOException {
        ObjectNode object = NODES.objectNode();
        while (in.nextToken() == JsonToken.FIELD_NAME) {
            String key = in.currentName();
            if (in.nextToken() == JsonToken.VALUE_NULL || key.equals("extras")) {
                in.skipChildren();
            } else {
                object.set(key, value(in, key));
            }
        }
        if (ownKey.equals("extensions")) {
            object.fieldNames().forEachRemaining(extensions::add);
        }
        return object;
    }

    private ArrayNode array(JsonParser in, String key) throws IOException {
        ArrayNode array = NODES.arrayNode();
        while (in.nextToken() != JsonToken.END_ARRAY) {
            array.add(value(in, key));
        }
        return array;
    }

    private static JsonNode number(double value) {
        if (!Double.isFinite(value)) {
            return NODES.nullNode();
        }
        return value == (int) value ? NODES.numberNode((int) value) : NODES.numberNode(value);
    }
}
