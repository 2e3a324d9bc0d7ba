package dev.kuiper.spatial.culling.internal.occlusion;

import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.CUT;
import static dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.FIRST_CUT;

import dev.kuiper.spatial.culling.internal.occlusion.ProjectedPiece.Vertex;
import org.joml.Matrix4fc;

/**
 * Draws an occluder piece by piece. Each face that is turned to the eye gives its depth to the rectangle around it, where
 * the farthest wins, and the {@link Silhouette} of them all decides which cells are covered.
 */
public final class OccluderRasterizer {
    private final DepthCells cells;
    private final Silhouette silhouette;
    private final OccluderView view;
    private final ProjectedPiece projected;
    private final float[] plane = new float[3];
    private final CellBounds faceBounds = new CellBounds();
    private final boolean[] facing = new boolean[OccluderPiece.MAX_EDGES];

    /** Whether the faces that are being drawn run clockwise. */
    private boolean clockwise;

    public OccluderRasterizer(DepthCells cells) {
        this.cells = cells;
        silhouette = new Silhouette(cells);
        view = new OccluderView(cells);
        projected = new ProjectedPiece(view.toCells);
    }

    /** Draws the pieces of one occluder, and their backs too if it is two-sided. */
    public void draw(OccluderPiece[] pieces, boolean twoSided, Matrix4fc toClip) {
        if (!view.set(toClip)) {
            return;
        }
        for (OccluderPiece piece : pieces) {
            if (!cells.drawConvex(piece, view, toClip)) {
                view.prepare(toClip);
                drawPiece(piece, twoSided);
            }
        }
    }

    private void drawPiece(OccluderPiece piece, boolean twoSided) {
        if (projected.project(piece, cells.scissor) && cells.beginPiece()) {
            clockwise = view.mirrored;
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
        boolean any = false;
        for (int face = 0; face < piece.faces; face++) {
            facing[face] = view.sees(piece, face, side);
        }
        facing[piece.faces] = false;
        CellBounds scissor = cells.scissor;
        for (int face = 0; face < piece.faces; face++) {
            if (facing[face]) {
                any = true;
                trace(piece, face);
                if (faceBounds.intersect(scissor.left, scissor.top, scissor.endColumn, scissor.endRow)) {
                    view.depthPlane(piece, face, side, plane, 0);
                    cells.addFace(faceBounds, plane[0], plane[1], plane[2]);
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
}
