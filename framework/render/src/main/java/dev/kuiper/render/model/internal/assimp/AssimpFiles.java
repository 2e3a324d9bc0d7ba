package dev.kuiper.render.model.internal.assimp;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.aiOrigin_CUR;
import static org.lwjgl.assimp.Assimp.aiOrigin_SET;
import static org.lwjgl.assimp.Assimp.aiReturn_FAILURE;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memByteBufferNT1;
import static org.lwjgl.system.MemoryUtil.memCopy;

import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileIO;

/** Assimp's only way to files: it asks for them by name, and gets bytes that Java has read. */
final class AssimpFiles implements AutoCloseable {
    private final Function<String, byte @Nullable []> finder;
    private final Map<Long, ByteBuffer> open = new HashMap<>();
    private final AIFileIO io = AIFileIO.calloc();
    private final AIFile template = AIFile.calloc();

    AssimpFiles(Function<String, byte @Nullable []> finder) {
        this.finder = finder;
        template.ReadProc(this::read)
                .SeekProc(this::seek)
                .TellProc(file -> bytesOf(file).position())
                .FileSizeProc(file -> bytesOf(file).limit());
        io.OpenProc((system, name, mode) -> open(ModelText.of(memByteBufferNT1(name))))
                .CloseProc((system, file) -> {
                    open.remove(file);
                    AIFile.create(file).free();
                });
    }

    AIFileIO io() {
        return io;
    }

    private long open(String name) {
        byte[] bytes = finder.apply(name);
        if (bytes == null) {
            return 0;
        }
        long file = AIFile.calloc().address();
        memCopy(template.address(), file, AIFile.SIZEOF);
        open.put(file, ByteBuffer.wrap(bytes));
        return file;
    }

    private ByteBuffer bytesOf(long file) {
        return requireNonNull(open.get(file));
    }

    private long read(long file, long destination, long size, long count) {
        ByteBuffer bytes = bytesOf(file);
        long items = size <= 0 ? 0 : Math.max(0, Math.min(count, bytes.remaining() / size));
        int length = (int) (items * size);
        if (length > 0) {
            memByteBuffer(destination, length).put(bytes.slice(bytes.position(), length));
            bytes.position(bytes.position() + length);
        }
        return items;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer bytes = bytesOf(file);
        long target = offset + (origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? bytes.position() : bytes.limit());
        if (target < 0 || target > bytes.limit()) {
            return aiReturn_FAILURE;
        }
        bytes.position((int) target);
        return aiReturn_SUCCESS;
    }

    @Override
    public void close() {
        open.keySet().forEach(file -> AIFile.create(file).free());
        template.ReadProc().free();
        template.SeekProc().free();
        template.TellProc().free();
        template.FileSizeProc().free();
        template.free();
        io.OpenProc().free();
        io.CloseProc().free();
        io.free();
    }
}
