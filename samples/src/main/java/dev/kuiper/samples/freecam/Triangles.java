package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Reads a level's triangles one at a time, relative to its origin. */
final class Triangles {
    final Vector3d a = new Vector3d();
    final Vector3d b = new Vector3d();
    final Vector3d c = new Vector3d();

    /** It points to the front, and is twice as long as the area. */
    final Vector3d normal = new Vector3d();

    private final Scene scene;
    private final Vector3d edge = new Vector3d();

    Triangles(Scene scene) {
        this.scene = scene;
    }

    int count(SceneObject object) {
        return mesh(object).triangles();
    }

    void read(SceneObject object, int triangle) {
        Mesh mesh = mesh(object);
        corner(mesh, 3 * triangle, object.transform(), a);
        corner(mesh, 3 * triangle + 1, object.transform(), b);
        corner(mesh, 3 * triangle + 2, object.transform(), c);
        b.sub(a, normal).cross(c.sub(a, edge));
        if (object.transform().determinant3x3() < 0) {
            normal.negate();
        }
    }

    private void corner(Mesh mesh, int index, Matrix4dc transform, Vector3d dest) {
        float[] xyz = mesh.positions();
        int at = 3 * mesh.indices()[index];
        transform.transformPosition(dest.set(xyz[at], xyz[at + 1], xyz[at + 2])).sub(scene.origin());
    }

    private Mesh mesh(SceneObject object) {
        return scene.models().get(object.model()).parts().get(0).mesh();
    }
}
