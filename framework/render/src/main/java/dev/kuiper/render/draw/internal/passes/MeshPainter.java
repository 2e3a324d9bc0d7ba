package dev.kuiper.render.draw.internal.passes;

import static dev.kuiper.render.draw.internal.passes.MeshPipelines.ADRIFT;
import static dev.kuiper.render.draw.internal.passes.MeshPipelines.CUT_OUT;
import static dev.kuiper.render.draw.internal.passes.MeshPipelines.EXACT;
import static dev.kuiper.render.draw.internal.passes.MeshPipelines.ONE_COLOR;
import static dev.kuiper.render.draw.internal.passes.MeshPipelines.SHADOWED;
import static dev.kuiper.render.draw.internal.passes.MeshPipelines.TRANSLUCENT;

import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.IdLists;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.MaterialSets;
import dev.kuiper.render.draw.internal.resources.MeshArena;
import dev.kuiper.render.draw.internal.resources.PartBlock;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.model.Material;
import java.util.List;
import org.joml.Matrix4f;

/** Records the draws of a field's id lists: one multi-draw call for each group of its plan that has something in view. */
final class MeshPainter implements Resource {
    /** Up to this many groups are drawn a level at a time, and so from near to far. More are not worth the calls. */
    private static final int MOST_SORTED_GROUPS = 16;

    /** A field of so many instances is flushed now and then. See {@link Commands#flushDraws}. */
    private static final int FEWEST_TO_FLUSH = 256;

    private static final int CALLS_A_FLUSH = 4;

    /** A shadow is there or not, so a blended surface casts one where its alpha is at least this. */
    private static final float CASTS_SHADOW = 0.5f;

    private final MeshPipelines pipelines;
    private final boolean translucent;
    private final PartBlock block = new PartBlock();
    private final Matrix4f spare = new Matrix4f();

    /** A painter of what is opaque, or else of the translucent pixels of blended materials. */
    MeshPainter(Device device, Bindings bindings, PassFormat format, boolean translucent) {
        pipelines = new MeshPipelines(device, bindings, format);
        this.translucent = translucent;
    }

    /**
     * Records the draws, and returns how many calls there were.
     *
     * @param byLevel whether each level of detail gets a colour of its own, in place of the materials'
     */
    int paint(Commands commands, DescriptorSet view, DrawBatch batch, boolean shadowed, boolean byLevel) {
        IdLists lists = batch.lists();
        List<DrawPlan.Group> groups = batch.field().models.plan().groups;
        int fieldVariant = (shadowed ? SHADOWED : 0)
                | (batch.field().isExact() ? EXACT : 0)
                | (byLevel ? ONE_COLOR : 0)
                | (batch.field().hasCenteredSpheres() ? ADRIFT : 0)
                | (translucent ? TRANSLUCENT : 0);
        // The draws of one group are in that order as they are.
        int levelsACall = byLevel
                        || (!translucent
                                && groups.size() > 1
                                && groups.size() <= MOST_SORTED_GROUPS
                                && batch.field().count() > 1)
                ? 1
                : GpuModel.MOST_LEVELS;
        int calls = 0;
        Pipeline bound = null;
        MeshArena.Block boundBlock = null;
        DescriptorSet boundExtras = null;
        for (int level = 0; level < GpuModel.MOST_LEVELS; level += levelsACall) {
            for (int i = 0; i < groups.size(); i++) {
                DrawPlan.Group group = groups.get(i);
                int first = group.firstDraw(level);
                int end = group.firstDraw(level + levelsACall);
                float cutoff = cutoffOf(group.material, byLevel);
                if (cutoff > 1 || (translucent && !group.material.blended()) || !lists.hasAny(first, end)) {
                    continue;
                }
                Pipeline pipeline = pipelines.get(group, fieldVariant | (cutoff > 0 ? CUT_OUT : 0));
                if (bound == null) {
                    commands.bind(pipeline, Bindings.VIEW_SET, view);
                    commands.bind(pipeline, Bindings.FIELD_SET, batch.fieldSet());
                    commands.bindVertices(0, lists.ids());
                }
                if (pipeline != bound) {
                    bound = pipeline;
                    commands.bind(pipeline);
                }
                if (group.part.mesh().block != boundBlock) {
                    boundBlock = group.part.mesh().block;
                    boundBlock.bind(commands);
                }
                commands.bind(pipeline, Bindings.MATERIAL_SET, group.part.textures());
                if (group.part.extras() != boundExtras) {
                    boundExtras = group.part.extras();
                    commands.bind(pipeline, Bindings.EXTRAS_SET, boundExtras);
                }
                commands.push(
                        pipeline,
                        block.of(
                                group.pushedMatrix(spare),
                                byLevel ? DebugViews.ofLevel(level) : group.material,
                                cutoff));
                calls += lists.draw(commands, first, end);
                if (batch.field().count() >= FEWEST_TO_FLUSH && calls % CALLS_A_FLUSH == 0) {
                    commands.flushDraws();
                }
            }
        }
        return calls;
    }

    /** Whether a blended part of a batch may be in view. */
    static boolean hasTranslucent(DrawBatch batch) {
        DrawPlan plan = batch.field().models.plan();
        for (int i = 0; plan.blends() && i < plan.groups.size(); i++) {
            DrawPlan.Group group = plan.groups.get(i);
            if (group.material.blended()
                    && batch.lists().hasAny(group.firstDraw(0), group.firstDraw(GpuModel.MOST_LEVELS))) {
                return true;
            }
        }
        return false;
    }

    /** The alpha of texture and vertices below which this painter leaves a pixel out. Above 1, it leaves out all. */
    private float cutoffOf(Material material, boolean byLevel) {
        float least = !material.blended() || translucent || byLevel
                ? 0
                : pipelines.isDepthOnly() ? CASTS_SHADOW : MaterialSets.SOLID;
        return MaterialSets.beforeOpacity(Math.max(least, material.cutoff()), material);
    }

    @Override
    public void close() {
        pipelines.close();
    }
}
