package dev.kuiper.render.draw.internal.culling;

import static dev.kuiper.render.draw.internal.scene.InstanceGroups.BOUNDS;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.GREATEST;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.NODE;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.POSITIONS;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.BLOCK;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.SIZE;
import static dev.kuiper.render.draw.internal.scene.InstanceGroups.SCALE;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.FieldModels;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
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
    private final FieldBlock block;
    private final float lodOffset;
    private final @Nullable OcclusionFilter occlusion;
    private final float[] planes = new float[4 * Frustum.PLANES];

    

// How far the image that is being walked lies behind the field itself.
    private float pastX;
    private float pastY;
    private float pastZ;

    GroupCuller(
            InstanceField field,
            InstanceGroups groups,
            FieldBlock block,
            View view,
            Survivors kept,
            @Nullable OcclusionFilter occlusion) {
        this.field = field;
        this.groups = groups;
        this.block = block;
        this.kept = kept;
        this.occlusion = occlusion;
        lodOffset = view.lodOffset();
        Vector4d plane = new Vector4d();
        for (int i = 0; i < Frustum.PLANES; i++) {
            view.frustum().plane(i, plane);
            for (int j = 0; j < 4; j++) {
                planes[4 * i + j] = (float) plane.get(j);
            }
        }
    }

    /** Of a field that wraps, an instance that has not faded away is nearer than half a period, so one image keeps it. */
    void cull() {
        for (int image = 0; image < block.images(); image++) {
            pastX = block.past(block.anchorX(), image & 1);
            pastY = block.past(block.anchorY(), image & 2);
            pastZ = block.past(block.anchorZ(), image & 4);
            visit(1, ALL_PLANES | FADE, nearest(1));
        }
    }

    // From the anchor to a coordinate. These are the steps of shaders/field.glsl, in its order.

    private float x(float coordinate) {
        return coordinate - block.anchorX() - pastX;
    }

    private float y(float coordinate) {
        return coordinate - block.anchorY() - pastY;
    }

    private float z(float coordinate) {
        return coordinate - block.anchorZ() - pastZ;
    }

    /** The squared distance to the nearest position that a node can have. Rounding keeps order, so none is nearer. */
    private float nearest(int node) {
        float[] n = groups.nodes;
        int low = node * NODE + POSITIONS;
        int high = low + GREATEST;
        float x = Math.max(Math.max(x(n[low]), -x(n[high])), 0);
        float y = Math.max(Math.max(y(n[low + 1]), -y(n[high + 1])), 0);
        float z = Math.max(Math.max(z(n[low + 2]), -z(n[high + 2])), 0);
        return x * x + y * y + z * z;
    }

    /** {@code cutting} has a bit for each plane that cuts the node's parent. An empty node is infinitely far away. */
    private void visit(int node, int cutting, float nearest) {
        float gone = block.fadeEnd() * block.fadeEnd();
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
        visit(left <= right ? 2 * node : 2 * node + 1, cuts, Math.min(left, right));
        visit(left <= right ? 2 * node + 1 : 2 * node, cuts, Math.max(left, right));
    }

    private void keepGroup(int node, int cuts, float nearest, float margin) {
 int group = node - groups.firstLeaf;
 int first = group * SIZE;
 int count = Math.min(SIZE, groups.ids.length - first);
 int before = kept.count;
 kept.reserve(count);
 int[] ids = kept.ids;
 int[] lists = kept.lists;
 FieldModels models = field.models;
 boolean oneLevel = lodOffset == 0 && models.areAllCoarsest(nearest, groups.nodes[node * NODE + SCALE]);

 if (cuts == 0 && oneLevel) {
  System.arraycopy(groups.ids, first, ids, before, count);
  for (int i = 0; i < count; i++) { lists[before + i] = models.coarsestList(groups.models[first + i]); }
  kept.count += count;
 } else {
  long chosen = (cuts == 0 ? -1L : inView(group, cuts, margin)) & (-1L >>> -count);
  int next = before;
  for (; chosen != 0; chosen &= chosen - 1) {
   int i = Long.numberOfTrailingZeros(chosen);
   int model = groups.models[first + i];
   ids[next] = groups.ids[first + i];
   lists[next++] = oneLevel ? models.coarsestList(model) : models.listAt(model, distanceSquared(group * BLOCK + i), groups.scale(first + i), lodOffset);
  }
  kept.count = next;
 }
 if (occlusion != null) { occlusion.filter(kept, before); }
}

private float distanceSquared(int at) {
 float x = x(groups.positions[at]);
 float y = y(groups.positions[at + SIZE]);
 float z = z(groups.positions[at + 2 * SIZE]);
 return x * x + y * y + z * z;
}

/** A bit for each instance of a group that is in view. It takes signs and does not branch, since at an edge half pass. */
private long inView(int group, int cuts, float margin) {
 float[] spheres = groups.spheres;
 int start = group * BLOCK;
 long outside = 0;
 if ((cuts & FADE) != 0) {
  float gone = Math.nextDown(block.fadeEnd() * block.fadeEnd());
  for (int i = SIZE - 1; i >= 0; i--) { outside = 2 * outside + (Float.floatToRawIntBits(gone - distanceSquared(start + i)) >>> 31); }
 }
 for (int left = cuts & ALL_PLANES; left != 0; left &= left - 1) {
  int at = 4 * Integer.numberOfTrailingZeros(left);
  float a = planes[at];
  float b = planes[at + 1];
  float c = planes[at + 2];
  // The plane is moved to the group's first sphere, so that the sums stay small and exact enough.
  float x0 = spheres[start];
  float y0 = spheres[start + SIZE];
  float z0 = spheres[start + 2 * SIZE];
  float d = a * x(x0) + b * y(y0) + c * z(z0) + planes[at + 3] + margin;
  long bits = 0;
  for (int i = start + SIZE - 1; i >= start; i--) {
   float inside = a * (spheres[i] - x0) + b * (spheres[i + SIZE] - y0) + c * (spheres[i + 2 * SIZE] - z0) + (d + spheres[i + 3 * SIZE]);
   bits = 2 * bits + (Float.floatToRawIntBits(inside) >>> 31);
  }
  outside |= bits;
 }
 return ~outside;
}
}
