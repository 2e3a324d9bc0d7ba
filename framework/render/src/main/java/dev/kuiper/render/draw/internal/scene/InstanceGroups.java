package dev.kuiper.render.draw.internal.scene;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.internal.KdOrder;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A still field's instances in spatial groups, under a binary tree of their bounds. What culling needs of an instance is
 * copied here in group order, so that it is read in sequence. Ids do not change.
 *
 * <p>The tree has no pointers: node 1 is the root, the children of n are 2n and 2n + 1, and the leaves are the groups.
 */
public final class InstanceGroups implements Resource {
    /** The instances in a group, which is the size of a workgroup in {@code shaders/culling/lists.glsl}. */
    public static final int SIZE = 64;

    /** Floats an instance: its position, and its largest scale. */
    public static final int ROW = KdOrder.ROW;

    // A node's floats: the least corner of the box around its spheres, that of the box around its positions, and then
    // the greatest corners of both. Its largest scale is the last.
    public static final int BOUNDS = 0;
    public static final int POSITIONS = 3;
    public static final int GREATEST = 6;
    public static final int SCALE = 12;
    public static final int NODE = 13;

    public final float[] rows;
    public final int[] ids;
    public final char[] models;
    public final float[] nodes;

    /** The number of the first leaf. It is a power of two, so the last leaves may be empty. */
    public final int firstLeaf;

    private final Device device;
    private @Nullable Buffer buffer;

    InstanceGroups(Device device, Instances instances, Spheres spheres) {
        this.device = device;
        int count = spheres.count();
        rows = new float[ROW * count];
        ids = new int[count];
        models = new char[count];
        for (int id = 0; id < count; id++) {
            ids[id] = id;
            rows[ROW * id] = instances.x(id);
            rows[ROW * id + 1] = instances.y(id);
            rows[ROW * id + 2] = instances.z(id);
            rows[ROW * id + 3] = instances.largestScale(id);
        }
        KdOrder.sort(rows, ids, SIZE);

        firstLeaf = Integer.highestOneBit(2 * count() - 1);
        nodes = new float[2 * firstLeaf * NODE];
        IntStream.range(0, firstLeaf).parallel().forEach(group -> fitGroup(group, instances, spheres));
        for (int node = firstLeaf - 1; node > 0; node--) {
            for (int i = 0; i < NODE; i++) {
                float left = nodes[2 * node * NODE + i];
                float right = nodes[(2 * node + 1) * NODE + i];
                nodes[node * NODE + i] = i < GREATEST ? Math.min(left, right) : Math.max(left, right);
            }
        }
    }

    /** The number of groups. */
    public int count() {
        return (ids.length + SIZE - 1) / SIZE;
    }

    /** A leaf with no instances gets a box that is inside out. */
    private void fitGroup(int group, Instances instances, Spheres spheres) {
        int at = (firstLeaf + group) * NODE;
        Arrays.fill(nodes, at, at + GREATEST, Float.POSITIVE_INFINITY);
        Arrays.fill(nodes, at + GREATEST, at + NODE, Float.NEGATIVE_INFINITY);
        float[][] centers = {spheres.xs(), spheres.ys(), spheres.zs()};
        for (int i = group * SIZE; i < Math.min(ids.length, (group + 1) * SIZE); i++) {
            int id = ids[i];
            models[i] = (char) instances.model(id);
            float radius = spheres.radius(id);
            for (int axis = 0; axis < 3; axis++) {
                include(
                        at + BOUNDS + axis,
                        Math.nextDown(centers[axis][id] - radius),
                        Math.nextUp(centers[axis][id] + radius));
                include(at + POSITIONS + axis, rows[ROW * i + axis], rows[ROW * i + axis]);
            }
            nodes[at + SCALE] = Math.max(nodes[at + SCALE], rows[ROW * i + 3]);
        }
    }

    private void include(int at, float least, float greatest) {
        nodes[at] = Math.min(nodes[at], least);
        nodes[at + GREATEST] = Math.max(nodes[at + GREATEST], greatest);
    }

    /** The {@code Groups} of {@code shaders/culling/lists.glsl}. The first call records their upload. */
    public Slice onGpu(Commands commands) {
        if (buffer == null) {
            long bytes = (long) Integer.BYTES * (ids.length + 6L * count());
            buffer = new Buffer(device, "groups", bytes, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE);
            ByteBuffer out = commands.upload(buffer.whole());
            out.asIntBuffer().put(ids);
            FloatBuffer boxes = out.asFloatBuffer().position(ids.length);
            for (int leaf = firstLeaf; leaf < firstLeaf + count(); leaf++) {
                boxes.put(nodes, leaf * NODE + BOUNDS, 3).put(nodes, leaf * NODE + BOUNDS + GREATEST, 3);
            }
        }
        return buffer.whole();
    }

    /** Waits for the GPU, if that has a copy. */
    @Override
    public void close() {
        if (buffer != null) {
            device.waitIdle();
            buffer.close();
        }
    }
}
