package dev.kuiper.render.draw.internal.resources;

import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.model.Model;
import java.util.List;

/** A model whose meshes and textures are on the GPU. */
public final class GpuModel {
    /** More than {@link Model#MOST_LEVELS}, which programs have compiled in. The shaders have it too. */
    public static final int MOST_LEVELS = 16;

    public final Model model;
    public final List<Part> parts;

    private final float[] errors;
    private final int[][] meshLevels;
    private final long[] triangles;

    /** A part with its mesh and the descriptor sets of its material and of its extras. */
    public record Part(
            int index,
            Model.Part source,
            GpuMesh mesh,
            DescriptorSet textures,
            DescriptorSet extras,
            boolean secondUvs) {}

    GpuModel(Model model, List<Part> parts) {
        this.model = model;
        this.parts = parts;
        List<Model.Level> levels = model.levels(MOST_LEVELS);
        errors = new float[levels.size()];
        meshLevels = new int[levels.size()][];
        triangles = new long[levels.size()];
        for (int level = 0; level < errors.length; level++) {
            errors[level] = levels.get(level).error();
            meshLevels[level] = levels.get(level).meshLevels().stream()
                    .mapToInt(Integer::intValue)
                    .toArray();
            for (Part part : parts) {
                triangles[level] += indexCount(part, level) / 3;
            }
        }
    }

    public int levels() {
        return errors.length;
    }

    public float error(int level) {
        return errors[level];
    }

    public long triangles(int level) {
        return triangles[level];
    }

    public int[] indices(Part part, int level) {
        return part.source()
                .mesh()
                .levels()
                .get(meshLevels[level][part.index()])
                .indices();
    }

    public int firstIndex(Part part, int level) {
        return part.mesh().firstIndex(meshLevels[level][part.index()]);
    }

    public int indexCount(Part part, int level) {
        return part.mesh().indexCount(meshLevels[level][part.index()]);
    }
}
