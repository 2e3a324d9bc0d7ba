package dev.kuiper.spatial.culling.internal.occlusion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;

/**
 * A triangle soup, welded by position, with neighbours that lie in one plane merged into faces.
 *
 * <p>Edge {@code e} runs from the vertex of index {@code e} to the next one of its triangle.
 */
final class PlanarFaces {
    static final int NONE = -1;

    /** How far from its face's plane a vertex may lie, as a share of the coordinates: a few roundings of a float. */
    private static final double FLATNESS = 0x1p-21;

    /**
     * A flat region, which may be concave or have holes.
     *
     * @param offset with the unit normal, the plane n·p + offset = 0
     * @param slack how far the vertices lie from that plane at most
     * @param edges its outline, in no order
     */
    @SuppressWarnings("ArrayRecordComponent") // Faces are never compared.
    record Face(int id, Vector3d normal, double offset, double slack, double area, int[] edges) {}

    private record Position(float x, float y, float z) {}

    final List<Face> faces = new ArrayList<>();
    private final float[] positions;
    private final int[] vertices;
    private final int[] twins;
    private final int[] faceOfTriangle;

    PlanarFaces(float[] positions, int[] indices) {
        this.positions = positions;
        vertices = weld(positions, indices);
        twins = pairEdges();
        faceOfTriangle = new int[indices.length / 3];
        Arrays.fill(faceOfTriangle, NONE);
        double[] areas = IntStream.range(0, faceOfTriangle.length)
                .mapToDouble(triangle -> areaVector(triangle).length())
                .toArray();
        int[] queue = new int[areas.length];
        // Large triangles have the most exact planes, so they start the faces.
        IntStream.range(0, areas.length)
                .filter(triangle -> areas[triangle] > 0 && Double.isFinite(areas[triangle]))
                .boxed()
                .sorted(Comparator.comparingDouble(triangle -> -areas[triangle]))
                .forEachOrdered(seed -> {
                    if (faceOfTriangle[seed] == NONE) {
                        faces.add(grow(seed, queue));
                    }
                });
    }

    int from(int edge) {
        return vertices[edge];
    }

    int to(int edge) {
        return vertices[edge % 3 == 2 ? edge - 2 : edge + 1];
    }

    /** The id of the face on the other side of an edge, or {@link #NONE}. */
    int across(int edge) {
        return twins[edge] == NONE ? NONE : faceOfTriangle[twins[edge] / 3];
    }

    Vector3d position(int vertex) {
        return new Vector3d(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
    }

    private static int[] weld(float[] xyz, int[] indices) {
        Map<Position, Integer> first = new HashMap<>();
        // Adding zero turns -0 into 0.
        return Arrays.stream(indices)
                .map(v -> first.computeIfAbsent(
                        new Position(xyz[3 * v] + 0f, xyz[3 * v + 1] + 0f, xyz[3 * v + 2] + 0f), position -> v))
                .toArray();
    }

    /** Pairs edges that run opposite ways. Where more than two meet, any pairing is right. */
    private int[] pairEdges() {
        int[] pairs = new int[vertices.length];
        Arrays.fill(pairs, NONE);
        long count = positions.length;
        Map<Long, Integer> unpaired = new HashMap<>();
        for (int edge = 0; edge < pairs.length; edge++) {
            int first = edge - edge % 3;
            if (from(first) == to(first) || from(first + 1) == to(first + 1) || from(first + 2) == to(first + 2)) {
                continue;
            }
            Integer twin = unpaired.remove(to(edge) * count + from(edge));
            if (twin == null) {
                unpaired.put(from(edge) * count + to(edge), edge);
            } else {
                pairs[edge] = twin;
                pairs[twin] = edge;
            }
        }
        return pairs;
    }

    private Face grow(int seed, int[] queue) {
        int id = faces.size();
        Vector3d normal = areaVector(seed).normalize();
        double offset = -normal.dot(position(from(3 * seed)));
        double reach = IntStream.range(3 * seed, 3 * seed + 3)
                .mapToDouble(edge -> position(from(edge)).length())
                .sum();
        double slack = 0;
        double area = 0;
        IntStream.Builder outline = IntStream.builder();
        faceOfTriangle[seed] = id;
        queue[0] = seed;
        for (int head = 0, tail = 1; head < tail; head++) {
            area += areaVector(queue[head]).length();
            for (int edge = 3 * queue[head]; edge < 3 * queue[head] + 3; edge++) {
                if (twins[edge] != NONE && across(edge) == NONE) {
                    int other = twins[edge] / 3;
                    Vector3d apex = position(from(3 * other + (twins[edge] + 2) % 3));
                    double height = Math.abs(normal.dot(apex) + offset);
                    if (height <= FLATNESS * reach && areaVector(other).dot(normal) >= 0) {
                        slack = Math.max(slack, height);
                        faceOfTriangle[other] = id;
                        queue[tail++] = other;
                    }
                }
                if (across(edge) != id) {
                    outline.add(edge);
                }
            }
        }
        int[] edges = outline.build().filter(edge -> across(edge) != id).toArray();
        return new Face(id, normal, offset, slack, area, edges);
    }

    private Vector3d areaVector(int triangle) {
        Vector3d a = position(vertices[3 * triangle]);
        Vector3d b = position(vertices[3 * triangle + 1]).sub(a);
        return b.cross(position(vertices[3 * triangle + 2]).sub(a)).mul(0.5);
    }
}
