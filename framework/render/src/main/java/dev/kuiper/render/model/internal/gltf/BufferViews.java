package dev.kuiper.render.model.internal.gltf;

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

/** A glTF file's binary data, with meshopt compression undone. Each buffer is read when it is first needed. */
final class BufferViews {
    private static final List<String> MESHOPT = List.of("EXT_meshopt_compression", "KHR_meshopt_compression");

    private final GltfJson json;
    private final @Nullable ByteBuffer binaryChunk;
    private final ModelSource source;
    private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
    private final Map<Integer, ByteBuffer> decompressed = new HashMap<>();

    BufferViews(GltfJson json, @Nullable ByteBuffer binaryChunk, ModelSource source) {
        this.json = json;
        this.binaryChunk = binaryChunk;
        this.source = source;
    }

    /** A view's bytes, little-endian and from position 0. */
    ByteBuffer get(JsonNode index) {
        JsonNode view = json.item("bufferViews", index);
        for (String extension : MESHOPT) {
            JsonNode packed = GltfJson.extension(view, extension);
            if (packed.isObject()) {
                return decompressed
                        .computeIfAbsent(index.asInt(), absent -> ByteBuffer.wrap(decompress(packed, range(packed))))
                        .duplicate()
                        .order(ByteOrder.LITTLE_ENDIAN);
            }
        }
        return range(view);
    }

    private ByteBuffer range(JsonNode view) {
        JsonNode index = view.path("buffer");
        ByteBuffer buffer = buffers.computeIfAbsent(index.asInt(-1), absent -> read(index));
        long offset = view.path("byteOffset").asLong();
        long length = view.path("byteLength").asLong();
        if (offset < 0 || length < 0 || length > buffer.limit() - offset) {
            throw BadModelException.truncated("a buffer view lies outside its buffer");
        }
        return buffer.slice((int) offset, (int) length).order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer read(JsonNode index) {
        JsonNode buffer = json.item("buffers", index);
        if (!buffer.has("uri")) {
            return index.asInt() == 0 && binaryChunk != null ? binaryChunk : ByteBuffer.allocate(0);
        }
        String uri = buffer.path("uri").asText();
        String name = isEmbedded(uri) ? "an embedded buffer" : "its buffer " + ModelText.percentDecoded(uri);
        byte[] bytes = isEmbedded(uri) ? embedded(uri) : source.find(uri);
        if (bytes == null) {
            throw new BadModelException(name + " " + ModelSource.whyAbsent(uri) + ". Put that file beside the model.");
        }
        long promised = buffer.path("byteLength").asLong();
        if (bytes.length < promised) {
            throw BadModelException.truncated(name + " has " + bytes.length + " of " + promised + " bytes");
        }
        return ByteBuffer.wrap(bytes);
    }

    static boolean isEmbedded(String uri) {
        return uri.startsWith("data:");
    }

    static byte[] embedded(String uri) {
        try {
            return Base64.getMimeDecoder().decode(uri.substring(uri.indexOf(',') + 1));
        } catch (IllegalArgumentException e) {
            throw BadModelException.truncated("an embedded buffer is not Base64");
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
}
