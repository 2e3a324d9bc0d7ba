package dev.kuiper.render.draw.internal.culling;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.view.View;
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

    /** After so many triangles in a frame, a field draws no more into the buffer. The nearest go first. */
    private static final int MOST_TRIANGLES = 30_000;

    private final InstanceField field;
    private final ModelOccluders occluders;
    private final Matrix4d placed = new Matrix4d();
    private final Matrix4f toClip = new Matrix4f();
    private final Vector3d offset = new Vector3d();

    /** What has passed so far. Here and in {@link #waiting}, an instance is its list above its id. */
    private long[] entries = new long[InstanceGroups.SIZE];

    private int passed;
    private int offered;

    /** What has been offered: its squared distance above its place in {@link #waiting}. */
    private long[] order = new long[InstanceGroups.SIZE];

    private long[] waiting = new long[InstanceGroups.SIZE];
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
        passed = 0;
        offered = 0;
        return this;
    }

    /** Tests a box, which is relative to the anchor. */
    boolean mayBeVisible(float x, float y, float z, float halfX, float halfY, float halfZ) {
        Query now = requireNonNull(query);
        return now.buffer()
                .mayBeVisible(x - halfX, y - halfY, z - halfZ, x + halfX, y + halfY, z + halfZ, now.viewProjection());
    }

    /** Takes an instance that is in the frustum. */
    void offer(int id, int list) {
        if (offered == waiting.length) {
            waiting = Arrays.copyOf(waiting, 2 * offered);
            order = Arrays.copyOf(order, 2 * offered);
        }
        order[offered] = (long) Float.floatToRawIntBits((float) offsetOf(id).lengthSquared()) << 32 | offered;
        waiting[offered++] = (long) list << 32 | id;
    }

    /** Goes through what has been offered from near to far, so that each can hide those after it. */
    void filter() {
        Arrays.sort(order, 0, offered);
        if (passed + offered > entries.length) {
            entries = Arrays.copyOf(entries, 2 * (passed + offered));
        }
        for (int i = 0; i < offered; i++) {
            long entry = waiting[(int) order[i]];
            if (mayBeVisible((int) entry)) {
                entries[passed++] = entry;
                occlude((int) entry, (int) (entry >>> 32));
            }
        }
        offered = 0;
    }

    /** Hands over what is left. The order was only roughly from near to far, so what passed early may be hidden by now. */
    void finish(Survivors kept) {
        filter();
        for (int i = 0; i < passed; i++) {
            if (mayBeVisible((int) entries[i])) {
                kept.add((int) entries[i], (int) (entries[i] >>> 32));
            }
        }
    }

    /** From the anchor to an instance's nearest image. */
    private Vector3d offsetOf(int id) {
        FieldBlock block = requireNonNull(query).block();
        return offset.set(
                block.nearest(field.instances.x(id) - block.anchorX()),
                block.nearest(field.instances.y(id) - block.anchorY()),
                block.nearest(field.instances.z(id) - block.anchorZ()));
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
        FieldModel model = field.models.get(list / GpuModel.MOST_LEVELS);
        int level = list % GpuModel.MOST_LEVELS;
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
