package dev.kuiper.render.draw.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Pose;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field's models. A frame's work on them follows the number that are posed, however many there are. */
public final class FieldModels implements Resource {
    private final Device device;
    private final FieldModel[] models;
    private final boolean colorsInInstances;
    private final List<FieldModel> posed = new ArrayList<>();
    private final BitSet isPosed = new BitSet();
    private float focalLength = Float.NaN;
    private @Nullable DrawPlan plan;
    private @Nullable Buffer table;
    private boolean tableIsStale = true;

    FieldModels(Device device, List<FieldModel> models, boolean colorsInInstances) {
        if (models.isEmpty() || models.size() > Field.MOST_MODELS) {
            throw new IllegalArgumentException(
                    "a field has from 1 to " + Field.MOST_MODELS + " models, not " + models.size());
        }
        this.device = device;
        this.models = models.toArray(FieldModel[]::new);
        this.colorsInInstances = colorsInInstances;
    }

    public int count() {
        return models.length;
    }

    public FieldModel get(int model) {
        return models[model];
    }

    /** Hands out a model's pose. From then on it is watched, and the model's parts are drawn by themselves. */
    Pose pose(int model) {
        Pose pose = models[model].pose;
        if (!isPosed.get(model)) {
            isPosed.set(model);
            posed.add(models[model]);
            plan = null;
        }
        return pose;
    }

    /** Catches up with the poses, works out the distances of the levels of detail, and says whether a sphere changed. */
    boolean aim(float focal, boolean exactly) {
        boolean refitted = false;
        for (int i = 0; i < posed.size(); i++) {
            FieldModel model = posed.get(i);
            if (model.hasMoved()) {
                refitted |= model.refit(exactly);
                model.aim(focal);
                tableIsStale = true;
            }
        }
        if (focal != focalLength) {
            focalLength = focal;
            for (FieldModel model : models) {
                model.aim(focal);
            }
            tableIsStale = true;
        }
        return refitted;
    }

    /** How the models are drawn. */
    public DrawPlan plan() {
        if (plan == null) {
            plan = new DrawPlan(models, isPosed, colorsInInstances);
        }
        return plan;
    }

    /** The {@code models} of {@code shaders/culling/bounds.glsl}. This records their upload if they have changed. */
    public Slice table(Commands commands) {
        if (table == null) {
            table = new Buffer(
                    device,
                    "models",
                    (long) models.length * FieldModel.BYTES,
                    VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                    Buffer.Memory.DEVICE);
        }
        if (tableIsStale) {
            tableIsStale = false;
            ByteBuffer out = commands.upload(table.whole());
            for (int model = 0; model < models.length; model++) {
                models[model].write(out.position(model * FieldModel.BYTES));
            }
        }
        return table.whole();
    }

    @Override
    public void close() {
        if (table != null) {
            table.close();
        }
    }
}
