package dev.kuiper.spatial.culling.internal.occlusion;

import dev.kuiper.spatial.culling.internal.occlusion.PlanarFaces.Face;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Splits a mesh into connected pieces, and keeps those that are worth drawing. */
public final class PieceSelection {
    /** A piece with less than this share of the largest one's area is a detail. */
    private static final double LEAST_AREA = 1.0 / 32;

    /** A piece whose area over its rim is less than this share of its area's root is lace, and fills few cells. */
    private static final double LEAST_WIDTH = 1.0 / 64;

    private PieceSelection() {}

    /** Takes x, y and z of each vertex, and three valid indices a triangle. */
    public static OccluderPiece[] select(float[] positions, int[] indices) {
        PlanarFaces mesh = new PlanarFaces(positions, indices);
        List<OccluderPiece> solid = connected(mesh, withinBudget(mesh)).stream()
                .filter(piece -> piece.area >= LEAST_WIDTH * Math.sqrt(piece.area) * piece.rim)
                .toList();
        double largest = solid.stream().mapToDouble(piece -> piece.area).max().orElse(0);
        return solid.stream()
                .filter(piece -> piece.area >= LEAST_AREA * largest)
                .toArray(OccluderPiece[]::new);
    }

    /** The faces with the most area for their edges. */
    private static BitSet withinBudget(PlanarFaces mesh) {
        List<Face> ranked = new ArrayList<>(mesh.faces);
        ranked.sort(Comparator.comparingDouble(face -> -face.area() / face.edges().length));
        BitSet kept = new BitSet();
        int room = OccluderPiece.MAX_EDGES;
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
