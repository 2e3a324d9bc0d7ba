package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.culling.PlanarFaces.Face;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/**
 * The part of a mesh that is worth drawing into an {@link OcclusionBuffer}. It never covers more than the mesh does. It
 * is immutable, so threads may share it.
 */
public final class Occluder {
    /** The most edges of faces that are kept, which bounds the cost of a draw. */
    static final int MAX_EDGES = 4096;

    /** A piece with less than this share of the largest one's area is a detail. */
    private static final double LEAST_AREA = 1.0 / 32;

    /** A piece whose area over its rim is less than this share of its area's root is lace, and fills few cells. */
    private static final double LEAST_WIDTH = 1.0 / 64;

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
        PlanarFaces mesh = new PlanarFaces(positions, indices);
        List<OccluderPiece> solid = connected(mesh, withinBudget(mesh)).stream()
                .filter(piece -> piece.area >= LEAST_WIDTH * Math.sqrt(piece.area) * piece.rim)
                .toList();
        double largest = solid.stream().mapToDouble(piece -> piece.area).max().orElse(0);
        return new Occluder(
                solid.stream()
                        .filter(piece -> piece.area >= LEAST_AREA * largest)
                        .toArray(OccluderPiece[]::new),
                twoSided);
    }

    /** How many triangles the kept faces amount to, with those in one plane merged. With 0 it hides nothing. */
    public int triangles() {
        int triangles = 0;
        for (OccluderPiece piece : pieces) {
            triangles += piece.from.length - 2 * piece.faces;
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

    /** The faces with the most area for their edges. */
    private static BitSet withinBudget(PlanarFaces mesh) {
        List<Face> ranked = new ArrayList<>(mesh.faces);
        ranked.sort(Comparator.comparingDouble(face -> -face.area() / face.edges().length));
        BitSet kept = new BitSet();
        int room = MAX_EDGES;
        for (Face face : ranked) {
            if (face.edges().length >= 3 && face.edges().length <= room) {
                room -= face.edges().length;
                kept.set(face.id());
            }
        }
        return kept;
    }

    private static List<OccluderPiece> connected(PlanarFaces mesh, BitSet left) {
        List<OccluderPiece> pieces = new ArrayList<>();
        for (int seed = left.nextSetBit(0); seed >= 0; seed = left.nextSetBit(seed)) {
            List<Face> members = new ArrayList<>(List.of(mesh.faces.get(seed)));
            left.clear(seed);
            for (int head = 0; head < members.size(); head++) {
                for (int edge : members.get(head).edges()) {
                    int other = mesh.across(edge);
                    if (other != PlanarFaces.NONE && left.get(other)) {
                        left.clear(other);
                        members.add(mesh.faces.get(other));
                    }
                }
            }
            pieces.add(new OccluderPiece(mesh, members));
        }
        return pieces;
    }
}
