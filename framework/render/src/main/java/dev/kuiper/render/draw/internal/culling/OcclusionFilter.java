package dev.kuiper.render.draw.internal.culling;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.culling.Occluder;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Drops the instances of one field that an {@link OcclusionBuffer} hides, and draws the good occluders among the others into it. */
final class OcclusionFilter {
    /** An occluder is drawn if its size is at least this share of its distance: some ten cells of the buffer across. */
    private static final float SMALLEST_ANGLE = 0.04f;

    /** The most triangles that a field may draw into the buffer in a frame. The nearest go first. */
    private static final int MOST_TRIANGLES = 30_000;

    private final InstanceField field;
    private final ModelOccluders occluders;
    private final Matrix4d placed = new Matrix4d();
    private final Matrix4f toClip = new Matrix4f();
    private final Vector3d offset = new Vector3d();
    private long[] order = new long[InstanceGroups.SIZE];
    private int[] lists = new int[InstanceGroups.SIZE];
    private int[] ids = new int[InstanceGroups.SIZE];
    private @Nullable Query query;
    private int trianglesLeft;

    private record Query(OcclusionBuffer buffer, FieldBlock block, Matrix4fc viewProjection, double seconds) {}

    OcclusionFilter(InstanceField field, ModelOccluders occluders) {
        this.field = field;
        this.occluders = occluders;
        occluders.prepare(field.models);
    }

    OcclusionFilter begin(OcclusionBuffer buffer, FieldBlock block, View view, double seconds) {
        query = new Query(buffer, block, view.viewProjection(), seconds);
        trianglesLeft = MOST_TRIANGLES;
        return this;
    }

    /** Tests a box, which is relative to the anchor. */
    boolean mayBeVisible(float x, float y, float z, float halfX, float halfY, float halfZ) {
        Query now = requireNonNull(query);
        return now.buffer()
                .mayBeVisible(x - halfX, y - halfY, z - halfZ, x + halfX, y + halfY, z + halfZ, now.viewProjection());
    }

    /** Goes through the survivors from {@code first} on, from near to far, so that each can hide those after it. */
    void filter(Survivors kept, int first) {
        int count = kept.count - first;
        if (order.length < count) {
            order = new long[2 * count];
            ids = new int[2 * count];
            lists = new int[2 * count];
        }
        System.arraycopy(kept.ids, first, ids, 0, count);
        System.arraycopy(kept.lists, first, lists, 0, count);
        for (int i = 0; i < count; i++) {
            order[i] = (long) Float.floatToRawIntBits((float) offsetOf(ids[i]).lengthSquared()) << 32 | i;
        }
        Arrays.sort(order, 0, count);
        kept.count = first;
        for (int i = 0; i < count; i++) {
            int id = ids[(int) order[i]];
            int list = lists[(int) order[i]];
            if (mayBeVisible(id)) {
                kept.add(id, list);
                occlude(id, list);
            }
        }
    }

    /** The order was only roughly from near to far, so what was kept early may be hidden by now. */
    void retest(Survivors kept) {
        int count = kept.count;
        kept.count = 0;
        for (int i = 0; i < count; i++) {
            if (mayBeVisible(kept.ids[i])) {
                kept.add(kept.ids[i], kept.lists[i]);
            }
        }
    }

    /** From the anchor to an instance's nearest image. */
    private Vector3d offsetOf(int id) {
        FieldBlock block = requireNonNull(query).block();
        float x = field.instances.x(id) - block.anchorX();
        float y = field.instances.y(id) - block.anchorY();
        float z = field.instances.z(id) - block.anchorZ();
        return offset.set(
                x - block.periodsPast(x) * block.period(),
                y - block.periodsPast(y) * block.period(),
                z - block.periodsPast(z) * block.period());
    }

    private boolean mayBeVisible(int id) {
        if (field.hasCenteredSpheres()) {
            // Its sphere holds it however it has turned or faded.
            float radius = field.spheres().radius(id);
            offsetOf(id);
            return mayBeVisible((float) offset.x, (float) offset.y, (float) offset.z, radius, radius, radius);
        }
        Box box = field.models.get(field.instances.model(id)).box();
        return requireNonNull(query)
                .buffer()
                .mayBeVisible(box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(), toClip(id));
    }

    /** Only the very triangles that are drawn may hide anything: those of the instance's level, unposed and unfaded. */
    private void occlude(int id, int list) {
        FieldModel model = field.models.get(list / Model.MOST_LEVELS);
        int level = list % Model.MOST_LEVELS;
        double distance = offsetOf(id).length();
        double leastSize = SMALLEST_ANGLE * distance;
        Query now = requireNonNull(query);
        if (trianglesLeft <= 0
                || 2 * field.spheres().radius(id) < leastSize
                || level >= model.meshLevels()
                || !model.isAtRest()
                || distance >= now.block().fadeStart()) {
            return;
        }
        List<Occluder> own = occluders.of(model.gpu, level);
        for (int i = 0; i < own.size(); i++) {
            if (own.get(i).size() * field.instances.largestScale(id) * model.stretch() >= leastSize) {
                now.buffer().draw(own.get(i), toClip(id));
                trianglesLeft -= own.get(i).triangles();
            }
        }
    }

    private Matrix4fc toClip(int id) {
        Query now = requireNonNull(query);
        field.matrix(id, now.seconds(), placed);
        offsetOf(id).sub(field.instances.x(id), field.instances.y(id), field.instances.z(id));
        return now.viewProjection().mul(toClip.set(placed.translateLocal(offset)), toClip);
    }
}
