package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Mesh;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Builds a mesh of flat faces that show parts of a {@link Mural}. */
final class TexturedMesh {
    /** One coordinate on the mural, in metres, of a corner before it is turned. */
    interface Axis {
        float of(Vector3f corner);
    }

    private record Vertex(Vector3f position, Vector3f normal, float u, float v, int rgb) {}

    private final List<Vertex> vertices = new ArrayList<>();
    private final IntStream.Builder indices = IntStream.builder();
    private int quarterTurns;

    /** Turns the faces that follow about Y. */
    void turn(int quarters) {
        quarterTurns = quarters;
    }

    /** A convex polygon whose corners run anticlockwise from the front. */
    void face(List<Vector3f> corners, int rgb, Axis x, Axis y) {
        Vector3f normal = new Vector3f(corners.get(1))
                .sub(corners.get(0))
                .cross(new Vector3f(corners.get(2)).sub(corners.get(0)))
                .normalize();
        int first = vertices.size();
        for (Vector3f corner : corners) {
            float u = x.of(corner) / Mural.WIDTH;
            vertices.add(new Vertex(turned(corner), turned(normal), u, 1 - y.of(corner) / Mural.HEIGHT, rgb));
        }
        for (int i = 2; i < corners.size(); i++) {
            indices.add(first).add(first + i - 1).add(first + i);
        }
    }

    /** The edges and the bottom that make a face into a slab. */
    void underside(List<Vector3f> top, float thickness, int rgb, Axis x, Axis y) {
        List<Vector3f> bottom = new ArrayList<>();
        top.forEach(corner -> bottom.add(new Vector3f(corner).sub(0, thickness, 0)));
        for (int i = 0; i < top.size(); i++) {
            int next = (i + 1) % top.size();
            face(List.of(bottom.get(i), bottom.get(next), top.get(next), top.get(i)), rgb, x, y);
        }
        Collections.reverse(bottom);
        face(bottom, rgb, x, y);
    }

    private Vector3f turned(Vector3f vector) {
        Vector3f result = new Vector3f(vector);
        for (int i = 0; i < quarterTurns; i++) {
            result.set(result.z, result.y, -result.x);
        }
        return result;
    }

    Mesh build() {
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer uvs = FloatBuffer.allocate(2 * vertices.size());
        for (Vertex vertex : vertices) {
            positions.put(vertex.position().x).put(vertex.position().y).put(vertex.position().z);
            normals.put(vertex.normal().x).put(vertex.normal().y).put(vertex.normal().z);
            uvs.put(vertex.u()).put(vertex.v());
        }
        int[] colors =
                vertices.stream().mapToInt(vertex -> 0xFF000000 | vertex.rgb()).toArray();
        return new Mesh(
                positions.array(),
                normals.array(),
                uvs.array(),
                colors,
                indices.build().toArray());
    }
}
