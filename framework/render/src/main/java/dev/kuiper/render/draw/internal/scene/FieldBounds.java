package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Layout;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The bounding spheres of a field's instances. They enclose the rounded instances, which are what the GPU draws. */
final class FieldBounds {
    private final Instances instances;
    private final FieldModels models;
    private final Spheres spheres;

    /** Tumbling and fading both move a model about its origin, so its sphere must then be centred there. */
    private final boolean aboutOrigins;

    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d center = new Vector3d();
    /** For each model, the largest scale that it has been placed with. */
    private final float[] largestScales;

    private float largestReach;
    private long version;

    FieldBounds(Instances instances, FieldModels models, int count, Layout layout) {
        this.instances = instances;
        this.models = models;
        spheres = new Spheres(count);
        aboutOrigins = layout.tumbling() || layout.wraps();
        largestScales = new float[models.count()];
        if (count > 0) {
            enclose(0);
        }
        // Until they are placed, all instances are alike.
        for (int id = 1; id < count; id++) {
            spheres.set(id, spheres.x(0), spheres.y(0), spheres.z(0), spheres.radius(0));
        }
    }

    void fit(int id) {
        int model = instances.model(id);
        float scale = instances.largestScale(id);
        largestScales[model] = Math.max(largestScales[model], scale);
        largestReach = Math.max(largestReach, models.get(model).reach * scale);
        enclose(id);
    }

    /** Follows a model's new sphere. Instances that have yet to be placed do not count in the largest reach. */
    void follow(int model) {
        largestReach = 0;
        for (int each = 0; each < models.count(); each++) {
            largestReach = Math.max(largestReach, models.get(each).reach * largestScales[each]);
        }
        for (int id = 0; id < spheres.count(); id++) {
            if (instances.model(id) == model) {
                enclose(id);
            }
        }
    }

    private void enclose(int id) {
        version++;
        FieldModel model = models.get(instances.model(id));
        float scale = instances.largestScale(id);
        if (aboutOrigins) {
            spheres.set(id, instances.x(id), instances.y(id), instances.z(id), Math.nextUp(model.reach * scale));
            return;
        }
        Sphere own = model.sphere;
        instances.scale(id, center).mul(own.x(), own.y(), own.z()).rotate(instances.rotation(id, rotation));
        center.add(instances.x(id), instances.y(id), instances.z(id));
        float x = (float) center.x;
        float y = (float) center.y;
        float z = (float) center.z;
        double rounding = center.distance(x, y, z);
        spheres.set(id, x, y, z, Math.nextUp((float) ((double) own.radius() * scale + rounding)));
    }

    /** For an instance whose position is the centre of its sphere. */
    void set(int id, float radius) {
        version++;
        spheres.set(id, instances.x(id), instances.y(id), instances.z(id), radius);
    }

    Spheres spheres() {
        return spheres;
    }

    /** The farthest that any instance has reached from its position. */
    float largestReach() {
        return largestReach;
    }

    long version() {
        return version;
    }
}
