package dev.kuiper.render.model.internal.formats;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeFilterColor;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeFilterExp;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeFilterOct;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeFilterQuat;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeIndexBuffer;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeIndexSequence;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_decodeVertexBuffer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A glTF file's binary data. It undoes meshopt compression and quantisation, which Assimp cannot read. */
final class GltfBuffers {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int FLOAT = 5126;
    private static final List<String> MESHOPT = List.of("EXT_meshopt_compression", "KHR_meshopt_compression");

    private final ObjectNode root;
    private final ArrayNode declared;
    private final Map<String, byte[]> files = new HashMap<>();

    GltfBuffers(ObjectNode root, byte @Nullable [] binaryChunk, ModelSource source) {
        this.root = root;
        List<ObjectNode> buffers = GltfPreprocessor.objects(root.path("buffers"));
        declared = root.putArray("buffers");
        for (ObjectNode buffer : buffers) {
            if (buffer.has("uri")) {
                add(read(buffer, source));
            } else {
                // Beside compressed data, a buffer with no address only stands for what that decodes to.
                add(declared.isEmpty() && binaryChunk != null ? binaryChunk : new byte[Integer.BYTES]);
            }
        }
        GltfPreprocessor.objects(root.path("bufferViews")).forEach(this::decompress);
    }

    PreparedFiles bundle(byte[] json) {
        return new PreparedFiles(
                json,
                files::get,
                files.values().stream().mapToLong(file -> file.length).sum());
    }

    private static byte[] read(JsonNode buffer, ModelSource source) {
        String uri = buffer.path("uri").asText();
        boolean embedded = uri.startsWith("data:");
        String name = embedded ? "an embedded buffer" : "its buffer " + ModelText.percentDecoded(uri);
        byte[] bytes = embedded ? decodeBase64(uri.substring(uri.indexOf(',') + 1)) : source.find(uri);
        if (bytes == null) {
            throw new BadModelException(name + " " + ModelSource.whyAbsent(uri) + ". Put that file beside the model.");
        }
        long promised = buffer.path("byteLength").asLong();
        if (bytes.length < promised) {
            throw BadModelException.truncated(name + " has " + bytes.length + " of " + promised + " bytes");
        }
        return bytes;
    }

    private static byte[] decodeBase64(String text) {
        try {
            return Base64.getMimeDecoder().decode(text);
        } catch (IllegalArgumentException e) {
            throw BadModelException.truncated("an embedded buffer is not Base64");
        }
    }

    /** Adds a buffer, and returns its index. */
    private int add(byte[] bytes) {
        String name = declared.size() + ".bin";
        files.put(name, bytes);
        declared.addObject().put("uri", name).put("byteLength", bytes.length);
        return declared.size() - 1;
    }

    private ByteBuffer bytesOf(JsonNode view) {
        byte[] buffer = files.get(view.path("buffer").asInt(-1) + ".bin");
        int offset = view.path("byteOffset").asInt();
        int length = view.path("byteLength").asInt();
        if (buffer == null || offset < 0 || length < 0 || length > buffer.length - offset) {
            throw BadModelException.truncated("a buffer view lies outside its buffer");
        }
        return ByteBuffer.wrap(buffer).slice(offset, length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void decompress(ObjectNode view) {
        for (String extension : MESHOPT) {
            JsonNode packed = view.path("extensions").path(extension);
            if (packed.isObject()) {
                byte[] plain = decompress(packed, bytesOf(packed));
                view.put("buffer", add(plain)).put("byteOffset", 0).put("byteLength", plain.length);
            }
        }
    }

    private static byte[] decompress(JsonNode packed, ByteBuffer bytes) {
        int count = packed.path("count").asInt();
        int stride = packed.path("byteStride").asInt();
        String mode = packed.path("mode").asText();
        String filter = packed.path("filter").asText("NONE");
        boolean fits = mode.equals("ATTRIBUTES")
                ? stride > 0 && stride <= 256 && stride % 4 == 0
                : (stride == 2 || stride == 4) && (mode.equals("INDICES") || count % 3 == 0);
        if (count < 1 || !fits) {
            throw BadModelException.truncated("its meshopt compression has impossible sizes");
        }
        ModelLimit.FILE_BYTES.check((long) count * stride);
        ByteBuffer in = memAlloc(bytes.remaining() + 1).put(bytes).flip();
        ByteBuffer out = memAlloc(count * stride);
        try {
            int status =
                    switch (mode) {
                        case "ATTRIBUTES" -> meshopt_decodeVertexBuffer(out, count, stride, in);
                        case "INDICES" -> meshopt_decodeIndexSequence(out, count, stride, in);
                        default -> meshopt_decodeIndexBuffer(out, count, stride, in);
                    };
            if (status != 0) {
                throw BadModelException.truncated("its meshopt compression does not decode");
            }
            switch (filter) {
                case "OCTAHEDRAL" -> meshopt_decodeFilterOct(out, count, stride);
                case "QUATERNION" -> meshopt_decodeFilterQuat(out, count, stride);
                case "EXPONENTIAL" -> meshopt_decodeFilterExp(out, count, stride);
                case "COLOR" -> meshopt_decodeFilterColor(out, count, stride);
                default -> {}
            }
            byte[] plain = new byte[count * stride];
            out.get(0, plain);
            return plain;
        } finally {
            memFree(in);
            memFree(out);
        }
    }

    /** Rewrites an accessor of bytes or shorts as one of floats. */
    void widen(ObjectNode accessor) {
        int type = accessor.path("componentType").asInt();
        String shape = accessor.path("type").asText();
        if (type < BYTE || type > UNSIGNED_SHORT || !shape.matches("VEC[234]")) {
            return;
        }
        int width = shape.charAt(3) - '0';
        boolean normalized = accessor.path("normalized").asBoolean();
        if (accessor.has("bufferView")) {
            widen(accessor, accessor.path("count").asInt(), width, type, normalized);
            accessor.put("componentType", FLOAT).remove(List.of("normalized", "min", "max"));
        }
        if (accessor.at("/sparse/values") instanceof ObjectNode values) {
            widen(values, accessor.at("/sparse/count").asInt(), width, type, normalized);
            accessor.put("componentType", FLOAT);
        }
    }

    private void widen(ObjectNode reader, int count, int width, int type, boolean normalized) {
        JsonNode view = root.path("bufferViews").path(reader.path("bufferView").asInt(-1));
        ByteBuffer in = bytesOf(view);
        int size = type < SHORT ? 1 : 2;
        int stride = Math.max(view.path("byteStride").asInt(), width * size);
        int offset = reader.path("byteOffset").asInt();
        checkInside(in, offset, count, stride, width * size);
        ModelLimit.VERTICES.check(count);
        ByteBuffer out = ByteBuffer.allocate(count * width * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < count * width; i++) {
            out.putFloat(component(in, offset + i / width * stride + i % width * size, type, normalized));
        }
        reader.put("bufferView", addView(out.array())).put("byteOffset", 0);
    }

    /** The vectors of an accessor, each of {@code width} components. */
    float[][] vectors(ObjectNode accessor, int width) {
        widen(accessor);
        if (accessor.has("sparse") || !accessor.has("bufferView")) {
            throw new BadModelException(
                    "instances with sparse transforms are not read. Export the model without instancing.");
        }
        JsonNode view =
                root.path("bufferViews").path(accessor.path("bufferView").asInt(-1));
        ByteBuffer in = bytesOf(view);
        int count = accessor.path("count").asInt();
        int offset = accessor.path("byteOffset").asInt();
        int stride = Math.max(view.path("byteStride").asInt(), width * Float.BYTES);
        checkInside(in, offset, count, stride, width * Float.BYTES);
        float[][] vectors = new float[count][width];
        for (int i = 0; i < count * width; i++) {
            vectors[i / width][i % width] = in.getFloat(offset + i / width * stride + i % width * Float.BYTES);
        }
        return vectors;
    }

    private static void checkInside(ByteBuffer view, int offset, int count, int stride, int elementBytes) {
        if (count < 1 || offset < 0 || offset + (count - 1L) * stride + elementBytes > view.limit()) {
            throw BadModelException.truncated("an accessor lies outside its buffer view");
        }
    }

    /** Adds an accessor of identity matrices, and returns its index. */
    int addIdentities(int count) {
        ByteBuffer out = ByteBuffer.allocate(count * 16 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < 16 * count; i++) {
            out.putFloat(i % 16 % 5 == 0 ? 1 : 0);
        }
        ArrayNode accessors = root.withArrayProperty("accessors");
        accessors
                .addObject()
                .put("bufferView", addView(out.array()))
                .put("componentType", FLOAT)
                .put("type", "MAT4")
                .put("count", count);
        return accessors.size() - 1;
    }

    private int addView(byte[] bytes) {
        ArrayNode views = root.withArrayProperty("bufferViews");
        views.addObject().put("buffer", add(bytes)).put("byteLength", bytes.length);
        return views.size() - 1;
    }

    private static float component(ByteBuffer in, int at, int type, boolean normalized) {
        return switch (type) {
            case BYTE -> normalized ? Math.max(-1, in.get(at) / 127f) : in.get(at);
            case UNSIGNED_BYTE -> Byte.toUnsignedInt(in.get(at)) / (normalized ? 255f : 1);
            case SHORT -> normalized ? Math.max(-1, in.getShort(at) / 32767f) : in.getShort(at);
            default -> Short.toUnsignedInt(in.getShort(at)) / (normalized ? 65535f : 1);
        };
    }
}
