package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** Reads typed arrays out of buffer views: interleaved, quantised, sparse or with no data at all. */
final class Accessors {
    static final int FLOAT = 5126;
    static final int UNSIGNED_INT = 5125;

    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;

    private final GltfJson json;
    private final BufferViews views;

    /** Primitives often share one large array of vertices. */
    private final Map<Integer, Table> tables = new HashMap<>();

    Accessors(GltfJson json, BufferViews views) {
        this.json = json;
        this.views = views;
    }

    /** An accessor's values, with those that are normalised from -1 or 0 to 1. */
    Table floats(JsonNode index) {
        return tables.computeIfAbsent(index.asInt(-1), absent -> {
            JsonNode accessor = json.item("accessors", index);
            int[] raw = components(accessor);
            boolean isFloat = accessor.path("componentType").asInt() == FLOAT;
            float unit = unit(accessor);
            float least = unit == 1 ? Float.NEGATIVE_INFINITY : -1;
            float[] values = new float[raw.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = isFloat ? Float.intBitsToFloat(raw[i]) : Math.max(least, raw[i] / unit);
            }
            return new Table(values, width(accessor));
        });
    }

    /** An accessor's values as indices. One that an int cannot hold is negative. */
    int[] indices(JsonNode index) {
        JsonNode accessor = json.item("accessors", index);
        ModelLimit.TRIANGLES.check(accessor.path("count").asLong() / 3);
        int[] indices = components(accessor);
        for (int i = 0; accessor.path("componentType").asInt() == FLOAT && i < indices.length; i++) {
            indices[i] = (int) Float.intBitsToFloat(indices[i]);
        }
        return indices;
    }

    /** The stored value that stands for 1. */
    static float unit(JsonNode accessor) {
        return accessor.path("normalized").asBoolean() ? largest(accessor) : 1;
    }

    /** The largest value of an accessor of bytes or shorts, and 1 for any other. */
    static float largest(JsonNode accessor) {
        return switch (accessor.path("componentType").asInt()) {
            case BYTE -> 127;
            case UNSIGNED_BYTE -> 255;
            case SHORT -> 32767;
            case UNSIGNED_SHORT -> 65535;
            default -> 1;
        };
    }

    static int width(JsonNode accessor) {
        return switch (accessor.path("type").asText()) {
            case "VEC2" -> 2;
            case "VEC3" -> 3;
            case "VEC4" -> 4;
            case "MAT4" -> 16;
            default -> 1;
        };
    }

    static int count(JsonNode accessor) {
        long count = accessor.path("count").asLong();
        ModelLimit.VERTICES.check(count);
        if (count < 0) {
            throw BadModelException.truncated("an accessor has a negative count");
        }
        return (int) count;
    }

    /** Each component as an int, which for a float holds its bits. */
    private int[] components(JsonNode accessor) {
        int count = count(accessor);
        int width = width(accessor);
        int type = accessor.path("componentType").asInt();
        int[] all = accessor.has("bufferView") ? read(accessor, type, count, width) : new int[count * width];
        JsonNode sparse = accessor.path("sparse");
        if (count(sparse) > 0) {
            JsonNode indices = sparse.path("indices");
            int[] rows = read(indices, indices.path("componentType").asInt(), count(sparse), 1);
            int[] values = read(sparse.path("values"), type, rows.length, width);
            for (int i = 0; i < rows.length; i++) {
                if (rows[i] < 0 || rows[i] >= count) {
                    throw BadModelException.truncated("a sparse accessor's index is out of range");
                }
                System.arraycopy(values, width * i, all, width * rows[i], width);
            }
        }
        return all;
    }

    private int[] read(JsonNode place, int type, int count, int width) {
        int size =
                switch (type) {
                    case BYTE, UNSIGNED_BYTE -> 1;
                    case SHORT, UNSIGNED_SHORT -> 2;
                    case UNSIGNED_INT, FLOAT -> 4;
                    default -> throw BadModelException.truncated("an accessor has the component type " + type);
                };
        JsonNode view = place.path("bufferView");
        ByteBuffer in = views.get(view);
        int stride = Math.max(json.item("bufferViews", view).path("byteStride").asInt(), width * size);
        int offset = place.path("byteOffset").asInt();
        if (offset < 0 || offset > in.limit() || offset + (count - 1L) * stride + (long) width * size > in.limit()) {
            throw BadModelException.truncated("an accessor lies outside its buffer view");
        }
        int[] values = new int[count * width];
        if (size == Integer.BYTES && stride == width * size) {
            in.position(offset).asIntBuffer().get(values);
            return values;
        }
        for (int row = 0, next = 0; row < count; row++) {
            for (int column = 0; column < width; column++) {
                int at = offset + row * stride + column * size;
                values[next++] = switch (type) {
                    case BYTE -> in.get(at);
                    case UNSIGNED_BYTE -> Byte.toUnsignedInt(in.get(at));
                    case SHORT -> in.getShort(at);
                    case UNSIGNED_SHORT -> Short.toUnsignedInt(in.getShort(at));
                    default -> in.getInt(at);
                };
            }
        }
        return values;
    }
}
