package dev.kuiper.render.model.internal.gltf;

import dev.kuiper.render.model.internal.source.BadModelException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** glTF's binary container: a header, a chunk of JSON, and perhaps one of data. */
record Glb(int version, ByteBuffer json, @Nullable ByteBuffer binary) {
    private static final int MAGIC = 0x46546C67;
    private static final int HEADER = 12;
    private static final int CHUNK_HEADER = 8;
    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;

    /** The chunks of a file, or null if it is not a GLB. */
    static @Nullable Glb of(byte[] file) {
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        if (file.length < Integer.BYTES || in.getInt(0) != MAGIC) {
            return null;
        }
        if (file.length < HEADER || in.getInt(8) < HEADER || in.getInt(8) > file.length) {
            throw BadModelException.truncated("it is shorter than its header says");
        }
        if (in.getInt(4) == 1) {
            throw Capabilities.otherVersion("1");
        }
        in.limit(in.getInt(8)).position(HEADER);
        Map<Integer, ByteBuffer> chunks = new HashMap<>();
        while (in.remaining() >= CHUNK_HEADER) {
            int length = in.getInt();
            int type = in.getInt();
            if (length < 0 || length > in.remaining()) {
                throw BadModelException.truncated("a chunk runs past its end");
            }
            chunks.putIfAbsent(type, in.slice(in.position(), length));
            in.position(in.position() + length);
        }
        return new Glb(in.getInt(4), chunks.getOrDefault(JSON_CHUNK, ByteBuffer.allocate(0)), chunks.get(BINARY_CHUNK));
    }

    /** A file of two chunks, whose lengths must be multiples of four. */
    static byte[] write(byte[] json, byte[] binary) {
        byte[] file = new byte[HEADER + 2 * CHUNK_HEADER + json.length + binary.length];
        ByteBuffer out = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        out.putInt(MAGIC).putInt(2).putInt(file.length);
        out.putInt(json.length).putInt(JSON_CHUNK).put(json);
        out.putInt(binary.length).putInt(BINARY_CHUNK).put(binary);
        return file;
    }
}
