package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.OccluderPiece.PLANE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * A convex piece of a few faces, such as a wall, a box or a house, in columns for vectors. It is closed, or has one flat
 * opening.
 */
public final class ConvexPiece {
    /** The most faces, with the opening counted as one. */
    static final int FACES = 8;

    /** The most front faces, which is enough for a box or a gabled house. */
    static final int PLANES = 4;

    /** The most edges of a silhouette. */
    static final int SIDES = 8;

    /** A vertex's number has this many bits, so that a silhouette fits in a long. */
    static final int VERTEX_BITS = 4;

    static final int VERTICES = 1 << VERTEX_BITS;

    /** Where the faces' planes start in {@link #columns}. */
    static final int NORMALS = 3 * VERTICES;

    /** How far a face may be from flat, as a share of {@link #radius}. The margins for rounding cover this much. */
    private static final double FLATNESS = 0x1p-21;

    /** The same for being convex. A dent only makes a piece hide less than it could. */
    private static final double CONVEXITY = 0x1p-16;

    /**
     * The vertices' x, y and z, and then the four numbers of the faces' planes, each in a column. Spare vertices repeat
     * the first, and spare faces are never turned to the eye.
     */
    final float[] columns = new float[NORMALS + 4 * FACES];

    /** The largest coordinate, without its sign. */
    final float radius;

    /**
     * For each set of front faces, as bits, a bit for each of their vertices, and above those the vertices along {@link
     * #SIDES} edges of its silhouette, which repeats if it is shorter. It is 0 if the set has the opening or is too
     * large, or if its silhouette is not one short loop.
     */
    final long[] silhouettes;

    private ConvexPiece(OccluderPiece piece, List<Vector4d> planes, float radius) {
        this.radius = radius;
        for (int i = 0; i < NORMALS; i++) {
            int vertex = i % VERTICES < piece.positions.length / 3 ? i % VERTICES : 0;
            columns[i] = (float) piece.positions[3 * vertex + i / VERTICES];
        }
        for (int i = 0; i < 4 * planes.size(); i++) {
            columns[NORMALS + i % 4 * FACES + i / 4] = (float) planes.get(i / 4).get(i % 4);
        }
        silhouettes = new long[1 << planes.size()];
        for (int front = 1; front < 1 << piece.faces; front++) {
            silhouettes[front] = Integer.bitCount(front) <= PLANES ? silhouette(piece, front) : 0;
        }
    }

    private static long silhouette(OccluderPiece piece, int front) {
        int[] next = new int[VERTICES];
        long packed = 0;
        int start = 0;
        int length = 0;
        for (int face = 0; face < piece.faces; face++) {
            for (int edge = piece.firstEdge[face]; edge < piece.firstEdge[face + 1]; edge++) {
                packed |= (long) (front >> face & 1) << piece.from[edge];
                if ((front >> face & 1) > (front >> piece.across[edge] & 1)) {
                    start = piece.from[edge];
                    next[start] = piece.to[edge];
                    length++;
                }
            }
        }
        int closedAfter = 0;
        for (int i = 0, vertex = start; i <= SIDES; i++, vertex = next[vertex]) {
            packed |= (long) vertex << (VERTICES + VERTEX_BITS * i);
            closedAfter = closedAfter == 0 && vertex == start ? i : closedAfter;
        }
        return length > 0 && closedAfter == length ? packed : 0;
    }

    /** Returns null if the piece is not of this kind. */
    static @Nullable ConvexPiece of(OccluderPiece piece) {
        if (piece.faces + (piece.rim > 0 ? 1 : 0) > FACES || piece.positions.length > 3 * VERTICES) {
            return null;
        }
        double radius = Arrays.stream(piece.positions).map(Math::abs).max().orElse(0);
        List<Vector4d> planes = new ArrayList<>();
        for (int face = 0; face < piece.faces; face++) {
            double[] p = piece.planes;
            Vector3d normal = new Vector3d(p[PLANE * face], p[PLANE * face + 1], p[PLANE * face + 2]);
            if (p[PLANE * face + 4] > FLATNESS * radius
                    || !isBehind(piece, piece.from[piece.firstEdge[face]], normal, radius)) {
                return null;
            }
            planes.add(new Vector4d(normal, p[PLANE * face + 3]));
        }
        int[] rim = IntStream.range(0, piece.from.length)
                .filter(edge -> piece.across[edge] == piece.faces)
                .toArray();
        if (rim.length > 0) {
            Vector3d outwards = new Vector3d();
            for (int edge : rim) {
                outwards.add(position(piece, piece.to[edge]).cross(position(piece, piece.from[edge])));
            }
            if (!isFlatConvexOpening(piece, rim, outwards.normalize(), radius)) {
                return null;
            }
            planes.add(
                    new Vector4d(outwards, -position(piece, piece.from[rim[0]]).dot(outwards)));
        }
        return new ConvexPiece(piece, planes, (float) radius);
    }

    private static boolean isFlatConvexOpening(OccluderPiece piece, int[] rim, Vector3d outwards, double radius) {
        for (int edge : rim) {
            Vector3d start = position(piece, piece.from[edge]);
            Vector3d aside = outwards.cross(position(piece, piece.to[edge]).sub(start), new Vector3d())
                    .normalize();
            if (!isBehind(piece, piece.from[edge], outwards, radius)) {
                return false;
            }
            for (int other : rim) {
                if (!(position(piece, piece.from[other]).sub(start).dot(aside) <= CONVEXITY * radius)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether all of a piece is behind a plane through one of its vertices. */
    private static boolean isBehind(OccluderPiece piece, int vertex, Vector3d normal, double radius) {
        double limit = position(piece, vertex).dot(normal) + CONVEXITY * radius;
        return IntStream.range(0, piece.positions.length / 3)
                .allMatch(other -> position(piece, other).dot(normal) <= limit);
    }

    private static Vector3d position(OccluderPiece piece, int vertex) {
        double[] p = piece.positions;
        return new Vector3d(p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2]);
    }
}
