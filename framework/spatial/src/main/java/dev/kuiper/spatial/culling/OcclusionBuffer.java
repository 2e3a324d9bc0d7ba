package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.culling.internal.occlusion.DepthCells;
import dev.kuiper.spatial.culling.internal.occlusion.OccluderRasterizer;
import dev.kuiper.spatial.culling.internal.occlusion.SimdDepthCells;
import dev.kuiper.spatial.internal.Machine;
import org.joml.Matrix4fc;

/**
 * A small depth buffer on the CPU, which tells what its occluders hide.
 *
 * <p>It is conservative against continuous geometry. A cell is covered only if one connected piece of an occluder covers
 * all of it and a sixteenth of a cell around it, and its depth is no nearer than anything of that piece in it. So a gap
 * stays open however thin it is, and an object hides neither itself nor a decal on it.
 *
 * <p>Clip space is Vulkan's with reversed depth: what is visible has 0 &le; z &le; w, and z/w is 1 at the near plane. A
 * matrix may be perspective or orthographic, and may shear, mirror or flip Y. The front of a triangle is the side from
 * which it is anticlockwise in the mesh's own space.
 *
 * <p>Draws and tests may interleave, and allocate nothing. A buffer is for one thread at a time.
 */
public final class OcclusionBuffer {
    private static final int MAX_SIDE = 4096;

    private final DepthCells cells;
    private final OccluderRasterizer rasterizer;

    private OcclusionBuffer(int columns, int rows, boolean vectors) {
        if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "Columns and rows must be from 1 to " + MAX_SIDE + ", not " + columns + " and " + rows);
        }
        cells = vectors ? SimdDepthCells.of(columns, rows) : new DepthCells(columns, rows);
        rasterizer = new OccluderRasterizer(cells);
    }

    /** The plain buffer, which works a cell at a time. It starts clear, and has 1 to 4,096 cells a side. */
    public static OcclusionBuffer scalar(int columns, int rows) {
        return new OcclusionBuffer(columns, rows, false);
    }

    /**
     * The fast buffer, which is {@link #scalar} if {@link Culler#simdStatus} says so. It is as conservative, and its
     * answers are nearly the same: a convex piece of a few faces gives one depth to eight cells of a row, or to all
     * its cells if it is small on screen.
     */
    public static OcclusionBuffer simd(int columns, int rows) {
        return new OcclusionBuffer(columns, rows, Machine.LANES > 1);
    }

    /** Cells from clip x = -1 to 1. */
    public int columns() {
        return cells.columns;
    }

    /** Cells from clip y = -1 to 1. */
    public int rows() {
        return cells.rows;
    }

    /** Forgets all occluders. */
    public void clear() {
        cells.clear();
    }

    /**
     * Adds an occluder, clipped at the near plane.
     *
     * @param toClip from the mesh's space to clip space; with one that has no inverse, nothing is drawn
     */
    public void draw(Occluder occluder, Matrix4fc toClip) {
        rasterizer.draw(occluder.pieces, occluder.twoSided, toClip);
    }

    /**
     * Returns false only if all of a box is hidden or out of view. It is true of any box that reaches the near plane or
     * is not finite.
     *
     * @param toClip from the box's space to clip space
     */
    public boolean mayBeVisible(
            float minX, float minY, float minZ, float maxX, float maxY, float maxZ, Matrix4fc toClip) {
        // Far from the origin the products round by more than the cells' margin, here and on the GPU.
        float pad = 0x1p-20f
                * ((Math.abs(minX) + Math.abs(maxX))
                        + (Math.abs(minY) + Math.abs(maxY))
                        + (Math.abs(minZ) + Math.abs(maxZ)));
        return cells.mayBeVisible(minX - pad, minY - pad, minZ - pad, maxX + pad, maxY + pad, maxZ + pad, toClip);
    }

    /**
     * Writes each cell's z/w, or 0 where nothing covers it, row by row from clip y = -1.
     *
     * @throws IllegalArgumentException if the array has fewer slots than there are cells
     */
    public void copyDepths(float[] into) {
        if (into.length < columns() * rows()) {
            throw new IllegalArgumentException(columns() * rows() + " depths do not fit in " + into.length + " slots");
        }
        cells.copyDepths(into);
    }
}
