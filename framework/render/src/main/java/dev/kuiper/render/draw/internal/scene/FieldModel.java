package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.ImpostorAtlas;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** One of a field's models: its pose, and the sphere and level thresholds that its instances share. */
public final class FieldModel {
    /** How much a crowd's sphere grows when a pose outgrows it, so that an animation soon stops refitting the crowd. */
    private static final float GROWTH = 1.1f;

    /** The {@code FieldModel} of {@code shaders/culling/bounds.glsl}. */
    public static final int BYTES = 112;

    /** The level that stands for an impostor, in a model that has one. */
    public static final int IMPOSTOR_LEVEL = GpuModel.MOST_LEVELS - 1;

    public final GpuModel gpu;

    /** What is drawn in its place from afar, if anything. */
    public ModelCache.@Nullable Impostor impostor;

    public final Pose pose;

    /**
     * For each level, the squared distance from which an instance of unit scale may use it. The first is 0, and those of
     * levels that do not exist or are turned off are infinite.
     */
    final float[] thresholds = new float[GpuModel.MOST_LEVELS];

    /** Encloses the pose. */
    Sphere sphere;

    /** The farthest that the sphere reaches from the model's origin. */
    float reach;

    /** Whether its instances' exact transforms turn it inside out. */
    boolean mirrored;

    private float stretch = 1;
    private long poseVersion;

    public FieldModel(GpuModel gpu, Pose pose) {
        this.gpu = gpu;
        this.pose = pose;
        sphere = gpu.model.sphere();
        reach = reachOf(sphere);
    }

    /**
     * A model of a scene. Its instances' positions are the centres of their spheres, and their scales count in {@code
     * unit}s, so that any scale fits in half floats.
     */
    static FieldModel ofScene(GpuModel gpu, float unit, boolean mirrored) {
        FieldModel model = new FieldModel(gpu, new Pose(gpu.model));
        model.stretch = unit;
        model.reach = model.sphere.radius() * unit;
        model.mirrored = mirrored;
        return model;
    }

    /** The most that its pose enlarges any part; for a model of a scene, its unit of scale. */
    public float stretch() {
        return stretch;
    }

    private static float reachOf(Sphere sphere) {
        double x = sphere.x();
        double y = sphere.y();
        double z = sphere.z();
        return Math.nextUp((float) (Math.sqrt(x * x + y * y + z * z) + sphere.radius()));
    }

    boolean hasMoved() {
        return poseVersion != pose.version();
    }

    /** Follows the pose, exactly or only by growing, and says whether the sphere changed. */
    boolean refit(boolean exactly) {
        poseVersion = pose.version();
        stretch = pose.stretch();
        Sphere needed = pose.mergedSphere();
        if (exactly) {
            sphere = needed;
        } else if (sphere.contains(needed)) {
            return false;
        } else {
            Sphere both = sphere.merge(needed);
            sphere = new Sphere(both.x(), both.y(), both.z(), both.radius() * GROWTH);
        }
        reach = reachOf(sphere);
        return true;
    }

    /** Works out where each level's error shrinks to one pixel, measured to the nearest that the model can be. */
    void aim(Detail detail) {
        boolean flat = impostor != null && detail.impostors() && isAtRest();
        float impostorFrom = flat ? threshold(ImpostorAtlas.ERROR * sphere.radius(), detail) : Float.POSITIVE_INFINITY;
        for (int level = 1; level < thresholds.length; level++) {
            thresholds[level] =
                    level < meshLevels() ? Math.min(threshold(gpu.error(level), detail), impostorFrom) : impostorFrom;
        }
    }

    private float threshold(float error, Detail detail) {
        float distance = Float.isFinite(detail.focalLength())
                ? error * stretch * detail.focalLength() + reach
                : Float.POSITIVE_INFINITY;
        return distance * distance;
    }

    /** Whether its pose has never changed. */
    public boolean isAtRest() {
        return pose.version() == 0;
    }

    /** How many of its levels are meshes. With an impostor, that is the last level of all. */
    public int meshLevels() {
        return impostor == null ? gpu.levels() : Math.min(gpu.levels(), IMPOSTOR_LEVEL);
    }

    /** The triangles of an instance at a level. */
    public long triangles(int level) {
        return level < meshLevels() ? gpu.triangles(level) : impostor != null && level == IMPOSTOR_LEVEL ? 1 : 0;
    }

    /** A box around it. At rest that is the vertices', which hides far more often than one around the sphere. An impostor may stray from those. */
    public Box box() {
        return isAtRest() && impostor == null ? gpu.model.box() : Box.around(sphere);
    }

    void write(ByteBuffer out) {
        out.putFloat(sphere.x()).putFloat(sphere.y()).putFloat(sphere.z()).putFloat(sphere.radius());
        Box box = box();
        out.putFloat((box.minX() + box.maxX()) / 2)
                .putFloat((box.minY() + box.maxY()) / 2)
                .putFloat((box.minZ() + box.maxZ()) / 2)
                .putFloat(reach);
        out.putFloat((box.maxX() - box.minX()) / 2)
                .putFloat((box.maxY() - box.minY()) / 2)
                .putFloat((box.maxZ() - box.minZ()) / 2);
        for (float threshold : thresholds) {
            // A driver may assume that no operand is infinite. This stays finite under the largest scale.
            out.putFloat(Math.min(threshold, 0x1p90f));
        }
    }
}
