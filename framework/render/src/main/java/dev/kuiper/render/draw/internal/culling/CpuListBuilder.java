package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.InstanceGroups;
import dev.kuiper.render.draw.internal.scene.Instances;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.culling.Culler;
import org.jspecify.annotations.Nullable;

/** Finds what the CPU keeps of a view of a field, and gives each instance its list. */
final class CpuListBuilder {
    /** For candidates that were found in no particular image of the field. */
    private static final int ANY_IMAGE = -1;

    final Survivors kept = new Survivors();
    private int[] candidates = {};

    /** The triangles of what has been found. */
    long triangles(InstanceField field) {
        long triangles = 0;
        for (int i = 0; i < kept.count; i++) {
            triangles +=
                    field.models.get(kept.lists[i] / Model.MOST_LEVELS).triangles(kept.lists[i] % Model.MOST_LEVELS);
        }
        return triangles;
    }

    /** Takes every instance. */
    void findAll(InstanceField field, FieldBlock block, View view) {
        kept.count = 0;
        kept.reserve(field.count());
        for (int id = 0; id < field.count(); id++) {
            keep(field, block, view, id, ANY_IMAGE);
        }
    }

    /** Takes what is in a view, by the field's groups if it has them and else with {@code flat}, less what is hidden. */
    void findInView(
            InstanceField field, FieldBlock block, View view, Culler flat, @Nullable OcclusionFilter occlusion) {
        InstanceGroups groups = field.groups();
        if (groups != null) {
            kept.count = 0;
            new GroupCuller(field, groups, block, view, kept, occlusion).cull();
        } else {
            find(field, block, view, flat);
            if (occlusion != null) {
                occlusion.filter(kept, 0);
            }
        }
        if (occlusion != null) {
            occlusion.retest(kept);
        }
    }

    /** Takes what a culler finds in a view. */
    void find(InstanceField field, FieldBlock block, View view, Culler culler) {
        if (candidates.length < field.count()) {
            candidates = new int[field.count()];
        }
        kept.count = 0;
        for (int image = 0; image < block.images(); image++) {
            double x = -(double) block.anchorX() - block.past(block.anchorX(), image & 1);
            double y = -(double) block.anchorY() - block.past(block.anchorY(), image & 2);
            double z = -(double) block.anchorZ() - block.past(block.anchorZ(), image & 4);
            if (!field.layout.wraps() || view.frustum().mayIntersect(extent(field, (float) x, (float) y, (float) z))) {
                int found = culler.cull(view.frustum(), x, y, z, candidates);
                kept.reserve(found);
                for (int i = 0; i < found; i++) {
                    keep(field, block, view, candidates[i], field.layout.wraps() ? image : ANY_IMAGE);
                }
            }
        }
    }

    /** The box around the image of a wrapping field that starts at a corner. */
    private static Box extent(InstanceField field, float x, float y, float z) {
        float before = field.largestReach() + Math.ulp(4 * field.layout.period());
        float after = field.layout.period() + before;
        return new Box(x - before, y - before, z - before, x + after, y + after, z + after);
    }

    /** From one image, it keeps an instance only if that is nearest there and has not faded away. */
    private void keep(InstanceField field, FieldBlock block, View view, int id, int image) {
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
            kept.add(
                    id,
                    field.models.listAt(
                            instances.model(id), distanceSquared, instances.largestScale(id), view.lodOffset()));
        }
    }
}
