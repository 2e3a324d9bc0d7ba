package dev.kuiper.render.draw.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Pose;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field's models. A frame's work on them follows the number that are posed, however many there are. */
public final class FieldModels implements Resource {
    private final Device device;
    private final FieldModel[] models;
    private final boolean colorsInInstances;

    private final BitSet isPosed = new BitSet();
    private final float[] thresholds;
    private final float[] reaches;
    private final int[] coarsest;
    private final Palettes palettes;
    private final BitSet plays = new BitSet();
    private boolean palettesAreArranged = true;
    private float allCoarsest;
    private long poseChanges;
    private @Nullable Detail aimedFor;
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
        thresholds = new float[DrawPlan.list(count(), 0)];
        reaches = new float[count()];
        coarsest = new int[count()];
        palettes = new Palettes(device);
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
        if (!isPosed.get(model) || plays.get(model)) {
            models[model].followPose();
            if (plays.get(model)) {
                plays.clear(model);
                poseChanges++;
                aimedFor = null;
            }
            replan(model);
        }
        return pose;
    }

    void play(int model, Clip clip) {
        models[model].play(clip);
        plays.set(model);
        poseChanges++;
        aimedFor = null;
        replan(model);
    }

    private void replan(int model) {
        isPosed.set(model);
        plan = null;
        palettesAreArranged = false;
    }

    boolean anyPlays() {
        return !plays.isEmpty();
    }

    /** Records the upload of the palettes that have changed, and moves the clips on to a time. */
    void animate(Commands commands, double seconds) {
        if (!palettesAreArranged) {
            palettes.arrange(models);
            palettesAreArranged = true;
        }
        palettes.update(commands, seconds);
    }

    /** The buffer of the palettes, or null while no model has needed one. */
    @Nullable
    Buffer palettes() {
        return palettes.buffer();
    }

    /** Catches up with the poses, works out the distances of the levels of detail, and says whether a sphere changed. */
    boolean aim(Detail detail, boolean exactly) {
        boolean refitted = false;
        for (int model = isPosed.nextSetBit(0); model >= 0; model = isPosed.nextSetBit(model + 1)) {
            if (models[model].hasMoved()) {
                poseChanges++;
                refitted |= models[model].refit(exactly);
                aim(model, detail);
            }
        }
        if (!detail.equals(aimedFor)) {
            aimedFor = detail;
            allCoarsest = 0;
            for (int model = 0; model < models.length; model++) {
                aim(model, detail);
            }
        }
        return refitted;
    }

    private void aim(int model, Detail detail) {
        FieldModel own = models[model];
        own.aim(detail);
        System.arraycopy(own.thresholds, 0, thresholds, DrawPlan.list(model, 0), GpuModel.MOST_LEVELS);
        reaches[model] = own.reach;
        int last = GpuModel.MOST_LEVELS - 1;
        while (Float.isInfinite(own.thresholds[last])) {
            last--;
        }
        coarsest[model] = DrawPlan.list(model, last);
        allCoarsest = Math.max(allCoarsest, own.thresholds[last]);
        tableIsStale = true;
    }

    /** The list of the coarsest level that is allowed at a squared distance, for an instance of some scale. See {@link View#lodOffset}. */
    public int listAt(int model, float fromAnchorSquared, float scale, float lodOffset) {
        float fixed = lodOffset + reaches[model] * scale;
        float distanceSquared = lodOffset == 0 ? fromAnchorSquared : fixed * fixed;
        float scaleSquared = scale * scale;
        int list = coarsest[model];
        // The first threshold is 0. Most instances are far, so the search starts from there.
        while (distanceSquared < thresholds[list] * scaleSquared) {
            list--;
        }
        return list;
    }

    /** The list of a model's coarsest level. */
    public int coarsestList(int model) {
        return coarsest[model];
    }

    /** Whether every model is at its coarsest level from a squared distance on, at any scale up to one. */
    public boolean areAllCoarsest(float distanceSquared, float largestScale) {
        return distanceSquared >= allCoarsest * (largestScale * largestScale);
    }

    long poseChanges() {
        return poseChanges;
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
        palettes.close();
        if (table != null) {
            table.close();
        }
    }
}
