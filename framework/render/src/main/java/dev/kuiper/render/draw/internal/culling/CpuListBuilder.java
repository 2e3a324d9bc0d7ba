package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.Instances;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.culling.Culler;
import java.util.Arrays;
import org.lwjgl.system.MemoryUtil;

/** Gives the instances that the CPU keeps their levels of detail, and sorts them into lists. */
final class CpuListBuilder {
    /** For candidates that the cullers found in no particular image of the field. */
    private static final int ANY_IMAGE = -1;

    // Working arrays, kept from frame to frame.
    private int[] candidates = {};
    private int[] keptIds = {};
    private int[] keptLists = {};
    private int kept;

    /** The triangles of what has been found. */
    long triangles(InstanceField field) {
        long triangles = 0;
        for (int i = 0; i < kept; i++) {
            triangles +=
                    field.models.get(keptLists[i] / Model.MOST_LEVELS).gpu.triangles(keptLists[i] % Model.MOST_LEVELS);
        }
        return triangles;
    }

    /** Takes every instance. */
    void findAll(InstanceField field, FieldBlock block) {
        begin(field);
        for (int id = 0; id < field.count(); id++) {
            candidates[id] = id;
        }
        keep(field, block, field.count(), ANY_IMAGE);
    }

    /** Takes what a culler finds in a view. */
    void find(InstanceField field, FieldBlock block, View view, Culler culler) {
        begin(field);
        if (field.layout.wraps()) {
            for (int image = 0; image < 8; image++) {
                cullImage(field, block, view, culler, image);
            }
        } else {
            int found = culler.cull(view.frustum(), -block.anchorX(), -block.anchorY(), -block.anchorZ(), candidates);
            keep(field, block, found, ANY_IMAGE);
        }
    }

    private void begin(InstanceField field) {
        if (candidates.length < field.count()) {
            candidates = new int[field.count()];
            keptIds = new int[field.count()];
            keptLists = new int[field.count()];
        }
        kept = 0;
    }

    /**
     * Within half a period of the anchor lie parts of eight images of the field: along each axis, the one that the anchor
     * is in and the nearer of its two neighbours. Bits 0, 1 and 2 of {@code image} choose the neighbour in x, y and z.
     */
    private void cullImage(InstanceField field, FieldBlock block, View view, Culler culler, int image) {
        double x = corner(block.anchorX(), block.period(), image & 1);
        double y = corner(block.anchorY(), block.period(), image & 2);
        double z = corner(block.anchorZ(), block.period(), image & 4);
        float before = field.largestReach() + Math.ulp(4 * block.period());
        float after = block.period() + before;
        Box extent = new Box(
                (float) x - before,
                (float) y - before,
                (float) z - before,
                (float) x + after,
                (float) y + after,
                (float) z + after);
        if (view.frustum().mayIntersect(extent)) {
            keep(field, block, culler.cull(view.frustum(), x, y, z, candidates), image);
        }
    }

    private static double corner(double anchor, double period, int neighbour) {
        return neighbour == 0 ? -anchor : (anchor < period / 2 ? -period : period) - anchor;
    }

    /** Gives each candidate its list. From one image, it keeps those that are nearest there and have not faded away. */
    private void keep(InstanceField field, FieldBlock block, int found, int image) {
        Instances instances = field.instances;
        float gone = block.fadeEnd() * block.fadeEnd();
        for (int i = 0; i < found; i++) {
            int id = candidates[i];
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
            if (image == ANY_IMAGE || (image == nearest && distanceSquared < gone)) {
                int model = instances.model(id);
                keptIds[kept] = id;
                keptLists[kept++] = DrawPlan.list(
                        model, field.models.get(model).level(distanceSquared, instances.largestScale(id)));
            }
        }
    }

    /** A counting sort by list. Mapped memory is slow to write out of order, so it gets one copy at the end. */
    CpuLists sorted(Commands commands, CpuLists lists, boolean oneCallEach) {
        int[] starts = lists.starts;
        Arrays.fill(starts, 0);
        for (int i = 0; i < kept; i++) {
            starts[keptLists[i]]++;
        }
        for (int list = 1; list < starts.length; list++) {
            starts[list] += starts[list - 1];
        }
        for (int i = kept - 1; i >= 0; i--) {
            candidates[--starts[keptLists[i]]] = keptIds[i];
        }
        Slice ids = commands.scratch((long) Math.max(kept, 1) * Integer.BYTES);
        MemoryUtil.memCopy(candidates, ids.mapped(), 0, kept);
        return lists.of(ids, oneCallEach);
    }
}
