package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.OccluderPiece.PLANE;
import static dev.kuiper.spatial.culling.Silhouette.MARGIN;

import org.joml.Matrix4d;
import org.joml.Matrix4fc;

/**
 * Projects and clips an occluder, piece by piece. Each face that is turned to the eye gives its depth to the rectangle
 * around it, where the farthest wins, and the {@link Silhouette} of them all decides which cells are covered.
 *
 * <p>It works in doubles, so that what lies far outside the view needs no clipping at the sides.
 */
final class OccluderRasterizer {
    /** Depths are pushed back by this factor, and by {@link #DEPTH_STEP}, for a GPU's rounding. */
    private static final double DEPTH_SCALE = 1 - 0x1p-10;

    private static final double DEPTH_STEP = 0x1p-23;

    /** In cells. Beyond this, even doubles would round an edge by more than the margin. */
    private static final double GUARD_BAND = 0x1p40;

    /** Spare vertices, after those of any piece: where an edge meets the near plane, and where its face first did. */
    private static final int CUT = Occluder.MAX_EDGES;

    private static final int FIRST_CUT = CUT + 1;

    private final DepthCells cells;
    private final Silhouette silhouette;

    /** To clip space, but with x and y scaled to cells. */
    private final Matrix4d toCells = new Matrix4d();

    private final Matrix4d inverse = new Matrix4d();
    private final double[] xs = new double[FIRST_CUT + 1];
    private final double[] ys = new double[FIRST_CUT + 1];
    private final double[] zs = new double[FIRST_CUT + 1];

    /** w - z, which is negative before the near plane. */
    private final double[] clearances = new double[CUT];

    private final boolean[] facing = new boolean[CUT + 1];

    /** Whether the faces that are being drawn run clockwise. */
    private boolean clockwise;

    /** Whether a vertex of the piece could not be projected, which leaves its outline unknown. */
    private boolean lost;

    private int left;
    private int top;
    private int right;
    private int bottom;

    OccluderRasterizer(DepthCells cells) {
        this.cells = cells;
        silhouette = new Silhouette(cells);
    }

    void draw(Occluder occluder, Matrix4fc toClip) {
        toCells.set(toClip).assume(0);
        toCells.translateLocal(1, 1, 0).scaleLocal(0.5 * cells.columns, 0.5 * cells.rows, 1).assume(0);
        double determinant = toCells.determinant();
        if (!toCells.invert(inverse).isFinite()) {
            return;
        }
        for (OccluderPiece piece : occluder.pieces) {
            boolean clipped = project(piece);
            if (lost) {
continue;
}
            clockwise = determinant < 0;
            drawSide(piece, 1);
            // The fronts of a closed piece hide its backs, unless the near plane opens it.
            if (occluder.twoSided && (piece.rim > 0 || clipped)) {
                clockwise = !clockwise;
                drawSide(piece, -1);
            }
        }
    }

    /** Returns whether any vertex lies before the near plane. */
    private boolean project(OccluderPiece piece) {
        double[] p = piece.positions;
        Matrix4d m = toCells;
        boolean clipped = false;
        lost = false;
        for (int vertex = 0, i = 0; i < p.length; vertex++, i += 3) {
            double z = m.m02() * p[i] + m.m12() * p[i + 1] + m.m22() * p[i + 2] + m.m32();
            double w = m.m03() * p[i] + m.m13() * p[i + 1] + m.m23() * p[i + 2] + m.m33();
            clearances[vertex] = w - z;
            if (w < z) {
                clipped = true;
            } else {
                project(vertex, p[i], p[i + 1], p[i + 2]);
            }
        }
        for (int edge = 0; clipped && edge < piece.from.length; edge++) {
            if (clearances[piece.from[edge]] >= 0 && clearances[piece.to[edge]] < 0) {
                cut(piece, piece.from[edge], piece.to[edge], CUT);
            } else if (clearances[piece.from[edge]] < 0 && clearances[piece.to[edge]] >= 0) {
                cut(piece, piece.to[edge], piece.from[edge], CUT);
            }
        }
        return clipped;
    }

    private void project(int vertex, double x, double y, double z) {
        Matrix4d m = toCells;
        double scale = 1 / (m.m03() * x + m.m13() * y + m.m23() * z + m.m33());
        xs[vertex] = (m.m00() * x + m.m10() * y + m.m20() * z + m.m30()) * scale;
        ys[vertex] = (m.m01() * x + m.m11() * y + m.m21() * z + m.m31()) * scale;
        zs[vertex] = (m.m02() * x + m.m12() * y + m.m22() * z + m.m32()) * scale;
        lost |= !(scale > 0 && Math.abs(xs[vertex]) + Math.abs(ys[vertex]) < GUARD_BAND);
    }

    /** Projects the point where an edge meets the near plane. Both of the edge's faces get the same bits. */
    private void cut(OccluderPiece piece, int kept, int dropped, int vertex) {
        double[] p = piece.positions;
        double t = clearances[kept] / (clearances[kept] - clearances[dropped]);
        int a = 3 * kept;
        int b = 3 * dropped;
        project(vertex, p[a] + t * (p[b] - p[a]), p[a + 1] + t * (p[b + 1] - p[a + 1]), p[a + 2] + t * (p[b + 2] - p[a + 2]));
    }

    /** Draws the fronts for 1 and the backs for -1. */
    private void drawSide(OccluderPiece piece, int side) {
        double[] p = piece.planes;
        Matrix4d m = inverse;
        // The inverse's third column is the eye, or under an orthographic projection the direction to it.
        for (int face = 0, i = 0; face < piece.faces; face++, i += PLANE) {
            facing[face] = side * (p[i] * m.m20() + p[i + 1] * m.m21() + p[i + 2] * m.m22() + p[i + 3] * m.m23()) > 0;
        }
        facing[piece.faces] = false;
        left = cells.columns;
        top = cells.rows;
        right = -1;
        bottom = -1;
        for (int face = 0; face < piece.faces; face++) {
            if (facing[face]) {
                drawFace(piece, face, side);
            }
        }
if (top <= bottom) {
cells.mergePiece(left, top, right, bottom);
}
    }

    private void drawFace(OccluderPiece piece, int face, int side) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = Double.POSITIVE_INFINITY;
        double minZ = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = Double.NEGATIVE_INFINITY;
        boolean wasCut = false;
        for (int edge = piece.firstEdge[face]; edge < piece.firstEdge[face + 1]; edge++) {
            int from = piece.from[edge];
            int to = piece.to[edge];
            if (clearances[from] < 0 || clearances[to] < 0) {
                if (clearances[from] < 0 && clearances[to] < 0) {
                    continue;
                }
                // A face's cuts lie on one line, so joining each to the first closes its outline.
                int cut = wasCut ? CUT : FIRST_CUT;
                if (clearances[from] < 0) {
                    cut(piece, to, from, cut);
                    from = cut;
                } else {
                    cut(piece, from, to, cut);
                    to = cut;
                }
                if (wasCut) {
                    addEdge(from == CUT ? FIRST_CUT : CUT, from == CUT ? CUT : FIRST_CUT);
                }
                wasCut = true;
                minX = lesser(minX, xs[to]);
                maxX = greater(maxX, xs[to]);
                minY = lesser(minY, ys[to]);
                maxY = greater(maxY, ys[to]);
            }
            minX = lesser(minX, xs[from]);
            maxX = greater(maxX, xs[from]);
            minY = lesser(minY, ys[from]);
            maxY = greater(maxY, ys[from]);
            minZ = lesser(minZ, zs[from]);
            if (!facing[piece.across[edge]]) {
                addEdge(from, to);
            }
        }
        int firstRow = Math.max((int) (minY - MARGIN), 0);
        int lastRow = Math.min(Math.max((int) (maxY + MARGIN + 1), 0), cells.rows) - 1;
        if (firstRow <= lastRow) {
            int firstColumn = silhouette.before(minX);
            int endColumn = silhouette.after(maxX);
            left = Math.min(left, firstColumn);
            right = Math.max(right, endColumn);
            top = Math.min(top, firstRow);
            bottom = Math.max(bottom, lastRow);
            if (firstColumn < endColumn) {
                addDepths(piece.planes, face * PLANE, side, firstColumn, firstRow, endColumn - 1, lastRow, minZ);
            }
        }
    }

    private void addEdge(int from, int to) {
        int a = clockwise ? to : from;
        int b = clockwise ? from : to;
        silhouette.addEdge(xs[a], ys[a], xs[b], ys[b]);
    }

    /** Gives each cell of a rectangle the farthest depth that a face's plane has in it, or that the face has at all. */
    private void addDepths(double[] p, int i, int side, int x0, int y0, int x1, int y1, double farthest) {
        Matrix4d m = inverse;
        double offset = p[i + 3] + side * p[i + 4];
        double scale = -DEPTH_SCALE / (p[i] * m.m20() + p[i + 1] * m.m21() + p[i + 2] * m.m22() + offset * m.m23());
        double perColumn = scale * (p[i] * m.m00() + p[i + 1] * m.m01() + p[i + 2] * m.m02() + offset * m.m03());
        double perRow = scale * (p[i] * m.m10() + p[i + 1] * m.m11() + p[i + 2] * m.m12() + offset * m.m13());
        double atOrigin = scale * (p[i] * m.m30() + p[i + 1] * m.m31() + p[i + 2] * m.m32() + offset * m.m33());
        double slope = Math.abs(perColumn) + Math.abs(perRow);
        double depth = atOrigin + perColumn * (x0 + 0.5) + perRow * (y0 + 0.5) - slope * Silhouette.REACH - DEPTH_STEP;
        float floor = (float) greater(0, farthest * DEPTH_SCALE - DEPTH_STEP);
        // A face that is seen edge-on has no plane worth the name.
        if (slope < 1) {
            cells.addFace(x0, y0, x1, y1, (float) depth, (float) perColumn, (float) perRow, floor);
        } else {
            cells.addFace(x0, y0, x1, y1, 0, 0, 0, floor);
        }
    }

    /** {@link Math#min} is several times slower, for its care of NaN and -0. */
    private static double lesser(double a, double b) {
        return b < a ? b : a;
    }

    private static double greater(double a, double b) {
        return b > a ? b : a;
    }
}
