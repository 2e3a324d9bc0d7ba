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

    /** Floats a group: four columns, of x, y, z and one thing more. */
    public static final int BLOCK = KdOrder.ROW * SIZE;

    // A node's floats: the least corner of the box around its spheres, that of the box around its positions, and then
    // the greatest corners of both. Its largest scale is the last.
    public static final int BOUNDS = 0;
    public static final int POSITIONS = 3;
    public static final int GREATEST = 6;
    public static final int SCALE = 12;
    public static final int NODE = 13;

    /** Each group's bounding spheres, with their radii. */
    public final float[] spheres;

    /** Each group's positions. Where the spheres are centred on them, this is that same array. */
    public final float[] positions;

    /** Each instance's largest scale, as a half float. */
    private final char[] scales;

    public final int[] ids;
    public final char[] models;

    /** A group is sorted by model. For each group, this has a bit for the last instance of each model. */
    public final long[] modelEnds;

    public final float[] nodes;

    /** The number of the first leaf. It is a power of two, so the last leaves may be empty. */
    public final int firstLeaf;

    private final Device device;
    private @Nullable Buffer buffer;

    InstanceGroups(Device device, Instances instances, Spheres table, boolean centered) {
        this.device = device;
        int count = table.count();
        ids = new int[count];
        models = new char[count];
        modelEnds = new long[count()];
        scales = new char[count];
        spheres = new float[BLOCK * count()];
        positions = centered ? spheres : new float[spheres.length];
        // They are sorted as rows in the columns' own array, so that building needs no other.
        for (int id = 0; id < count; id++) {
            ids[id] = id;
            spheres[KdOrder.ROW * id] = table.x(id);
            spheres[KdOrder.ROW * id + 1] = table.y(id);
            spheres[KdOrder.ROW * id + 2] = table.z(id);
            spheres[KdOrder.ROW * id + 3] = table.radius(id);
        }
        KdOrder.sort(spheres, ids, SIZE);

        firstLeaf = Integer.highestOneBit(2 * count() - 1);
        nodes = new float[2 * firstLeaf * NODE];
        IntStream.range(0, firstLeaf).parallel().forEach(group -> fillGroup(group, instances));
        for (int node = firstLeaf - 1; node > 0; node--) {
            for (int i = 0; i < NODE; i++) {
                float left = nodes[2 * node * NODE + i];
                float right = nodes[(2 * node + 1) * NODE + i];
                nodes[node * NODE + i] = i < GREATEST ? Math.min(left, right) : Math.max(left, right);
            }
        }
    }

    /** The largest scale of the instance at a place in the order. */
    public float scale(int place) {
        return Half.decode(scales[place]);
    }

    /** The number of groups. */
    public int count() {
        return (ids.length + SIZE - 1) / SIZE;
    }

    /** Sorts a group's rows by model, turns them into columns, and bounds them. A leaf with no instances gets a box that is inside out. */
    private void fillGroup(int group, Instances instances) {
        int at = (firstLeaf + group) * NODE;
        Arrays.fill(nodes, at, at + GREATEST, Float.POSITIVE_INFINITY);
        Arrays.fill(nodes, at + GREATEST, at + NODE, Float.NEGATIVE_INFINITY);
        if (group >= count()) {
            return;
        }
        float[] rows = Arrays.copyOfRange(spheres, group * BLOCK, (group + 1) * BLOCK);
        int[] rowIds = Arrays.copyOfRange(ids, group * SIZE, Math.min((group + 1) * SIZE, ids.length));
        int[] order = new int[rowIds.length];
        Arrays.setAll(order, row -> instances.model(rowIds[row]) * SIZE + row);
        Arrays.sort(order);
        for (int i = 0; i < order.length; i++) {
            int row = order[i] % SIZE;
            int id = rowIds[row];
            ids[group * SIZE + i] = id;
            if (i + 1 == order.length || order[i + 1] / SIZE != order[i] / SIZE) {
                modelEnds[group] |= 1L << i;
            }
            int x = group * BLOCK + i;
            float radius = rows[KdOrder.ROW * row + 3];
            models[group * SIZE + i] = (char) instances.model(id);
            scales[group * SIZE + i] = (char) Half.encode(instances.largestScale(id));
            positions[x] = instances.x(id);
            positions[x + SIZE] = instances.y(id);
            positions[x + 2 * SIZE] = instances.z(id);
            spheres[x + 3 * SIZE] = radius;
            for (int axis = 0; axis < 3; axis++) {
                float center = rows[KdOrder.ROW * row + axis];
                spheres[x + axis * SIZE] = center;
                include(at + BOUNDS + axis, Math.nextDown(center - radius), Math.nextUp(center + radius));
                include(at + POSITIONS + axis, positions[x + axis * SIZE], positions[x + axis * SIZE]);
            }
            nodes[at + SCALE] = Math.max(nodes[at + SCALE], instances.largestScale(id));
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
