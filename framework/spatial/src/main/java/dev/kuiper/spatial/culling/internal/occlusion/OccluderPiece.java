package dev.kuiper.spatial.culling.internal.occlusion;

import dev.kuiper.spatial.culling.internal.occlusion.PlanarFaces.Face;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Faces of an occluder that are joined by their edges, packed for the rasteriser. */
public final class OccluderPiece {
    /** The most edges of faces that an occluder keeps, which bounds the cost of a draw. */
    public static final int MAX_EDGES = 4096;

    /** Numbers in a plane: the normal, the offset and the slack. */
    static final int PLANE = 5;

    final int faces;
    final double[] positions;
    final double[] planes;

    /** Where each face's edges start, and last where they end. */
    final int[] firstEdge;

    final int[] from;
    final int[] to;

    /** The face on the other side of each edge, or {@link #faces} for none. */
    final int[] across;

    public final double area;

    /** The length of the edges that have a face on one side only. */
    public final double rim;

    /** The same faces for the fast rasteriser, if they suit it. */
    public final @Nullable ConvexPiece convex;

    OccluderPiece(PlanarFaces mesh, List<Face> members) {
        faces = members.size();
        area = members.stream().mapToDouble(Face::area).sum();
        planes = members.stream()
                .flatMapToDouble(f -> DoubleStream.of(f.normal().x, f.normal().y, f.normal().z, f.offset(), f.slack()))
                .toArray();
        firstEdge = new int[faces + 1];
        Map<Integer, Integer> faceIds = new HashMap<>();
        for (int face = 0; face < faces; face++) {
            faceIds.put(members.get(face).id(), face);
            firstEdge[face + 1] = firstEdge[face] + members.get(face).edges().length;
        }
        int[] edges =
                members.stream().flatMapToInt(f -> Arrays.stream(f.edges())).toArray();
        from = new int[edges.length];
        to = new int[edges.length];
        across = new int[edges.length];
        Map<Integer, Integer> vertexIds = new LinkedHashMap<>();
        double open = 0;
        for (int i = 0; i < edges.length; i++) {
            from[i] = vertexIds.computeIfAbsent(mesh.from(edges[i]), vertex -> vertexIds.size());
            to[i] = vertexIds.computeIfAbsent(mesh.to(edges[i]), vertex -> vertexIds.size());
            across[i] = faceIds.getOrDefault(mesh.across(edges[i]), faces);
            if (across[i] == faces) {
                open += mesh.position(mesh.from(edges[i])).distance(mesh.position(mesh.to(edges[i])));
            }
        }
        rim = open;
        positions = vertexIds.keySet().stream()
                .map(mesh::position)
                .flatMapToDouble(p -> DoubleStream.of(p.x, p.y, p.z))
                .toArray();
        convex = ConvexPiece.of(this);
    }

    /** How many triangles its faces amount to. */
    public int triangles() {
        return from.length - 2 * faces;
    }
}
