package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.OccluderPiece.PLANE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * A convex piece of a few faces, such as a wall, a box or a house, in columns for vectors. It is closed, or has one flat
 * opening.
 *
 * <p>Each face has three points that span it. Face f's are points f, {@code FACES + f} and {@code 2 FACES + f}, and any
 * other vertices follow.
 */
public final class ConvexPiece {
    /** The most faces, with the opening counted as one. */
    static final int FACES = 8;

    /** The most front faces, which is enough for a box or a gabled house. */
    static final int PLANES = 4;

    /** The most edges of a silhouette. */
    static final int SIDES = 8;

    /** A point's number has this many bits, so that the points of a silhouette fit in a long. */
    static final int POINT_BITS = 7;

    static final int POINTS = 1 << POINT_BITS;

    /** The most edges of all faces together. */
    private static final int EDGES = 64;

    /** How far a face may be from flat, as a share of {@link #radius}. The margins for rounding cover this much. */
    private static final double FLATNESS = 0x1p-21;

    /** The same for being convex. A dent only makes a piece hide less than it could. */
    private static final double CONVEXITY = 0x1p-16;

    final float[] xs;
    final float[] ys;
    final float[] zs;

    /** The largest coordinate, without its sign. */
    final float radius;

    /**
     * For each set of front faces, as bits, the points along {@link #SIDES} edges of its silhouette, which repeats if it
     * is shorter. It is 0 if the set has the opening or is too large, or if its silhouette is not one short loop.
     */
    final long[] silhouettes;

    private ConvexPiece(OccluderPiece piece, List<int[]> triangles, float radius) {
        this.radius = radius;
        List<Integer> points = new ArrayList<>();
        for (int i = 0; i < 3 * FACES; i++) {
            // A spare face has no area.
            points.add(i % FACES < triangles.size() ? triangles.get(i % FACES)[i / FACES] : 0);
        }
        for (int vertex = 0; vertex < piece.positions.length / 3; vertex++) {
            if (!points.contains(vertex)) {
                points.add(vertex);
            }
        }
        while (points.size() % FACES != 0) {
            points.add(0);
        }
        xs = column(piece, points, 0);
        ys = column(piece, points, 1);
        zs = column(piece, points, 2);
        silhouettes = new long[1 << triangles.size()];
        for (int front = 1; front < 1 << piece.faces; front++) {
            silhouettes[front] = Integer.bitCount(front) <= PLANES ? silhouette(piece, front, points) : 0;
        }
    }

    private static long silhouette(OccluderPiece piece, int front, List<Integer> points) {
        int[] next = new int[piece.positions.length / 3];
        int start = 0;
        int length = 0;
        for (int face = 0; face < piece.faces; face++) {
            for (int edge = piece.firstEdge[face]; edge < piece.firstEdge[face + 1]; edge++) {
                if ((front >> face & 1) > (front >> piece.across[edge] & 1)) {
                    start = piece.from[edge];
                    next[start] = piece.to[edge];
                    length++;
                }
            }
        }
        long loop = 0;
        int closedAfter = 0;
        for (int i = 0, vertex = start; i <= SIDES; i++, vertex = next[vertex]) {
            loop |= (long) points.indexOf(vertex) << (POINT_BITS * i);
            closedAfter = closedAfter == 0 && vertex == start ? i : closedAfter;
        }
        return length > 0 && closedAfter == length ? loop : 0;
    }

    /** Returns null if the piece is not of this kind. */
    static @Nullable ConvexPiece of(OccluderPiece piece) {
        if (piece.faces + (piece.rim > 0 ? 1 : 0) > FACES || piece.from.length > EDGES) {
            return null;
        }
        double radius = Arrays.stream(piece.positions).map(Math::abs).max().orElse(0);
        List<int[]> triangles = new ArrayList<>();
        for (int face = 0; face < piece.faces; face++) {
            double[] p = piece.planes;
            Vector3d normal = new Vector3d(p[PLANE * face], p[PLANE * face + 1], p[PLANE * face + 2]);
            int[] corners = Arrays.copyOfRange(piece.from, piece.firstEdge[face], piece.firstEdge[face + 1]);
            if (p[PLANE * face + 4] > FLATNESS * radius || !isBehind(piece, corners[0], normal, radius)) {
                return null;
            }
            triangles.add(largestTriangle(piece, corners, normal));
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
            int[] corners = Arrays.stream(rim).map(edge -> piece.from[edge]).toArray();
            triangles.add(largestTriangle(piece, corners, outwards));
        }
        return new ConvexPiece(piece, triangles, (float) radius);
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

    /**
     * Anticlockwise about the normal. No point of the face has a barycentric coordinate beyond ±1 in it, which bounds the
     * error of a plane through its rounded corners.
     */
    private static int[] largestTriangle(OccluderPiece piece, int[] corners, Vector3d normal) {
        int[] largest = new int[3];
        double most = 0;
        for (int a = 0; a < corners.length; a++) {
            Vector3d origin = position(piece, corners[a]);
            for (int b = a + 1; b < corners.length; b++) {
                Vector3d inwards = normal.cross(position(piece, corners[b]).sub(origin), new Vector3d());
                for (int c = a + 1; c < corners.length; c++) {
                    double area = position(piece, corners[c]).sub(origin).dot(inwards);
                    if (area > most) {
                        most = area;
                        largest = new int[] {corners[a], corners[b], corners[c]};
                    }
                }
            }
        }
        return largest;
    }

    private static Vector3d position(OccluderPiece piece, int vertex) {
        double[] p = piece.positions;
        return new Vector3d(p[3 * vertex], p[3 * vertex + 1], p[3 * vertex + 2]);
    }

    private static float[] column(OccluderPiece piece, List<Integer> points, int axis) {
        float[] column = new float[points.size()];
        for (int i = 0; i < column.length; i++) {
            column[i] = (float) piece.positions[3 * points.get(i) + axis];
        }
        return column;
    }
}
