package dev.kuiper.render.draw.internal.culling;

import static dev.kuiper.render.draw.internal.scene.InstanceGroups.BLOCK;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.BOUNDS;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.GREATEST;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.NODE;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.POSITIONS;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.SCALE;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.SIZE;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.FieldModels;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.spatial.bounds.Frustum;
import java.util.Arrays;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/**
 * Walks a field's groups from near to far, and settles visibility, level and list in that one pass. A group that is wholly
 * in view needs no test of its instances' spheres, and one that is wholly at the coarsest level no test at all.
 */
final class GroupCuller {
    private static final int ALL_PLANES = (1 << Frustum.PLANES) - 1;

    /** With the planes' bits: that the end of a wrapping field's fade cuts a node. */
    private static final int FADE = 1 << Frustum.PLANES;

    /** Many times what rounding can lose, relative to a distance, so that nothing visible is dropped. */
    private static final float MARGIN = 1e-5f;

    private final InstanceField field;
    private final InstanceGroups groups;
    private final Survivors kept;
    private final float[] planes = new float[4 * Frustum.PLANES];
    private final Vector4d plane = new Vector4d();
    private final float[] columns = new float[BLOCK];
    private final int[] signs = new int[SIZE];

    // The view that is being culled.
    private float anchorX;
    private float anchorY;
    private float anchorZ;
    private float gone;
    private float lodOffset;
    private @Nullable OcclusionFilter occlusion;

    // How far the image that is being walked lies behind the field itself.
    private float pastX;
    private float pastY;
    private float pastZ;

    GroupCuller(InstanceField field, InstanceGroups groups, Survivors kept) {
        this.groups = groups;
        this.field = field;
        this.kept = kept;
    }

    boolean isOf(InstanceGroups others) {
        return groups == others;
    }

    /** Of a field that wraps, an instance that has not faded away is nearer than half a period, so one image keeps it. */
    void cull(FieldBlock block, View view, @Nullable OcclusionFilter filter) {
        anchorX = block.anchorX();
        anchorY = block.anchorY();
        anchorZ = block.anchorZ();
        gone = block.fadeEnd() * block.fadeEnd();
        lodOffset = view.lodOffset();
        occlusion = filter;
        for (int i = 0; i < Frustum.PLANES; i++) {
            view.frustum().plane(i, plane);
            for (int j = 0; j < 4; j++) {
                planes[4 * i + j] = (float) plane.get(j);
            }
        }
        for (int image = 0; image < block.images(); image++) {
            pastX = block.past(anchorX, image & 1);
            pastY = block.past(anchorY, image & 2);
            pastZ = block.past(anchorZ, image & 4);
            visit(1, ALL_PLANES | FADE, nearest(1));
        }
    }

    // From the anchor to a coordinate. These are the steps of shaders/field.glsl, in its order.

    private float x(float coordinate) {
        return coordinate - anchorX - pastX;
    }

    private float y(float coordinate) {
        return coordinate - anchorY - pastY;
    }

    private float z(float coordinate) {
        return coordinate - anchorZ - pastZ;
    }

    /** The squared distance to the nearest position that a node can have. Rounding keeps order, so none is nearer. */
    private float nearest(int node) {
        float[] n = groups.nodes;
        int low = node * NODE + POSITIONS;
        int high = low + GREATEST;
        float x = gap(x(n[low]), x(n[high]));
        float y = gap(y(n[low + 1]), y(n[high + 1]));
        float z = gap(z(n[low + 2]), z(n[high + 2]));
        return x * x + y * y + z * z;
    }

    /** From 0 to the nearest point of a range. */
    private static float gap(float low, float high) {
        return low > 0 ? low : high < 0 ? high : 0;
    }

    /** {@code cutting} has a bit for each plane that cuts the node's parent. An empty node is infinitely far away. */
    private void visit(int node, int cutting, float nearest) {
        if (nearest >= gone) {
            return;
        }
        float[] n = groups.nodes;
        int low = node * NODE + BOUNDS;
        int high = low + GREATEST;
        float halfX = (n[high] - n[low]) / 2;
        float halfY = (n[high + 1] - n[low + 1]) / 2;
        float halfZ = (n[high + 2] - n[low + 2]) / 2;
        float x = x(n[low]) + halfX;
        float y = y(n[low + 1]) + halfY;
        float z = z(n[low + 2]) + halfZ;
        float farX = Math.abs(x) + halfX;
        float farY = Math.abs(y) + halfY;
        float farZ = Math.abs(z) + halfZ;
        float margin = MARGIN * (farX + farY + farZ);
        int cuts = (farX * farX + farY * farY + farZ * farZ) * (1 + MARGIN) < gone ? cutting & ~FADE : cutting;
        for (int left = cutting & ALL_PLANES; left != 0; left &= left - 1) {
            int at = 4 * Integer.numberOfTrailingZeros(left);
            float distance = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];
            float reach = Math.abs(planes[at]) * halfX
                    + Math.abs(planes[at + 1]) * halfY
                    + Math.abs(planes[at + 2]) * halfZ
                    + margin;
            if (distance < -reach) {
                return;
            }
            cuts &= distance > reach ? ~Integer.lowestOneBit(left) : -1;
        }
        if (occlusion != null && !occlusion.mayBeVisible(x, y, z, halfX + margin, halfY + margin, halfZ + margin)) {
            return;
        }
        if (node >= groups.firstLeaf) {
            keepGroup(node, cuts, nearest, margin / 8);
            return;
        }
        float left = nearest(2 * node);
        float right = nearest(2 * node + 1);
        if (left <= right) {
            visit(2 * node, cuts, left);
            visit(2 * node + 1, cuts, right);
        } else {
            visit(2 * node + 1, cuts, right);
            visit(2 * node, cuts, left);
        }
    }

    private void keepGroup(int node, int cuts, float nearest, float margin) {
        int group = node - groups.firstLeaf;
        int first = group * SIZE;
        int count = Math.min(SIZE, groups.ids.length - first);
        long left = (cuts == 0 ? -1L : inView(group, cuts, margin)) & (-1L >>> -count);
        FieldModels models = field.models;
        if (occlusion == null && lodOffset == 0 && models.areAllCoarsest(nearest, groups.nodes[node * NODE + SCALE])) {
            keepCoarsest(group, left);
            return;
        }
        for (; left != 0; left &= left - 1) {
            int i = Long.numberOfTrailingZeros(left);
            int list = models.listAt(
                    groups.models[first + i], distanceSquared(group * BLOCK + i), groups.scale(first + i), lodOffset);
            kept.offer(groups.ids[first + i], list, occlusion);
        }
        if (occlusion != null) {
            occlusion.filter();
        }
    }

    /** Keeps the instances that have a bit, all of one model at a time. */
    private void keepCoarsest(int group, long instances) {
        int first = group * SIZE;
        long ends = groups.modelEnds[group];
        for (long left = instances; left != 0; ) {
            int i = Long.numberOfTrailingZeros(left);
            long later = ends & (-1L << i);
            long ofModel = left & (later ^ (later - 1));
            kept.addAll(groups.ids, first, ofModel, field.models.coarsestList(groups.models[first + i]));
            left ^= ofModel;
        }
    }

    private float distanceSquared(int at) {
        float x = x(groups.positions[at]);
        float y = y(groups.positions[at + SIZE]);
        float z = z(groups.positions[at + 2 * SIZE]);
        return x * x + y * y + z * z;
    }

    /** A bit for each instance of a group that is in view. The loops gather signs and do not branch, so the JIT vectorises them. */
    private long inView(int group, int cuts, float margin) {
        int[] signs = this.signs;
        float[] own = columns;
        System.arraycopy(groups.spheres, group * BLOCK, own, 0, BLOCK);
        Arrays.fill(signs, 0);
        if ((cuts & FADE) != 0) {
            // Only a field that wraps fades, and there the spheres' centres are the positions.
            float last = Math.nextDown(gone);
            for (int i = 0; i < SIZE; i++) {
                float x = x(own[i]);
                float y = y(own[i + SIZE]);
                float z = z(own[i + 2 * SIZE]);
                signs[i] = Float.floatToRawIntBits(last - (x * x + y * y + z * z));
            }
        }
        for (int left = cuts & ALL_PLANES; left != 0; left &= left - 1) {
            int at = 4 * Integer.numberOfTrailingZeros(left);
            float a = planes[at];
            float b = planes[at + 1];
            float c = planes[at + 2];
            // The plane is moved to the group's first sphere, so that the sums stay small and exact enough.
            float x0 = own[0];
            float y0 = own[SIZE];
            float z0 = own[2 * SIZE];
            float d = a * x(x0) + b * y(y0) + c * z(z0) + planes[at + 3] + margin;
            for (int i = 0; i < SIZE; i++) {
                signs[i] |= Float.floatToRawIntBits(a * (own[i] - x0)
                        + b * (own[i + SIZE] - y0)
                        + c * (own[i + 2 * SIZE] - z0)
                        + (d + own[i + 3 * SIZE]));
            }
        }
        long outside = 0;
        for (int i = 0; i < SIZE / 2; i++) {
            outside |= ((signs[i] >>> 31) | (long) (signs[i + SIZE / 2] >>> 31) << 32) << i;
        }
        return ~outside;
    }
}
