package dev.kuiper.spatial.culling;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Triangles for tests. None shares a vertex with another, so that all depends on welding. */
final class OccluderMesh {
    final List<Vector3f> corners = new ArrayList<>();

    OccluderMesh triangle(Vector3f a, Vector3f b, Vector3f c) {
        corners.addAll(List.of(a, b, c));
        return this;
    }

    OccluderMesh quad(Vector3f a, Vector3f b, Vector3f c, Vector3f d) {
        return triangle(a, b, c).triangle(a, c, d);
    }

    /** A rectangle that faces +Z. */
    OccluderMesh wall(float left, float low, float right, float high, float z) {
        return quad(
                new Vector3f(left, low, z),
                new Vector3f(right, low, z),
                new Vector3f(right, high, z),
                new Vector3f(left, high, z));
    }

    OccluderMesh grid(int cells, BiFunction<Integer, Integer, Vector3f> place) {
        for (int u = 0; u < cells; u++) {
            for (int v = 0; v < cells; v++) {
                quad(place.apply(u, v), place.apply(u + 1, v), place.apply(u + 1, v + 1), place.apply(u, v + 1));
            }
        }
        return this;
    }

    /** The cube from -1 to 1 with each side a grid, and its vertices moved. */
    OccluderMesh cube(int cells, UnaryOperator<Vector3f> move) {
        for (int side = 0; side < 6; side++) {
            int axis = side % 3;
            float sign = side < 3 ? 1 : -1;
            grid(
                    cells,
                    (u, v) -> move.apply(new Vector3f()
                            .setComponent(axis, sign)
                            .setComponent((axis + 1) % 3, sign * (2 * u - cells) / cells)
                            .setComponent((axis + 2) % 3, (2f * v - cells) / cells)));
        }
        return this;
    }

    /** A regular prism along Z, from -1 to 1. An open one lacks a side, as a house lacks its floor. */
    OccluderMesh prism(int sides, boolean open) {
        BiFunction<Integer, Integer, Vector3f> corner =
                (i, z) -> new Vector3f(1, 0, z).rotateZ((float) (2 * Math.PI * (i % sides) / sides));
        for (int i = open ? 1 : 0; i < sides; i++) {
            quad(corner.apply(i, -1), corner.apply(i + 1, -1), corner.apply(i + 1, 1), corner.apply(i, 1));
        }
        for (int i = 2; i < sides; i++) {
            triangle(corner.apply(0, 1), corner.apply(i - 1, 1), corner.apply(i, 1));
            triangle(corner.apply(0, -1), corner.apply(i, -1), corner.apply(i - 1, -1));
        }
        return this;
    }

    OccluderMesh transform(Matrix4f matrix) {
        corners.replaceAll(corner -> matrix.transformPosition(corner, new Vector3f()));
        return this;
    }

    float[] positions() {
        float[] xyz = new float[3 * corners.size()];
        for (int i = 0; i < xyz.length; i++) {
            xyz[i] = corners.get(i / 3).get(i % 3);
        }
        return xyz;
    }

    int[] indices() {
        return IntStream.range(0, corners.size()).toArray();
    }

    Occluder occluder(boolean twoSided) {
        return Occluder.of(positions(), indices(), twoSided);
    }
}
