package dev.kuiper.samples.freecam;

import dev.kuiper.spatial.collision.TriangleTree;
import java.util.function.BiConsumer;
import org.joml.Matrix4d;
import org.joml.Vector3dc;

/** The endless ground under a world's objects. It is not among them, so a walker needs triangles made for it. */
interface Terrain {
    /** From -1 to 1 along X and Z. */
    TriangleTree SQUARE =
            TriangleTree.of(new float[] {-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1}, new int[] {0, 1, 2, 0, 2, 3});

    /** The height of its lowest part. */
    double height();

    /** What it is at a point of that height. */
    String nameAt(double x, double z);

    /** Gives meshes and their matrices that cover it to some distance from a point. */
    default void cover(Vector3dc point, double reach, BiConsumer<TriangleTree, Matrix4d> meshes) {
        meshes.accept(
                SQUARE,
                new Matrix4d().translation(point.x(), height(), point.z()).scale(reach));
    }

    /** The same everywhere. */
    record Flat(double height, String name) implements Terrain {
        @Override
        public String nameAt(double x, double z) {
            return name;
        }
    }
}
