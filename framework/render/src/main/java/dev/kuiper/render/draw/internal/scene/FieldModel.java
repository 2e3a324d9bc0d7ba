package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.ImpostorAtlas;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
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

    /** What the GPU needs of its clip, or else of its pose once that has been handed out. */
    @Nullable
    Palette palette;

    /** Where that starts in the field's palettes, and the frame of it that phase 0 shows. */
    int paletteStart;

    int frame;
    boolean paletteIsStale;

    private boolean plays;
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
        return !plays && poseVersion != pose.version();
    }

    /** Whether its instances play a clip, in place of the pose. */
    public boolean plays() {
        return plays;
    }

    /** The sphere that its outline shows: that of the whole clip, or else of the pose. */
    public Sphere outline() {
        return plays ? sphere : pose.version() == 0 ? gpu.model.sphere() : pose.mergedSphere();
    }

    /** Takes bounds that hold at every moment of a clip. One that is refused changes nothing. */
    void play(Clip clip) {
        int nodes = gpu.model.nodes().size();
        if (clip.channels().stream().anyMatch(channel -> channel.node() < 0 || channel.node() >= nodes)) {
            throw new IllegalArgumentException(
                    "the clip '" + clip.name() + "' moves a node that " + gpu.model.name() + " lacks");
        }
        Palette sampled = new Palette(gpu.model, clip);
        List<Sphere> moments = new ArrayList<>();
        DoubleSummaryStatistics stretches = new DoubleSummaryStatistics();
        sampled.forEachFrame(moment -> {
            moments.add(moment.mergedSphere());
            stretches.accept(moment.stretch());
        });
        Vector3d middle =
                moments.stream().map(Box::around).reduce(Box.EMPTY, Box::merge).center(new Vector3d());
        Vector3f center = new Vector3f().set(middle);
        double radius = moments.stream()
                .mapToDouble(each -> each.center(middle).distance(center.x, center.y, center.z) + each.radius())
                .max()
                .orElseThrow();
        sphere = new Sphere(center.x, center.y, center.z, Math.nextUp((float) radius));
        reach = reachOf(sphere);
        stretch = (float) stretches.getMax();
        palette = sampled;
        plays = true;
    }

    /** Follows its pose from now on, and gives up the bounds of a clip. */
    void followPose() {
        if (palette == null || plays) {
            palette = new Palette(gpu.model, null);
        }
        if (plays) {
            plays = false;
            refit(true);
            sphere = isAtRest() ? gpu.model.sphere() : sphere;
            reach = reachOf(sphere);
        }
    }

    /** Whether a part takes its matrices from the palette. */
    boolean isAnimated(GpuModel.Part part) {
        return palette != null && palette.matrices[part.index()] >= 0;
    }

    /** The numbers that {@code animate} in {@code shaders/animation.glsl} finds in the rows of an animated part's matrix. */
    Matrix4f placeInPalette(GpuModel.Part part, Matrix4f dest) {
        Palette own = Objects.requireNonNull(palette);
        return dest.zero()
                .m00((float) (paletteStart + own.matrices[part.index()]))
                .m10((float) (paletteStart + own.weights[part.index()]))
                .m01((float) own.frameSize)
                .m11((float) own.frames)
                .m21((float) frame);
    }

    /** Follows the pose, exactly or only by growing, and says whether the sphere changed. */
    boolean refit(boolean exactly) {
        poseVersion = pose.version();
        paletteIsStale = true;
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

    /** Whether it plays no clip, and its pose has never changed. */
    public boolean isAtRest() {
        return !plays && pose.version() == 0;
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
