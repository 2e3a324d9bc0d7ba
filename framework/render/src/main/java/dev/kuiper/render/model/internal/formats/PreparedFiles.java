package dev.kuiper.render.model.internal.formats;

import dev.kuiper.render.model.SceneCamera;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** All that Assimp may read of a model, in memory. It never sees the file system. */
public final class PreparedFiles {
    /** What Assimp is told that the model's file is called, before its extension. */
    public static final String STEM = "$model";

    private final byte[] main;
    private final Function<String, byte @Nullable []> others;
    private final long size;
    private Map<String, GltfNode> nodes = Map.of();
    private List<SceneCamera> cameras = List.of();

    /** A model's own file, and others of {@code othersSize} bytes in all, by the names that Assimp will ask for. */
    PreparedFiles(byte[] main, Function<String, byte @Nullable []> others, long othersSize) {
        this.main = main;
        this.others = others;
        size = main.length + othersSize;
    }

    static PreparedFiles of(byte[] main) {
        return new PreparedFiles(main, name -> null, 0);
    }

    /** Adds what was read past Assimp. The nodes go by the names that Assimp sees. */
    PreparedFiles with(Map<String, GltfNode> nodes, List<SceneCamera> cameras) {
        this.nodes = nodes;
        this.cameras = cameras;
        return this;
    }

    /** The glTF node that Assimp knows by a name, if there is one. */
    public @Nullable GltfNode node(String name) {
        return nodes.get(name);
    }

    /** The cameras that Assimp does not see. */
    public List<SceneCamera> cameras() {
        return cameras;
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
