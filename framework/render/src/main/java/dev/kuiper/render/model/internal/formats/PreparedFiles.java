package dev.kuiper.render.model.internal.formats;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that Assimp may read of a model, in memory. It never sees the file system. */
public final class PreparedFiles {
    /** What Assimp is told that the model's file is called, before its extension. */
    public static final String STEM = "$model";

    private final byte[] main;
    private final Function<String, byte @Nullable []> others;
    private final long size;

    /** A model's own file, and others of {@code othersSize} bytes in all, by the names that Assimp will ask for. */
    PreparedFiles(byte[] main, Function<String, byte @Nullable []> others, long othersSize) {
        this.main = main;
        this.others = others;
        size = main.length + othersSize;
    }

    static PreparedFiles of(byte[] main) {
        return new PreparedFiles(main, name -> null, 0);
    }

    /** The bytes of all the files together. */
    public long size() {
        return size;
    }

    /** The file that Assimp asks for by a name, or null if there is none. */
    public byte @Nullable [] file(String name, ModelFormat format) {
        return name.equals(STEM + format.extension()) ? main : others.apply(name);
    }
}
