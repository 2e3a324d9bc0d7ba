package dev.kuiper.render.model;

import dev.kuiper.spatial.bounds.Box;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A level: objects that share meshes, at the file's own scale and coordinates, and its cameras. It never changes. */
public final class Scene {
    /** The most objects in a scene. */
    public static final int MOST_OBJECTS = 1_000_000;

    /** The most models in a scene. */
    public static final int MOST_MODELS = 32_768;

    private final String name;
    private final List<Model> models;
    private final List<SceneObject> objects;
    private final List<SceneCamera> cameras;
    private final Vector3d origin = new Vector3d();
    private final Box box;

    /**
     * A scene of at least one object.
     *
     * @param models each of one part, whose node does not move it
     */
    public Scene(String name, List<Model> models, List<SceneObject> objects, List<SceneCamera> cameras) {
        this.name = name;
        this.models = List.copyOf(models);
        this.objects = List.copyOf(objects);
        this.cameras = List.copyOf(cameras);
        if (objects.isEmpty() || objects.size() > MOST_OBJECTS || models.size() > MOST_MODELS) {
            throw new IllegalArgumentException(
                    "a scene has 1 to " + MOST_OBJECTS + " objects, of up to " + MOST_MODELS + " models");
        }
        for (Model model : models) {
            if (model.parts().size() > 1
                    || !model.restMatrix(model.parts().get(0).node()).equals(new Matrix4f(), 0)) {
                throw new IllegalArgumentException(
                        model.name() + " must have one part, at a node that does not move it");
            }
        }
        // The median, since one stray object must not cost all the others their precision.
        Vector3d center = new Vector3d();
        double[][] centers = new double[3][objects.size()];
        for (int i = 0; i < objects.size(); i++) {
            SceneObject object = this.objects.get(i);
            object.transform()
                    .transformPosition(this.models.get(object.model()).box().center(center));
            for (int axis = 0; axis < 3; axis++) {
                centers[axis][i] = center.get(axis);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            Arrays.sort(centers[axis]);
            origin.setComponent(axis, centers[axis][objects.size() / 2]);
        }
        box = this.objects.stream().map(this::box).reduce(Box.EMPTY, Box::merge);
    }

    /** What messages call it. */
    public String name() {
        return name;
    }

    /** Its different meshes, each with its material, and named as the file names the mesh. */
    public List<Model> models() {
        return models;
    }

    /** Its objects. In a field, an object's id is its place here. */
    public List<SceneObject> objects() {
        return objects;
    }

    /** Its cameras, in the file's order. */
    public List<SceneCamera> cameras() {
        return cameras;
    }

    /** A point amid the objects, in the file's coordinates. Whatever is kept in floats is relative to it. */
    public Vector3dc origin() {
        return origin;
    }

    /** The box around all objects, relative to the {@linkplain #origin() origin}. */
    public Box box() {
        return box;
    }

    /** A box around one object, relative to the {@linkplain #origin() origin}. */
    public Box box(SceneObject object) {
        Matrix4d nearby =
                new Matrix4d().translation(-origin.x, -origin.y, -origin.z).mul(object.transform());
        return models.get(object.model()).box().transform(new Matrix4f(nearby));
    }
}
