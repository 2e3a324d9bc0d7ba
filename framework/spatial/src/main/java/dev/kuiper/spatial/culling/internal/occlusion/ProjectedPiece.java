package dev.kuiper.spatial.culling.internal.occlusion;

import java.util.Arrays;
import org.joml.Matrix4d;

/**
 * The vertices of a piece in units of cells, and the cells that each one reaches.
 *
 * <p>It works in doubles, so that what lies far outside the view needs no clipping at the sides.
 */
final class ProjectedPiece {
    /** How far beyond its sides a cell must be covered, in cells. Vulkan may snap vertices to a sixteenth of a pixel. */
    static final double MARGIN = 1.0 / 16;

    /** From a cell's centre to the end of its margin. */
    static final double REACH = 0.5 + MARGIN;

    /** Depths are pushed back by this factor, and by {@link #DEPTH_STEP}, for a GPU's rounding. */
    static final double DEPTH_SCALE = 1 - 0x1p-10;

    static final double DEPTH_STEP = 0x1p-23;

    /** Spare vertices, after those of any piece: where an edge meets the near plane, and where its face first did. */
    static final int CUT = OccluderPiece.MAX_EDGES;

    static final int FIRST_CUT = CUT + 1;

    /** In cells. Beyond this, even doubles would round an edge by more than the margin. */
    private static final double GUARD_BAND = 0x1p40;

    /** A vertex. Its cells are those that it touches with their margins, and are not limited to the buffer. */
    static final class Vertex {
        /** w - z, which is negative before the near plane. Nothing else is then set. */
        double clearance;

        double x;
        double y;

        /** The bits of a float that is a little farther, and not negative. */
        int depth;

        int left;
        int top;
        int endColumn;
        int endRow;

        /** The first row whose centre line is at y or beyond. */
        int nextCentre;
    }

    final Vertex[] vertices = new Vertex[FIRST_CUT + 1];

    /** To clip space, but with x and y scaled to cells. */
    private final Matrix4d toCells;

    /** Whether any vertex lies before the near plane. */
    boolean clipped;

    private double[] positions = {};
    private boolean lost;

    ProjectedPiece(Matrix4d toCells) {
        this.toCells = toCells;
        Arrays.setAll(vertices, index -> new Vertex());
    }

    /** Projects a piece and finds its bounds. Returns false if a vertex has no place, which leaves the outline unknown. */
    boolean project(OccluderPiece piece, CellBounds bounds) {
        double[] p = piece.positions;
        positions = p;
        Matrix4d m = toCells;
        clipped = false;
        lost = false;
        bounds.clear();
        for (int index = 0, i = 0; i < p.length; index++, i += 3) {
            double z = m.m02() * p[i] + m.m12() * p[i + 1] + m.m22() * p[i + 2] + m.m32();
            double w = m.m03() * p[i] + m.m13() * p[i + 1] + m.m23() * p[i + 2] + m.m33();
            vertices[index].clearance = w - z;
            if (w < z) {
                clipped = true;
            } else {
                bounds.add(place(vertices[index], p[i], p[i + 1], p[i + 2]));
            }
        }
        for (int edge = 0; clipped && edge < piece.from.length; edge++) {
            if ((vertices[piece.from[edge]].clearance < 0) != (vertices[piece.to[edge]].clearance < 0)) {
                bounds.add(cut(piece.from[edge], piece.to[edge], CUT));
            }
        }
        return !lost;
    }

    /** Puts a spare vertex where an edge meets the near plane. The edge's direction does not change a bit of it. */
    Vertex cut(int from, int to, int spare) {
        double[] p = positions;
        int a = Math.min(from, to);
        int b = Math.max(from, to);
        double t = vertices[a].clearance / (vertices[a].clearance - vertices[b].clearance);
        return place(
                vertices[spare],
                p[3 * a] + t * (p[3 * b] - p[3 * a]),
                p[3 * a + 1] + t * (p[3 * b + 1] - p[3 * a + 1]),
                p[3 * a + 2] + t * (p[3 * b + 2] - p[3 * a + 2]));
    }

    private Vertex place(Vertex vertex, double px, double py, double pz) {
        Matrix4d m = toCells;
        double scale = 1 / (m.m03() * px + m.m13() * py + m.m23() * pz + m.m33());
        double x = (m.m00() * px + m.m10() * py + m.m20() * pz + m.m30()) * scale;
        double y = (m.m01() * px + m.m11() * py + m.m21() * pz + m.m31()) * scale;
        double z = (m.m02() * px + m.m12() * py + m.m22() * pz + m.m32()) * scale;
        lost |= !(scale > 0 && Math.abs(x) + Math.abs(y) < GUARD_BAND);
        vertex.x = x;
        vertex.y = y;
        vertex.depth = Math.max(Float.floatToRawIntBits((float) (z * DEPTH_SCALE - DEPTH_STEP)), 0);
        // A cast rounds negative numbers up, but never into the buffer.
        vertex.left = (int) (x - MARGIN);
        vertex.top = (int) (y - MARGIN);
        vertex.endColumn = (int) (x + (MARGIN + 1));
        vertex.endRow = (int) (y + (MARGIN + 1));
        vertex.nextCentre = (int) Math.ceil(y - 0.5);
        return vertex;
    }
}
