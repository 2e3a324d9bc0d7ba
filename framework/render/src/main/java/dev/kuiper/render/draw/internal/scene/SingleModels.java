package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;

/**
 * The fields of one that stand behind {@code draw(model, matrix)}, reused from frame to frame. The instance stays at the
 * field's origin; the matrix goes into the field's origin and pose, so that it is not rounded to an instance's 32 bytes.
 */
public final class SingleModels implements Resource {
    private static final Color OUTLINE_COLOR = Color.of(0xFF9A3C);

    private final Device device;
    private final ModelCache models;
    private final Map<Model, Pool> pools = new HashMap<>();

    Outline outline = Outline.PARTS;

    private static final class Pool {
        final Pose rest;
        final List<InstanceField> fields = new ArrayList<>();
        int used;

        Pool(Model model) {
            rest = new Pose(model);
        }
    }

    public SingleModels(Device device, ModelCache models) {
        this.device = device;
        this.models = models;
    }

    Pose restPose(Model model) {
        return pools.computeIfAbsent(model, Pool::new).rest;
    }

    InstanceField take(Pose pose, Vector3dc position, Matrix4fc turnAndScale) {
        Pool pool = pools.computeIfAbsent(pose.model(), Pool::new);
        if (pool.used == pool.fields.size()) {
            InstanceField created = new InstanceField(device, List.of(models.get(pose.model())), 1, Layout.PLAIN);
            pool.fields.add(created);
        }
        InstanceField field = pool.fields.get(pool.used++);
        field.outline(outline, OUTLINE_COLOR);
        field.origin.set(position);
        field.pose(0).set(pose, turnAndScale);
        return field;
    }

    public void reset() {
        outline = Outline.PARTS;
        pools.values().forEach(pool -> pool.used = 0);
    }

    @Override
    public void close() {
        pools.values().forEach(pool -> pool.fields.forEach(InstanceField::close));
    }
}
