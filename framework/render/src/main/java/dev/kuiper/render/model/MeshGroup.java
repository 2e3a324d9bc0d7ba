package dev.kuiper.render.model;

import dev.kuiper.render.model.internal.geometry.MeshCutter;
import dev.kuiper.render.model.internal.geometry.VertexRemap;
import dev.kuiper.spatial.bounds.Box;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.joml.Vector3d;

/** The meshes of one node, one for each material. They meet at shared vertices, so they are moved and cut together. */
final class MeshGroup {
    /** A mesh with fewer triangles is cheaper to draw whole. */
    private static final int FEWEST_TO_CUT = 1024;

    private final List<Surface> surfaces;
    private final Box box;

    MeshGroup(List<Surface> surfaces) {
        this.surfaces = surfaces;
        box = surfaces.stream()
                .map(surface -> Box.around(surface.mesh().positions()))
                .reduce(Box.EMPTY, Box::merge);
    }

    Box box() {
        return box;
    }

    long triangles() {
        return surfaces.stream()
                .mapToLong(surface -> surface.mesh().triangles())
                .sum();
    }

    boolean isHeavy() {
        return surfaces.stream().anyMatch(surface -> surface.mesh().triangles() > FEWEST_TO_CUT);
    }

    /** What is taken from the vertices, if they lie far from their origin. */
    Vector3d offset() {
        return box.center(new Vector3d()).length()
                        > 2 * box.size(new Vector3d()).length()
                ? new Vector3d(
                        exactMiddle(box.minX(), box.maxX()),
                        exactMiddle(box.minY(), box.maxY()),
                        exactMiddle(box.minZ(), box.maxZ()))
                : new Vector3d();
    }

    /** Floats within a factor of two subtract exactly (Sterbenz's lemma). A wider range is near zero already. */
    private static float exactMiddle(float min, float max) {
        return max <= 2 * min || min >= 2 * max ? (min + max) / 2 : 0;
    }

    /** The meshes, less the {@linkplain #offset() offset}. */
    List<Surface> centered() {
        Vector3d offset = offset();
        return offset.lengthSquared() == 0
                ? surfaces
                : surfaces.stream()
                        .map(surface -> surface.with(moved(surface.mesh(), offset)))
                        .toList();
    }

    private static Mesh moved(Mesh mesh, Vector3d offset) {
        float[] positions = mesh.positions().clone();
        for (int i = 0; i < positions.length; i++) {
            positions[i] -= (float) offset.get(i % 3);
        }
        return VertexRemap.reshaped(mesh, positions, mesh.normals());
    }

    /** The {@linkplain #centered() centred} meshes in pieces, each with the vertices locked that another has too. */
    List<Surface> cut(int mostTriangles, Runnable onPiece) {
        List<Surface> pieces = new ArrayList<>();
        for (Surface surface : centered()) {
            MeshCutter.cut(surface.mesh(), mostTriangles, onPiece).forEach(piece -> pieces.add(surface.with(piece)));
        }
        float[] positions = new float
                [pieces.stream()
                        .mapToInt(piece -> piece.mesh().positions().length)
                        .sum()];
        FloatBuffer all = FloatBuffer.wrap(positions);
        pieces.forEach(piece -> all.put(piece.mesh().positions()));
        int[] first = VertexRemap.byPosition(positions);
        BitSet shared = new BitSet();
        int start = 0;
        for (Surface piece : pieces) {
            for (int v = start; v < start + piece.mesh().vertices(); v++) {
                if (first[v] < start) {
                    shared.set(first[v]);
                }
            }
            start += piece.mesh().vertices();
        }
        List<Surface> result = new ArrayList<>();
        start = 0;
        for (Surface piece : pieces) {
            BitSet locked = new BitSet();
            for (int v = 0; v < piece.mesh().vertices(); v++) {
                locked.set(v, shared.get(first[start + v]));
            }
            result.add(piece.with(piece.mesh().withLocked(locked)));
            start += piece.mesh().vertices();
        }
        return result;
    }
}
