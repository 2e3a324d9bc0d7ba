package dev.kuiper.render.model;

import dev.kuiper.spatial.bounds.Sphere;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/**
 * Bounds a mesh that bends without visiting its vertices. Each bone has a sphere around what it holds. A skinned vertex is a
 * weighted mean of points in its bones' spheres, so whatever is convex and holds those spheres holds the vertex.
 */
final class BentBounds {
    /** Stands for the node that the part is drawn at, where there is no skin. */
    private static final int OWN_NODE = -1;

    /** Covers the rounding of skinning in floats, as a share of the distance from the origin. */
    private static final double SLACK = 4e-6;

    private final List<Held> held;

    /** In a node's space, a sphere around the vertices that it holds, and one around what each morph target adds to them. */
    private record Held(int node, Sphere vertices, List<Sphere> morphs) {}

    BentBounds(Deformation bending) {
        Deformation.Skin skin = bending.skin();
        if (skin == null) {
            int[] all = IntStream.range(0, bending.positions().length / 3).toArray();
            held = List.of(held(bending, new Deformation.Bone(OWN_NODE, new Matrix4f()), all));
            return;
        }
        int[][] vertices = verticesByBone(skin);
        held = IntStream.range(0, vertices.length)
                .filter(bone -> vertices[bone].length > 0)
                .mapToObj(bone -> held(bending, skin.bones().get(bone), vertices[bone]))
                .toList();
    }

    private static int[][] verticesByBone(Deformation.Skin skin) {
        IntStream.Builder[] vertices = new IntStream.Builder[skin.bones().size()];
        Arrays.setAll(vertices, bone -> IntStream.builder());
        for (int i = 0; i < skin.holders().length; i++) {
            if (skin.weights()[i] != 0) {
                vertices[skin.holders()[i]].add(i / Deformation.BONES_A_VERTEX);
            }
        }
        return Arrays.stream(vertices).map(each -> each.build().toArray()).toArray(int[][]::new);
    }

    private static Held held(Deformation bending, Deformation.Bone bone, int[] vertices) {
        Matrix4fc turn = new Matrix4f(bone.inverseBind()).setTranslation(0, 0, 0);
        return new Held(
                bone.node(),
                around(bending.positions(), vertices, bone.inverseBind()),
                bending.morphs().stream()
                        .map(morph -> around(morph.positions(), vertices, turn))
                        .toList());
    }

    private static Sphere around(float[] all, int[] vertices, Matrix4fc matrix) {
        float[] some = new float[3 * vertices.length];
        Vector3f point = new Vector3f();
        for (int i = 0; i < vertices.length; i++) {
            matrix.transformPosition(all[3 * vertices[i]], all[3 * vertices[i] + 1], all[3 * vertices[i] + 2], point);
            some[3 * i] = point.x;
            some[3 * i + 1] = point.y;
            some[3 * i + 2] = point.z;
        }
        return Sphere.around(some);
    }

    /** A sphere in the model's space, about the middle of the box around the bones' spheres. */
    Sphere sphere(Pose pose, Model.Part part) {
        if (held.isEmpty()) {
            return new Sphere(0, 0, 0, 0);
        }
        Vector3d at = new Vector3d();
        Vector3d least = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d most = new Vector3d(Double.NEGATIVE_INFINITY);
        for (int i = 0; i < held.size(); i++) {
            double radius = place(held.get(i), pose, part, at);
            least.min(at.sub(radius, radius, radius));
            most.max(at.add(2 * radius, 2 * radius, 2 * radius));
        }
        Vector3d middle = least.lerp(most, 0.5);
        double reach = 0;
        for (int i = 0; i < held.size(); i++) {
            double radius = place(held.get(i), pose, part, at);
            reach = Math.max(reach, radius + at.distance(middle));
        }
        reach += SLACK * (reach + middle.length());
        return new Sphere((float) middle.x, (float) middle.y, (float) middle.z, (float) reach);
    }

    /** Writes the centre of a bone's sphere in the model's space, and returns its radius. */
    private static double place(Held held, Pose pose, Model.Part part, Vector3d center) {
        held.vertices.center(center);
        double radius = held.vertices.radius();
        for (int morph = 0; morph < held.morphs.size(); morph++) {
            Sphere added = held.morphs.get(morph);
            double weight = pose.weight(part, morph);
            center.add(weight * added.x(), weight * added.y(), weight * added.z());
            radius += Math.abs(weight) * added.radius();
        }
        Matrix4fc matrix = pose.matrix(held.node == OWN_NODE ? part.node() : held.node);
        radius += SLACK * center.length();
        center.mulPosition(matrix);
        return radius * stretchOf(matrix);
    }

    /** The most that a pose enlarges any bone that holds a vertex, beside the rest pose. */
    float stretch(Pose pose, Model.Part part) {
        double most = 0;
        for (int i = 0; i < held.size(); i++) {
            int node = held.get(i).node == OWN_NODE ? part.node() : held.get(i).node;
            double rest = stretchOf(pose.model().restMatrix(node));
            most = Math.max(most, rest == 0 ? 1 : stretchOf(pose.matrix(node)) / rest);
        }
        return (float) most;
    }

    /** Gershgorin's bound on how much a matrix lengthens anything. It is exact without shear, and makes no garbage. */
    private static double stretchOf(Matrix4fc m) {
        double xy = Math.abs(dot(m, 0, 1));
        double xz = Math.abs(dot(m, 0, 2));
        double yz = Math.abs(dot(m, 1, 2));
        return Math.sqrt(Math.max(dot(m, 0, 0) + xy + xz, Math.max(dot(m, 1, 1) + xy + yz, dot(m, 2, 2) + xz + yz)));
    }

    private static double dot(Matrix4fc m, int a, int b) {
        return (double) m.get(a, 0) * m.get(b, 0)
                + (double) m.get(a, 1) * m.get(b, 1)
                + (double) m.get(a, 2) * m.get(b, 2);
    }
}
