package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.resources.InstanceBuffer;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The {@link Field} that samples get. It keeps the instances, their bounds and the GPU's copy in step. */
public sealed class InstanceField implements Field permits SceneField {

    /** The share of the way out at which instances of a wrapping field start to shrink. */
    private static final float FADE_START = 0.8f;

    /** A shader divides by it, which Vulkan leaves inexact for the largest floats. */
    private static final float FARTHEST_OUTLINE = 0x1p60f;

    /** Below this, testing every sphere is as quick as walking groups. */
    private static final int FEWEST_GROUPED = 2048;

    public final Instances instances;
    public final FieldModels models;
    public final Layout layout;

    final Vector3d origin = new Vector3d();

    /** For a single model, whose origin moves with no change of version. */
    boolean neverStill;

    public boolean castsShadows = true;
    public Outline outline = Outline.SPHERE;
    public Color outlineColor = Color.of(0xB05CFF);
    public float outlineReach = FARTHEST_OUTLINE;

    private final Scope scope = new Scope();
    private final Device device;
    final FieldBounds bounds;
    final InstanceBuffer buffer;
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d scale = new Vector3d();
    private final Rest boundsRest = new Rest();
    private final Rest shapeRest = new Rest();
    private @Nullable InstanceGroups groups;
    private long groupsVersion;
    private boolean still;
    private boolean stretched;
    private boolean closed;

    /** A field of white, unit-sized copies of the first model at the origin. One that cannot fit is refused. */
    public InstanceField(Device device, List<FieldModel> models, int count, Layout layout) {
        this(device, new FieldModels(device, models, false), count, layout);
    }

    InstanceField(Device device, FieldModels models, int count, Layout layout) {
        FieldLimits.require(count, device.adapter().memory(), device.adapter().name());
        this.device = device;
        this.layout = layout;
        this.models = scope.own(models);
        instances = new Instances(count);
        scope.own(this::dropGroups);
        bounds = new FieldBounds(instances, this.models, count, layout);
        buffer = scope.own(new InstanceBuffer(
                device, "instances of " + models.get(0).gpu.model.name(), count, Instances.BYTES));
    }

    @Override
    public int count() {
        return spheres().count();
    }

    @Override
    public void place(int id, int model, Vector3fc position, Quaternionfc rotation, float scale) {
        instances.shape(id, Objects.checkIndex(model, models.count()), rotation, scale, scale, scale);
        move(id, position.x(), position.y(), position.z());
    }

    @Override
    public void place(int id, int model, Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
        instances.shape(id, Objects.checkIndex(model, models.count()), rotation, scale.x(), scale.y(), scale.z());
        stretched |= scale.x() != scale.y() || scale.y() != scale.z();
        move(id, position.x(), position.y(), position.z());
    }

    @Override
    public void move(int id, float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException("a position must be finite: " + x + ", " + y + ", " + z);
        }
        instances.position(id, (float) inPeriod(x), (float) inPeriod(y), (float) inPeriod(z));
        bounds.fit(id);
        buffer.changed(id);
    }

    @Override
    public void tint(int id, int rgb) {
        instances.color(id, rgb);
        buffer.changed(id);
    }

    @Override
    public void outline(Outline outline, Color color) {
        this.outline = outline;
        outlineColor = color;
    }

    @Override
    public void outlineWithin(float distance) {
        if (!(distance > 0)) {
            throw new IllegalArgumentException("outlines need a distance above 0, not " + distance);
        }
        outlineReach = Math.min(distance, FARTHEST_OUTLINE);
    }

    @Override
    public void castShadows(boolean casts) {
        castsShadows = casts;
    }

    @Override
    public Pose pose(int model) {
        boolean played = models.get(model).plays();
        Pose pose = models.pose(model);
        if (played) {
            bounds.follow(model);
        }
        return pose;
    }

    @Override
    public void play(int model, Clip clip) {
        models.play(model, clip);
        bounds.follow(model);
    }

    @Override
    public void phase(int id, float share) {
        if (!(share >= 0 && share <= 1)) {
            throw new IllegalArgumentException("a phase is from 0 to 1, not " + share);
        }
        instances.phase(id, share);
        buffer.changed(id);
    }

    @Override
    public Spheres spheres() {
        return bounds.spheres();
    }

    @Override
    public long version() {
        return bounds.version();
    }

    @Override
    public int model(int id) {
        return instances.model(id);
    }

    @Override
    public Matrix4d matrix(int id, double seconds, Matrix4d result) {
        instances.rotation(id, rotation);
        if (layout.tumbling()) {
            rotation.premul(Tumble.at(id, Tumble.ticks(seconds), new Quaterniond()));
        }
        return result.translation(instances.x(id), instances.y(id), instances.z(id))
                .rotate(rotation)
                .scale(instances.scale(id, scale));
    }

    /** A coordinate of a field that wraps, brought to between 0 and the period. */
    private double inPeriod(double coordinate) {
        double period = layout.period();
        boolean outside = layout.wraps() && (coordinate < 0 || coordinate >= period);
        return outside ? coordinate - period * Math.floor(coordinate / period) : coordinate;
    }

    /** The distance at which an instance of a wrapping field has shrunk to nothing. */
    public float fadeEnd() {
        // Instances that are huge beside the period would otherwise leave nothing to see.
        return Math.max(layout.period() / 2 - largestReach(), layout.period() / 4);
    }

    public float fadeStart() {
        return fadeEnd() * FADE_START;
    }

    public float largestReach() {
        return bounds.largestReach();
    }

    /** Catches up with the poses, and works out the distances of the levels of detail. */
    public void aim(Detail detail) {
        // An impostor's normals do not follow a stretch.
        boolean refitted = models.aim(stretched ? new Detail(detail.focalLength(), false) : detail, count() == 1);
        for (int id = 0; refitted && id < count(); id++) {
            bounds.fit(id);
        }
    }

    /** Aims, follows what has changed, and records its upload. */
    public void prepare(Commands commands, Detail detail, double seconds) {
        aim(detail);
        if (groupsVersion != version()) {
            dropGroups();
        }
        if (boundsRest.rests(version(), seconds)) {
            group();
        }
        still = shapeRest.rests(shapeVersion(), seconds) && !hasCenteredSpheres() && !neverStill && !models.anyPlays();
        models.animate(commands, seconds);
        buffer.upload(commands, instances.words());
    }

    /** Puts most of a huge field on the GPU ahead of its first frame. */
    public void preload() {
        buffer.preload(device, instances.words());
    }

    /** Sorts the instances into groups, if there are enough of them and that has not been done. */
    public void group() {
        if (groups == null && count() >= FEWEST_GROUPED) {
            groups = new InstanceGroups(device, instances, spheres(), hasCenteredSpheres());
            groupsVersion = version();
        }
    }

    private void dropGroups() {
        if (groups != null) {
            groups.close();
            groups = null;
        }
    }

    /** The instances' groups; null while they move, or if they are few. */
    public @Nullable InstanceGroups groups() {
        return groupsVersion == version() ? groups : null;
    }

    /** A number that grows whenever an instance or a pose changes. */
    public long shapeVersion() {
        return version() + models.poseChanges();
    }

    /** Whether nothing of it has moved lately, so that its shadows can be kept. */
    public boolean isStill() {
        return still;
    }

    /** Whether each instance's sphere lies around its position, with its model's reach as its radius. */
    public boolean hasCenteredSpheres() {
        return layout.tumbling() || layout.wraps();
    }

    /** The field as a frame sees it. */
    public FieldBlock block(Vector3dc anchor, double seconds) {
        boolean wraps = layout.wraps();
        return new FieldBlock(
                (float) inPeriod(anchor.x() - origin.x),
                (float) inPeriod(anchor.y() - origin.y),
                (float) inPeriod(anchor.z() - origin.z),
                layout.period(),
                wraps ? 1 / layout.period() : 0,
                wraps ? fadeStart() : 0x1p60f,
                wraps ? fadeEnd() : 0x1p61f,
                layout.tumbling() ? Tumble.ticks(seconds) : 0,
                isExact());
    }

    /** The descriptor set of {@code shaders/field.glsl}, for one frame. */
    public DescriptorSet descriptors(Commands commands, Bindings bindings, FieldBlock block) {
        Slice uniforms = commands.scratch(FieldBlock.BYTES);
        block.write(uniforms.bytes());
        Buffer palettes = models.palettes();
        Slice all = buffer.whole();
        // A binding that is not used must still hold some buffer.
        return commands.descriptors(bindings.field)
                .with(0, uniforms)
                .with(1, all)
                .with(2, exactTransforms())
                .with(3, palettes == null ? all : palettes.whole());
    }

    /** Whether its instances have exact transforms, beside their 32 bytes. */
    public boolean isExact() {
        return false;
    }

    /** Without such, the binding must still hold some buffer. */
    Slice exactTransforms() {
        return buffer.whole();
    }

    /** Where the field's own coordinates start in the world. */
    public Vector3dc origin() {
        return origin;
    }

    @Override
    public <T extends Resource> T own(T resource) {
        return scope.own(resource);
    }

    public boolean isClosed() {
        return closed;
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            device.waitIdle();
            scope.close();
        }
    }
}
