package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.Scenery;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/** A cube from -1 to 1 whose faces are grids, which may be pushed out to a ball. Neighbouring faces repeat vertices. */
final class ClosedMesh {
    final TriangleTree tree;
    private final float[] xyz;
    private final int[] indices;

    ClosedMesh(int cells, boolean round) {
        int side = cells + 1;
        xyz = new float[18 * side * side];
        IntStream.Builder corners = IntStream.builder();
        for (int at = 0; at < xyz.length / 3; at++) {
            int face = at / (side * side);
            int row = at / side % side;
            int column = at % side;
            double[] point = {face < 3 ? 1 : -1, 2.0 * row / cells - 1, 2.0 * column / cells - 1};
            double[] squares = IntStream.range(0, 3)
                    .mapToDouble(i -> point[i] * point[i])
                    .sorted()
                    .toArray();
            double length = round ? Math.sqrt(squares[0] + squares[1] + squares[2]) : 1;
            for (int i = 0; i < 3; i++) {
                xyz[3 * at + (face + i) % 3] = (float) (point[i] / length);
            }
            if (row < cells && column < cells) {
                int next = at + (face < 3 ? side : 1);
                int last = at + (face < 3 ? 1 : side);
                IntStream.of(at, next, last, last, next, at + side + 1).forEach(corners);
            }
        }
        indices = corners.build().toArray();
        tree = TriangleTree.of(xyz, indices);
    }

    /** A random vertex, or a point of a random edge. */
    Vector3d seam(Scenery scenery) {
        int corner = scenery.below(indices.length);
        double share = scenery.below(2) == 0 ? 0 : scenery.between(0, 1);
        return vertex(corner).lerp(vertex(corner - corner % 3 + (corner + 1) % 3), share);
    }

    private Vector3d vertex(int corner) {
        return new Vector3d(xyz[3 * indices[corner]], xyz[3 * indices[corner] + 1], xyz[3 * indices[corner] + 2]);
    }
}
