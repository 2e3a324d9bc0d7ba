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
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * The fields of one that stand behind {@code draw(model, matrix)}, reused from frame to frame. The instance stays at the
 * field's origin; the matrix goes into the field's origin and pose, so that it is not rounded to an instance's 32 bytes.
 */
public final class SingleModels implements Resource {
    private static final Color OUTLINE_COLOR = Color.of(0xFF9A3C);

    private final Map<Model, Pool> pools = new HashMap<>();
    private final List<Single> drawn = new ArrayList<>();
    private final List<InstanceField> fields = new ArrayList<>();

    /** A model where a sample put it. It has no field until a frame is recorded with it. */
    private static final class Single {
        final Pose pose;
        final Vector3d position = new Vector3d();
        Outline outline = Outline.PARTS;

        @Nullable
        InstanceField field;

        Single(Model model) {
            pose = new Pose(model);
        }
    }

    private static final class Pool {
        final Pose rest;
        final List<Single> singles = new ArrayList<>();
        int used;

        Pool(Model model) {
            rest = new Pose(model);
        }
    }

    Pose restPose(Model model) {
        return pools.computeIfAbsent(model, Pool::new).rest;
    }

    void add(Pose pose, Vector3dc position, Matrix4fc turnAndScale, Outline outline) {
        Pool pool = pools.computeIfAbsent(pose.model(), Pool::new);
        if (pool.used == pool.singles.size()) {
            pool.singles.add(new Single(pose.model()));
        }
        Single single = pool.singles.get(pool.used++);
        single.outline = outline;
        single.position.set(position);
        single.pose.set(pose, turnAndScale);
        drawn.add(single);
    }

    /** Gives each of the frame's models its field. One that is new gets its levels of detail and its buffers here. */
    void realize(Device device, ModelCache models) {
        for (Single single : drawn) {
            if (single.field == null) {
                FieldModel model =
                        new FieldModel(models.get(List.of(single.pose.model())).get(0), single.pose);
                single.field = new InstanceField(device, List.of(model), 1, Layout.PLAIN);
                single.field.models.pose(0);
                single.field.neverStill = true;
            }
            single.field.outline(single.outline, OUTLINE_COLOR);
            single.field.origin.set(single.position);
            fields.add(single.field);
        }
    }

    /** The fields that {@link #realize} gave. */
    public List<InstanceField> fields() {
        return fields;
    }

    void reset() {
        drawn.clear();
        fields.clear();
        pools.values().forEach(pool -> pool.used = 0);
    }

    @Override
    public void close() {
        for (Pool pool : pools.values()) {
            for (Single single : pool.singles) {
                if (single.field != null) {
                    single.field.close();
                }
            }
        }
    }
}
