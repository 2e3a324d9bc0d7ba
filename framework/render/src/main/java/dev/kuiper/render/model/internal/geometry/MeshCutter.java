package dev.kuiper.render.model.internal.geometry;

import dev.kuiper.render.model.Mesh;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Cuts a mesh into compact pieces, as a k-d tree would. What it sorts are clusters: a small connected component, which
 * stays whole, or else one triangle. meshoptimizer's meshlets would part components, and mix a ground with its pebbles.
 */
public final class MeshCutter {
    /** A component is small if it fills no more pieces than this, and is this many times narrower than the mesh. */
    private static final int SMALL = 4;

    /** An oversized cluster is more than two to this power times the size of its neighbours. */
    private static final int OVERSIZED_OCTAVES = 3;

    private final Mesh mesh;
    private final int most;
    private final Runnable onPiece;

    /** A cluster is named by its first triangle. This links each triangle to the cluster's next, or to -1. */
    private final int[] next;

    private final int[] counts;

    /** Six floats a cluster: the lowest corner, then the highest. */
    private final float[] boxes;

    private final int[] clusters;
    private final int[] renumbered;
    private final List<Mesh> pieces = new ArrayList<>();

    private MeshCutter(Mesh mesh, int most, Runnable onPiece) {
        this.mesh = mesh;
        this.most = most;
        this.onPiece = onPiece;
        next = new int[mesh.triangles()];
        counts = new int[next.length];
        boxes = new float[6 * next.length];
        renumbered = new int[mesh.vertices()];
        Arrays.fill(renumbered, -1);
        clusters = cluster();
    }

    /**
     * The pieces, whose vertices are exact copies of the mesh's.
     *
     * @param most the most triangles in a piece, unless it is one component
     * @param onPiece runs after each, and may throw to end the work
     */
    public static List<Mesh> cut(Mesh mesh, int most, Runnable onPiece) {
        MeshCutter cutter = new MeshCutter(mesh, most, onPiece);
        cutter.split(0, cutter.clusters.length);
        return cutter.pieces;
    }

    private int[] cluster() {
        int[] indices = mesh.indices();
        int[] parents = VertexRemap.byPosition(mesh.positions());
        for (int i = 0; i < indices.length; i++) {
            parents[root(parents, indices[i])] = root(parents, indices[i - i % 3]);
        }
        int[] firsts = new int[parents.length];
        Arrays.fill(firsts, -1);
        float[] whole = emptyBox();
        for (int t = next.length - 1; t >= 0; t--) {
            int component = root(parents, indices[3 * t]);
            isolate(t);
            next[t] = firsts[component];
            firsts[component] = t;
            if (next[t] >= 0) {
                counts[t] += counts[next[t]];
                grow(boxes, t, next[t]);
            }
            grow(whole, 0, t);
        }
        IntStream.Builder found = IntStream.builder();
        for (int first : firsts) {
            if (first >= 0 && counts[first] <= SMALL * most && SMALL * size(boxes, first) <= size(whole, 0)) {
                found.add(first);
                continue;
            }
            for (int t = first; t >= 0; ) {
                int following = next[t];
                isolate(t);
                found.add(t);
                t = following;
            }
        }
        return found.build().toArray();
    }

    private static int root(int[] parents, int vertex) {
        int at = vertex;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    /** Makes a triangle a cluster of its own. */
    private void isolate(int t) {
        next[t] = -1;
        counts[t] = 1;
        for (int axis = 0; axis < 3; axis++) {
            float a = mesh.positions()[3 * mesh.indices()[3 * t] + axis];
            float b = mesh.positions()[3 * mesh.indices()[3 * t + 1] + axis];
            float c = mesh.positions()[3 * mesh.indices()[3 * t + 2] + axis];
            boxes[6 * t + axis] = Math.min(a, Math.min(b, c));
            boxes[6 * t + 3 + axis] = Math.max(a, Math.max(b, c));
        }
    }

    private void split(int from, int to) {
        int middle = setOversizedApart(from, to);
        if (middle == to) {
            int triangles =
                    Arrays.stream(clusters, from, to).map(c -> counts[c]).sum();
            if (triangles <= most || to - from == 1) {
                pieces.add(piece(from, to, triangles));
                onPiece.run();
                return;
            }
            middle = halve(from, to, triangles);
        }
        split(from, middle);
        split(middle, to);
    }

    /** Moves to the end the clusters that are larger than all the usual ones together, and returns where they start. */
    private int setOversizedApart(int from, int to) {
        double octave = Arrays.stream(clusters, from, to)
                .filter(c -> size(boxes, c) > 0)
                .map(c -> Math.getExponent(size(boxes, c)))
                .average()
                .orElse(0);
        float usual = Math.scalb(1f, (int) Math.ceil(octave) + OVERSIZED_OCTAVES);
        float[] together = emptyBox();
        for (int i = from; i < to; i++) {
            if (size(boxes, clusters[i]) <= usual) {
                grow(together, 0, clusters[i]);
            }
        }
        float largest = Math.max(usual, size(together, 0));
        return partition(from, to, c -> size(boxes, c) <= largest);
    }

    /** Parts the clusters at their mean, on the axis along which they vary most. */
    private int halve(int from, int to, int triangles) {
        double[] means = new double[3];
        double[] spreads = new double[3];
        for (int i = from; i < to; i++) {
            for (int axis = 0; axis < 3; axis++) {
                means[axis] += center(clusters[i], axis) * counts[clusters[i]] / triangles;
            }
        }
        for (int i = from; i < to; i++) {
            for (int axis = 0; axis < 3; axis++) {
                spreads[axis] += Math.abs(center(clusters[i], axis) - means[axis]);
            }
        }
        int widest = spreads[0] >= Math.max(spreads[1], spreads[2]) ? 0 : spreads[1] > spreads[2] ? 1 : 2;
        int middle = partition(from, to, c -> center(c, widest) < means[widest]);
        return middle == from || middle == to ? (from + to) >>> 1 : middle;
    }

    private int partition(int from, int to, IntPredicate first) {
        int middle = from;
        for (int i = from; i < to; i++) {
            int cluster = clusters[i];
            if (first.test(cluster)) {
                clusters[i] = clusters[middle];
                clusters[middle++] = cluster;
            }
        }
        return middle;
    }

    private Mesh piece(int from, int to, int triangles) {
        int[] indices = new int[3 * triangles];
        int[] vertices = new int[indices.length];
        int corners = 0;
        int used = 0;
        for (int i = from; i < to; i++) {
            for (int t = clusters[i]; t >= 0; t = next[t]) {
                for (int corner = 3 * t; corner < 3 * t + 3; corner++) {
                    int vertex = mesh.indices()[corner];
                    if (renumbered[vertex] < 0) {
                        renumbered[vertex] = used;
                        vertices[used++] = vertex;
                    }
                    indices[corners++] = renumbered[vertex];
                }
            }
        }
        Arrays.stream(vertices, 0, used).forEach(vertex -> renumbered[vertex] = -1);
        return VertexRemap.select(mesh, Arrays.copyOf(vertices, used), indices);
    }

    private double center(int cluster, int axis) {
        return ((double) boxes[6 * cluster + axis] + boxes[6 * cluster + 3 + axis]) / 2;
    }

    private static float[] emptyBox() {
        float far = Float.POSITIVE_INFINITY;
        return new float[] {far, far, far, -far, -far, -far};
    }

    private void grow(float[] into, int box, int cluster) {
        for (int axis = 0; axis < 3; axis++) {
            into[6 * box + axis] = Math.min(into[6 * box + axis], boxes[6 * cluster + axis]);
            into[6 * box + 3 + axis] = Math.max(into[6 * box + 3 + axis], boxes[6 * cluster + 3 + axis]);
        }
    }

    /** A box's longest side. */
    private static float size(float[] of, int box) {
        int at = 6 * box;
        return Math.max(of[at + 3] - of[at], Math.max(of[at + 4] - of[at + 1], of[at + 5] - of[at + 2]));
    }
}
