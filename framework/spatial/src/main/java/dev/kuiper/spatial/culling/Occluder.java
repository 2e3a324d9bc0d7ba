package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.culling.internal.occlusion.OccluderPiece;
import dev.kuiper.spatial.culling.internal.occlusion.PieceSelection;

/**
 * The part of a mesh that is worth drawing into an {@link OcclusionBuffer}. It never covers more than the mesh does. It
 * is immutable, so threads may share it.
 */
public final class Occluder {
    final OccluderPiece[] pieces;
    final boolean twoSided;

    private Occluder(OccluderPiece[] pieces, boolean twoSided) {
        this.pieces = pieces;
        this.twoSided = twoSided;
    }

    /**
     * Prepares the triangles that are drawn, which may be any soup. Vertices are welded by position, and triangles that
     * are not finite are left out. The arrays are not kept.
     *
     * @param positions x, y and z of each vertex
     * @param indices three vertices a triangle, anticlockwise when seen from its front
     * @param twoSided whether the backs are drawn too
     * @throws IllegalArgumentException if a length is no multiple of three, or an index names no vertex
     */
    public static Occluder of(float[] positions, int[] indices, boolean twoSided) {
        if (positions.length % 3 != 0 || indices.length % 3 != 0) {
            throw new IllegalArgumentException("Positions and indices come in threes, but there are " + positions.length
                    + " and " + indices.length);
        }
        for (int index : indices) {
            if (index < 0 || index >= positions.length / 3) {
                throw new IllegalArgumentException(
                        "Index " + index + " is not among " + positions.length / 3 + " vertices");
            }
        }
        return new Occluder(PieceSelection.select(positions, indices), twoSided);
    }

    /** How many triangles the kept faces amount to, with those in one plane merged. With 0 it hides nothing. */
    public int triangles() {
        int triangles = 0;
        for (OccluderPiece piece : pieces) {
            triangles += piece.triangles();
        }
        return triangles;
    }

    /**
     * How much it can hide, as a length in the mesh's units: the square root of the area that faces a viewer, averaged
     * over all directions. Over the distance, it ranks occluders.
     */
    public float size() {
        double area = 0;
        for (OccluderPiece piece : pieces) {
            area += twoSided && piece.rim > 0 ? piece.area / 2 : piece.area / 4;
        }
        return (float) Math.sqrt(area);
    }
}
