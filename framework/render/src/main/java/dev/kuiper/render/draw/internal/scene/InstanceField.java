package dev.kuiper.render.draw.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.draw.internal.culling.FieldCuller;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.culling.Culler;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** A field's instances and their bounding spheres, on the CPU and on the GPU. */
public final class InstanceField implements Field {

    /** The share of the way out at which instances of a wrapping field start to shrink. */
    private static final float FADE_START = 0.8f;

    /** A shader divides by it, which Vulkan leaves inexact for the largest floats. */
    private static final float FARTHEST_OUTLINE = 0x1p60f;

    public final Instances instances;
    public final FieldModel[] kinds;
    public final Layout layout;
    public final Buffer buffer;

    /** Closes with the field. What culling keeps for it on the GPU goes here. */
    public final Scope scope = new Scope();

    /** Where the field's own coordinates start in the world. */
    public final Vector3d origin = new Vector3d();

    public boolean castsShadows = true;
    public Outline outline = Outline.SPHERE;
    public Color outlineColor = Color.of(0xB05CFF);
    public float outlineReach = FARTHEST_OUTLINE;

    private final Device device;
    private final Spheres spheres;
    private final Quaterniond rotation = new Quaterniond();
    private final Vector3d center = new Vector3d();
    private final FieldCuller cullers;
    private float largestReach;
    private int firstChanged;
    private int endChanged;
    private boolean closed;

    public InstanceField(Device device, List<GpuModel> models, int count, Layout layout) {
        this.device = device;
        this.layout = layout;
        kinds = models.stream().map(FieldModel::new).toArray(FieldModel[]::new);
        instances = new Instances(count);
        spheres = new Spheres(count);
        cullers = new FieldCuller(spheres);
        if (count > 0) {
            fitSphere(0);
        }
        // Until they are placed, all instances are alike.
        for (int id = 1; id < count; id++) {
            spheres.set(id, spheres.x(0), spheres.y(0), spheres.z(0), spheres.radius(0));
        }
        // The first frame starts from whatever has been placed by then.
        largestReach = 0;
        endChanged = count;
        long bytes = Math.max(1L, count) * Instances.BYTES;
        buffer = scope.own(new Buffer(
                device,
                "instances of " + models.get(0).model.name(),
                bytes,
                VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                Buffer.Memory.DEVICE));
    }

    @Override
    public int count() {
        return spheres.count();
    }

    @Override
    public void place(int id, int model, Vector3fc position, Quaternionfc rotation, float scale) {
        instances.shape(id, Objects.checkIndex(model, kinds.length), rotation, scale, scale, scale);
        move(id, position.x(), position.y(), position.z());
    }

    @Override
    public void place(int id, int model, Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
        instances.shape(id, Objects.checkIndex(model, kinds.length), rotation, scale.x(), scale.y(), scale.z());
        move(id, position.x(), position.y(), position.z());
    }

    @Override
    public void move(int id, float x, float y, float z) {
        if (!Float.isFinite(x + y + z)) {
            throw new IllegalArgumentException("a position must be finite: " + x + ", " + y + ", " + z);
        }
        instances.position(id, (float) inPeriod(x), (float) inPeriod(y), (float) inPeriod(z));
        fitSphere(id);
        changed(id);
    }

    @Override
    public void tint(int id, int rgb) {
        instances.color(id, rgb);
        changed(id);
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
        return kinds[model].pose;
    }

    @Override
    public Spheres spheres() {
        return spheres;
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
                .scale(instances.scale(id, center));
    }

    private void changed(int id) {
        firstChanged = Math.min(firstChanged, id);
        endChanged = Math.max(endChanged, id + 1);
    }

    private void fitSphere(int id) {
        cullers.moved();
        FieldModel kind = kinds[instances.model(id)];
        float scale = instances.largestScale(id);
        largestReach = Math.max(largestReach, kind.reach * scale);
        // Tumbling and fading both move the model about its origin, so the sphere must be centred there.
        if (layout.tumbling() || layout.wraps()) {
            spheres.set(id, instances.x(id), instances.y(id), instances.z(id), Math.nextUp(kind.reach * scale));
            return;
        }
        Sphere own = kind.sphere;
        instances.scale(id, center).mul(own.x(), own.y(), own.z()).rotate(instances.rotation(id, rotation));
        center.add(instances.x(id), instances.y(id), instances.z(id));
        float x = (float) center.x;
        float y = (float) center.y;
        float z = (float) center.z;
        double rounding = center.distance(x, y, z);
        spheres.set(id, x, y, z, Math.nextUp((float) ((double) own.radius() * scale + rounding)));
    }

    /** A coordinate of a field that wraps, brought to between 0 and the period. */
    public double inPeriod(double coordinate) {
        double period = layout.period();
        boolean outside = layout.wraps() && (coordinate < 0 || coordinate >= period);
        return outside ? coordinate - period * Math.floor(coordinate / period) : coordinate;
    }

    /** The distance at which an instance of a wrapping field has shrunk to nothing. */
    public float fadeEnd() {
        // Instances that are huge beside the period would otherwise leave nothing to see.
        return Math.max(layout.period() / 2 - largestReach, layout.period() / 4);
    }

    public float fadeStart() {
        return fadeEnd() * FADE_START;
    }

    public float largestReach() {
        return largestReach;
    }

    public Culler culler(Culling mode) {
        return cullers.get(mode);
    }

    /** Catches up with the poses, and works out the distances of the levels of detail. */
    public void aim(float focalLength) {
        boolean refitted = false;
        for (FieldModel kind : kinds) {
            refitted |= kind.refit(count() == 1);
            kind.aim(focalLength);
        }
        for (int id = 0; refitted && id < count(); id++) {
            fitSphere(id);
        }
    }

    /** Aims, and records the upload of whatever has changed. */
    public void prepare(Commands commands, float focalLength) {
        aim(focalLength);
        if (firstChanged < endChanged) {
            Slice range = buffer.slice(
                    (long) firstChanged * Instances.BYTES, (long) (endChanged - firstChanged) * Instances.BYTES);
            instances.write(firstChanged, endChanged, commands.upload(range));
        }
        cullers.beginFrame();
        firstChanged = count();
        endChanged = 0;
    }

    boolean isClosed() {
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
