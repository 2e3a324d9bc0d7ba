package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.scene.Instances;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.culling.Culler;
import org.jspecify.annotations.Nullable;

/** Finds what the CPU keeps of the views of one field, and gives each instance its list. */
final class CpuListBuilder {
    /** For candidates that were found in no particular image of the field. */
    private static final int ANY_IMAGE = -1;

    private static final int FEWEST_FOR_SIMD = 64;

    final Survivors kept;

    private final InstanceField field;
    private final Culler flat;
    private @Nullable GroupCuller grouped;
    private int[] candidates = {};

    CpuListBuilder(InstanceField field) {
        this.field = field;
        kept = new Survivors(field.models);
        flat = field.count() < FEWEST_FOR_SIMD ? Culler.scalar(field.spheres()) : Culler.parallel(field.spheres());
    }

    /** The triangles of what has been found. */
    long triangles() {
        long triangles = 0;
        for (int list = 0; list < DrawPlan.list(field.models.count(), 0); list++) {
            triangles += kept.length(list)
                    * field.models.get(list / GpuModel.MOST_LEVELS).triangles(list % GpuModel.MOST_LEVELS);
        }
        return triangles;
    }

    /** Takes every instance. */
    void findAll(FieldBlock block, View view) {
        kept.clear();
        for (int id = 0; id < field.count(); id++) {
            keep(block, view, id, ANY_IMAGE, null);
        }
    }

    /** Takes what is in a view, by the field's groups if it has them and else with SIMD, less what is hidden. */
    void findInView(FieldBlock block, View view, @Nullable OcclusionFilter occlusion) {
        InstanceGroups groups = field.groups();
        if (groups == null) {
            grouped = null;
            find(block, view, flat, occlusion);
        } else {
            if (grouped == null || !grouped.isOf(groups)) {
                grouped = new GroupCuller(field, groups, kept);
            }
            kept.clear();
            grouped.cull(block, view, occlusion);
        }
        if (occlusion != null) {
            occlusion.finish(kept);
        }
    }

    /** Takes what a culler finds in a view. */
    void find(FieldBlock block, View view, Culler culler, @Nullable OcclusionFilter occlusion) {
        if (candidates.length < field.count()) {
            candidates = new int[field.count()];
        }
        kept.clear();
        for (int image = 0; image < block.images(); image++) {
            double x = -(double) block.anchorX() - block.past(block.anchorX(), image & 1);
            double y = -(double) block.anchorY() - block.past(block.anchorY(), image & 2);
            double z = -(double) block.anchorZ() - block.past(block.anchorZ(), image & 4);
            if (!field.layout.wraps() || view.frustum().mayIntersect(extent((float) x, (float) y, (float) z))) {
                int found = culler.cull(view.frustum(), x, y, z, candidates);

                for (int i = 0; i < found; i++) {
                    keep(block, view, candidates[i], field.layout.wraps() ? image : ANY_IMAGE, occlusion);
                }
            }
        }
    }

    /** The box around the image of a wrapping field that starts at a corner. */
    private Box extent(float x, float y, float z) {
        float before = field.largestReach() + Math.ulp(4 * field.layout.period());
        float after = field.layout.period() + before;
        return new Box(x - before, y - before, z - before, x + after, y + after, z + after);
    }

    /** From one image, it keeps an instance only if that is nearest there and has not faded away. */
    private void keep(FieldBlock block, View view, int id, int image, @Nullable OcclusionFilter occlusion) {
        Instances instances = field.instances;
        float x = instances.x(id) - block.anchorX();
        float y = instances.y(id) - block.anchorY();
        float z = instances.z(id) - block.anchorZ();
        float pastX = block.periodsPast(x);
        float pastY = block.periodsPast(y);
        float pastZ = block.periodsPast(z);
        x -= pastX * block.period();
        y -= pastY * block.period();
        z -= pastZ * block.period();
        float distanceSquared = x * x + y * y + z * z;
        int nearest = (int) (pastX * pastX + 2 * (pastY * pastY) + 4 * (pastZ * pastZ));
        if (image == ANY_IMAGE || (image == nearest && distanceSquared < block.fadeEnd() * block.fadeEnd())) {
            int list = field.models.listAt(
                    instances.model(id), distanceSquared, instances.largestScale(id), view.lodOffset());
            kept.offer(id, list, occlusion);
        }
    }
}
