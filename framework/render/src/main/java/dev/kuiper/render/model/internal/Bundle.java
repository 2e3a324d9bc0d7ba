package dev.kuiper.render.model.internal;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that Assimp may read of a model, in memory. It never sees the file system. */
final class Bundle {
    /** What Assimp is told that the model's file is called, before its extension. */
    static final String STEM = "$model";

    private final byte[] main;
    private final Function<String, byte @Nullable []> others;
    private final long size;

    /** A model's own file, and others of {@code othersSize} bytes in all, by the names that Assimp will ask for. */
    Bundle(byte[] main, Function<String, byte @Nullable []> others, long othersSize) {
        this.main = main;
        this.others = others;
        size = main.length + othersSize;
    }

    static Bundle of(byte[] main) {
        return new Bundle(main, name -> null, 0);
    }

    long size() {
        return size;
    }

    byte @Nullable [] file(String name, Format format) {
        return name.equals(STEM + format.extension()) ? main : others.apply(name);
    }
}
