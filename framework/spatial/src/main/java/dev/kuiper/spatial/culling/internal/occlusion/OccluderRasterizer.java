package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.OccluderPiece.PLANE;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.CUT;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.DEPTH_SCALE;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.DEPTH_STEP;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.FIRST_CUT;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.REACH;

import dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.Vertex;
import org.joml.Matrix4d;
import org.joml.Matrix4fc;

/**
 * Draws an occluder piece by piece. Each face that is turned to the eye gives its depth to the rectangle around it, where
 * the farthest wins, and the {@link Silhouette} of them all decides which cells are covered.
 */
public final class OccluderRasterizer {
    private final DepthCells cells;
    private final Silhouette silhouette;
    private final ProjectedPiece projected = new ProjectedPiece();
    private final Matrix4d fromCells = new Matrix4d();
    private final CellBounds faceBounds = new CellBounds();
    private final boolean[] facing = new boolean[OccluderPiece.MAX_EDGES];

    /** Whether the faces that are being drawn run clockwise. */
    private boolean clockwise;

    public OccluderRasterizer(DepthCells cells) {
        this.cells = cells;
        silhouette = new Silhouette(cells);
    }

    /** Draws the pieces of one occluder, and their backs too if it is two-sided. */
    public void draw(OccluderPiece[] pieces, boolean twoSided, Matrix4fc toClip) {
        // JOML takes shortcuts for the kinds of matrix that it knows, and a caller's may be marked wrongly.
        Matrix4d toCells = projected.toCells.set(toClip).assume(0);
        double determinant = toCells.determinant();
        if (determinant == 0 || !Double.isFinite(determinant)) {
            return;
        }
        boolean inverted = false;
        for (OccluderPiece piece : pieces) {
            clockwise = determinant < 0;
            if (piece.convex != null && cells.drawConvex(piece.convex, toClip, clockwise)) {
                continue;
            }
            if (!inverted) {
                toCells.translateLocal(1, 1, 0)
                        .scaleLocal(0.5 * cells.columns, 0.5 * cells.rows, 1)
                        .assume(0)
                        .invert(fromCells);
                inverted = true;
            }
            drawPiece(piece, twoSided);
        }
    }

    private void drawPiece(OccluderPiece piece, boolean twoSided) {
        if (projected.project(piece, cells.scissor) && cells.beginPiece()) {
            drawSide(piece, 1);
            // The fronts of a closed piece hide its backs, unless the near plane opens it.
            if (twoSided && (piece.rim > 0 || projected.clipped)) {
                clockwise = !clockwise;
                drawSide(piece, -1);
            }
        }
    }

    /** Draws the fronts for 1, and the backs for -1. */
    private void drawSide(OccluderPiece piece, int side) {
        double[] p = piece.planes;
        Matrix4d m = fromCells;
        boolean any = false;
        // The third column is the eye, or under an orthographic projection the direction to it.
        for (int face = 0, i = 0; face < piece.faces; face++, i += PLANE) {
            facing[face] = side * (p[i] * m.m20() + p[i + 1] * m.m21() + p[i + 2] * m.m22() + p[i + 3] * m.m23()) > 0;
        }
        facing[piece.faces] = false;
        CellBounds scissor = cells.scissor;
        for (int face = 0; face < piece.faces; face++) {
            if (facing[face]) {
                any = true;
                trace(piece, face);
                if (faceBounds.intersect(scissor.left, scissor.top, scissor.endColumn, scissor.endRow)) {
                    addDepths(p, face * PLANE, side);
                }
            }
        }
        if (any) {
            cells.mergePiece();
        }
    }

    /** Clips a face's outline at the near plane, finds its bounds, and adds its part of the silhouette. */
    private void trace(OccluderPiece piece, int face) {
        Vertex[] vertices = projected.vertices;
        boolean wasCut = false;
        faceBounds.clear();
        for (int edge = piece.firstEdge[face]; edge < piece.firstEdge[face + 1]; edge++) {
            Vertex from = vertices[piece.from[edge]];
            Vertex to = vertices[piece.to[edge]];
            if (projected.clipped && (from.clearance < 0 || to.clearance < 0)) {
                boolean returns = from.clearance < 0;
                if (returns && to.clearance < 0) {
                    continue;
                }
                Vertex cut = projected.cut(piece.from[edge], piece.to[edge], wasCut ? CUT : FIRST_CUT);
                faceBounds.add(cut);
                if (wasCut) {
                    // A face's cuts lie on one line, so joining each to the first closes its outline.
                    addEdge(returns ? vertices[FIRST_CUT] : cut, returns ? cut : vertices[FIRST_CUT]);
                }
                wasCut = true;
                from = returns ? cut : from;
                to = returns ? to : cut;
            }
            faceBounds.add(from);
            if (!facing[piece.across[edge]]) {
                addEdge(from, to);
            }
        }
    }

    private void addEdge(Vertex from, Vertex to) {
        silhouette.addEdge(clockwise ? to : from, clockwise ? from : to);
    }

    /** Gives each cell in the face's bounds the farthest depth that the plane at {@code p[i]} has in it. */
    private void addDepths(double[] p, int i, int side) {
        Matrix4d m = fromCells;
        double offset = p[i + 3] + side * p[i + 4];
        double scale = -DEPTH_SCALE / (p[i] * m.m20() + p[i + 1] * m.m21() + p[i + 2] * m.m22() + offset * m.m23());
        double perColumn = scale * (p[i] * m.m00() + p[i + 1] * m.m01() + p[i + 2] * m.m02() + offset * m.m03());
        double perRow = scale * (p[i] * m.m10() + p[i + 1] * m.m11() + p[i + 2] * m.m12() + offset * m.m13());
        double atOrigin = scale * (p[i] * m.m30() + p[i + 1] * m.m31() + p[i + 2] * m.m32() + offset * m.m33());
        double slope = Math.abs(perColumn) + Math.abs(perRow);
        double depth = atOrigin + 0.5 * (perColumn + perRow) - slope * REACH - DEPTH_STEP;
        // A face that is seen edge-on has no plane worth the name.
        if (slope < 1) {
            cells.addFace(faceBounds, (float) depth, (float) perColumn, (float) perRow);
        } else {
            cells.addFace(faceBounds, 0, 0, 0);
        }
    }
}
