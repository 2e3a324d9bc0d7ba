package dev.kuiper.render.model.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.nio.file.Path;
import dev.kuiper.render.model.Model;

/** A glTF triangle that a test adds to. JSON is given with single quotes. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer comes from ByteBuffer.allocate.
final class GltfFixture {
    static final int UNSIGNED_BYTE = 5121;
    static final int UNSIGNED_SHORT = 5123;
    static final int FLOAT = 5126;

    private final ObjectNode root =
            (ObjectNode) parse("{'asset': {'version': '2.0'}, 'nodes': [{'name': 'plate', 'mesh': 0}],"
                    + "'meshes': [{'primitives': [{'attributes': {}, 'material': 0}]}], 'materials': [{}]}");
    private final ByteArrayOutputStream data = new ByteArrayOutputStream();

    GltfFixture() {
        attribute("POSITION", "VEC3", 0, 0, 0, 2, 0, 0, 0, 3, 0);
    }

    private static JsonNode parse(String json) {
        try {
            return new ObjectMapper().readTree(json.replace('\'', '"'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sets the member of an object that a JSON pointer names. */
    GltfFixture set(String pointer, String json) {
        int slash = pointer.lastIndexOf('/');
        ((ObjectNode) root.at(pointer.substring(0, slash))).set(pointer.substring(slash + 1), parse(json));
        return this;
    }

    GltfFixture attribute(String name, String shape, float... values) {
        return attribute(name, shape, FLOAT, Fixtures.floats(values));
    }

    GltfFixture attribute(String name, String shape, int type, byte[] bytes) {
        return set("/meshes/0/primitives/0/attributes/" + name, String.valueOf(accessor(shape, type, 3, bytes)));
    }

    int accessor(String shape, int type, int count, byte[] bytes) {
        ArrayNode views = root.withArrayProperty("bufferViews");
        views.addObject().put("buffer", 0).put("byteOffset", data.size()).put("byteLength", bytes.length);
        data.writeBytes(Arrays.copyOf(bytes, (bytes.length + 3) / 4 * 4));
        root.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", views.size() - 1)
                .put("componentType", type)
                .put("count", count)
                .put("type", shape);
        return views.size() - 1;
    }

    /** Adds a base colour texture, whose reference holds the given members too. */
    GltfFixture textured(String members, int... pixels) {
        return set(
                        "/images",
                        "[{'uri': 'data:image/tga;base64," + Base64.getEncoder().encodeToString(Fixtures.image(pixels))
                                + "'}]")
                .set("/textures", "[{'source': 0}]")
                .set("/materials/0/pbrMetallicRoughness", "{'baseColorTexture': {" + members + "'index': 0}}");
    }

    byte[] data() {
        return data.toByteArray();
    }

    String text() {
        return text(
                "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(data()));
    }

    String text(String bufferUri) {
        root.putArray("buffers").addObject().put("byteLength", data.size()).put("uri", bufferUri);
        return root.toPrettyString();
    }

    byte[] glb() {
        root.putArray("buffers").addObject().put("byteLength", data.size());
        byte[] json = root.toString().getBytes(UTF_8);
        ByteBuffer out = Fixtures.bytes(28 + json.length + data.size());
        out.put("glTF".getBytes(UTF_8)).putInt(2).putInt(out.capacity());
        out.putInt(json.length).put("JSON".getBytes(UTF_8)).put(json);
        return out.putInt(data.size()).put("BIN\0".getBytes(UTF_8)).put(data()).array();
    }

/** Adds an accessor of floats, and returns its index. */
    int floats(String shape, float... values) {
        int width = shape.equals("SCALAR") ? 1 : shape.equals("MAT4") ? 16 : shape.charAt(3) - '0';
        return accessor(shape, FLOAT, values.length / width, Fixtures.floats(values));
    }

    /** Adds a texture with an image of its own, and returns its index. */
    int texture(int... pixels) {
        ArrayNode images = root.withArrayProperty("images");
        images.addObject().put("uri", "data:image/tga;base64," + Base64.getEncoder().encodeToString(Fixtures.image(pixels)));
        root.withArrayProperty("textures").addObject().put("source", images.size() - 1);
        return images.size() - 1;
    }

    /** Adds a clip of one channel, whose keys are at 0 and 2 seconds. */
    GltfFixture clip(String name, int node, String path, String interpolation, float... values) {
        String shape = path.equals("weights") ? "SCALAR" : path.equals("rotation") ? "VEC4" : "VEC3";
        root.withArrayProperty("animations")
                .add(parse("{'name': '" + name + "', 'channels': [{'sampler': 0, 'target': {'node': " + node + ", 'path': '"
                        + path + "'}}], 'samplers': [{'input': " + floats("SCALAR", 0, 2) + ", 'output': "
                        + floats(shape, values) + ", 'interpolation': '" + interpolation + "'}]}"));
        return this;
    }

    /** Writes it as a GLB in a folder, and reads that in this process. */
    Model read(Path folder, List<String> warnings) {
        return Fixtures.read(Fixtures.write(folder.resolve("a.glb"), glb()), warnings::add);
    }
}
