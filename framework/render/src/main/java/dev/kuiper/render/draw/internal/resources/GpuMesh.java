package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.model.Mesh;
import java.util.List;

/** Where a mesh lies in the arena: its vertices, and the indices of all its levels one after another. */
public final class GpuMesh {
    public final MeshArena.Block block;
    public final int firstVertex;
    private final int[] levelStarts;

    GpuMesh(MeshArena.Block block, int firstVertex, int firstIndex, Mesh mesh) {
        this.block = block;
        this.firstVertex = firstVertex;
        List<Mesh.Level> levels = mesh.levels();
        levelStarts = new int[levels.size() + 1];
        levelStarts[0] = firstIndex;
        for (int level = 0; level < levels.size(); level++) {
            levelStarts[level + 1] = levelStarts[level] + levels.get(level).indices().length;
        }
    }

    int firstIndex(int level) {
        return levelStarts[level];
    }

    int indexCount(int level) {
        return levelStarts[level + 1] - levelStarts[level];
    }
}
