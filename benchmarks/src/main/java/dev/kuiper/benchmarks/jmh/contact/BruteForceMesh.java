package dev.kuiper.benchmarks.jmh.contact;

import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.collision.TriangleTree;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.joml.Intersectiond;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A model's triangles at full detail, and contact by testing every pair of them. It shares no code with the tree. */
final class BruteForceMesh {
    final float[] xyz;
    final int[] indices;

    private final Vector3d[] placed;

    /** The least x, y and z of each placed triangle, then the greatest. */
    private final double[] boxes;

    BruteForceMesh(Model model) {
        int vertices =
                model.parts().stream().mapToInt(part -> part.mesh().vertices()).sum();
        FloatBuffer allPositions = FloatBuffer.allocate(3 * vertices);
        IntBuffer allIndices = IntBuffer.allocate(Math.toIntExact(3 * model.triangles()));
        for (Model.Part part : model.parts()) {
            for (int index : part.mesh().indices()) {
                allIndices.put(allPositions.position() / 3 + index);
            }
            float[] own = part.mesh().positions();
            for (int i = 0; i < own.length; i += 3) {
                Vector3f at =
                        model.restMatrix(part.node()).transformPosition(own[i], own[i + 1], own[i + 2], new Vector3f());
                allPositions.put(at.x).put(at.y).put(at.z);
            }
        }
        xyz = allPositions.array();
        indices = allIndices.array();
        placed = new Vector3d[vertices];
        Arrays.setAll(placed, vertex -> new Vector3d());
        boxes = new double[2 * indices.length];
    }

    TriangleTree tree() {
        return TriangleTree.of(xyz, indices);
    }

    /** The same triangles for jMonkeyEngine, with its tree built. */
    Mesh jme() {
        Mesh mesh = new Mesh();
        mesh.setBuffer(VertexBuffer.Type.Position, 3, xyz);
        mesh.setBuffer(VertexBuffer.Type.Index, 3, indices);
        mesh.updateBound();
        mesh.createCollisionData();
        return mesh;
    }

    /** Moves each vertex once, and boxes each triangle. */
    BruteForceMesh place(Matrix4dc matrix) {
        for (int i = 0; i < placed.length; i++) {
            matrix.transformPosition(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2], placed[i]);
        }
        for (int i = 0; i < indices.length; i += 3) {
            for (int axis = 0; axis < 3; axis++) {
                double a = corner(i).get(axis);
                double b = corner(i + 1).get(axis);
                double c = corner(i + 2).get(axis);
                boxes[2 * i + axis] = Math.min(a, Math.min(b, c));
                boxes[2 * i + 3 + axis] = Math.max(a, Math.max(b, c));
            }
        }
        return this;
    }

    /** Triangles that are not coplanar touch when an edge of one passes through the other. */
    boolean touches(BruteForceMesh other) {
        double[] others = other.boxes;
        for (int i = 0; i < boxes.length; i += 6) {
            for (int j = 0; j < others.length; j += 6) {
                if (boxes[i] <= others[j + 3]
                        && others[j] <= boxes[i + 3]
                        && boxes[i + 1] <= others[j + 4]
                        && others[j + 1] <= boxes[i + 4]
                        && boxes[i + 2] <= others[j + 5]
                        && others[j + 2] <= boxes[i + 5]
                        && (pierces(i / 2, other, j / 2) || other.pierces(j / 2, this, i / 2))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean pierces(int first, BruteForceMesh other, int otherFirst) {
        for (int edge = 0; edge < 3; edge++) {
            if (Intersectiond.testLineSegmentTriangle(
                    corner(first + edge),
                    corner(first + (edge + 1) % 3),
                    other.corner(otherFirst),
                    other.corner(otherFirst + 1),
                    other.corner(otherFirst + 2),
                    1e-30)) {
                return true;
            }
        }
        return false;
    }

    private Vector3d corner(int index) {
        return placed[indices[index]];
    }
}
