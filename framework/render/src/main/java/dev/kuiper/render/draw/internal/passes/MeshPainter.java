package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.IdLists;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.MeshArena;
import dev.kuiper.render.draw.internal.resources.PartBlock;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Material;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Records the draws of a field's id lists: one multi-draw call for each group of its plan that has something in view. */
final class MeshPainter implements Resource {
    // What tells one mesh pipeline from another. The first eight are the shaders' specialization constants.
    private static final int TEXTURED = 1;
    private static final int NORMAL_MAPPED = 2;
    private static final int CUT_OUT = 4;
    private static final int GLOSSY = 8;
    private static final int SHADOWED = 16;
    private static final int EXACT = 32;
    private static final int ONE_COLOR = 64;
    private static final int ADRIFT = 128;
    private static final int TWO_SIDED = 256;
    private static final int MIRRORED = 512;

    /** Up to this many groups are drawn a level at a time, and so from near to far. More are not worth the calls. */
    private static final int MOST_SORTED_GROUPS = 16;

    /** A field of so many instances is flushed now and then. See {@link Commands#flushDraws}. */
    static final int FEWEST_TO_FLUSH = 256;

    static final int CALLS_A_FLUSH = 4;

    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final PassFormat format;
    private final @Nullable Pipeline[] pipelines = new Pipeline[2 * MIRRORED];
    private final PartBlock block = new PartBlock();

    MeshPainter(Device device, Bindings bindings, PassFormat format) {
        this.device = device;
        this.bindings = bindings;
        this.format = format;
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
                | (batch.field().hasCenteredSpheres() ? ADRIFT : 0);
        // The draws of one group are in that order as they are.
        int levelsACall = byLevel
                        || (groups.size() > 1
                                && groups.size() <= MOST_SORTED_GROUPS
                                && batch.field().count() > 1)
                ? 1
                : GpuModel.MOST_LEVELS;
        int calls = 0;
        Pipeline bound = null;
        MeshArena.Block boundBlock = null;
        for (int level = 0; level < GpuModel.MOST_LEVELS; level += levelsACall) {
            for (int i = 0; i < groups.size(); i++) {
                DrawPlan.Group group = groups.get(i);
                int first = group.firstDraw(level);
                int end = group.firstDraw(level + levelsACall);
                if (!lists.hasAny(first, end)) {
                    continue;
                }
                Pipeline pipeline = pipeline(group, fieldVariant);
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
                commands.push(
                        pipeline,
                        block.of(group.matrix(), byLevel ? DebugViews.ofLevel(level, group.material) : group.material));
                calls += lists.draw(commands, first, end);
                if (batch.field().count() >= FEWEST_TO_FLUSH && calls % CALLS_A_FLUSH == 0) {
                    commands.flushDraws();
                }
            }
        }
        return calls;
    }

    private Pipeline pipeline(DrawPlan.Group group, int fieldVariant) {
        Material material = group.material;
        int variant = (material.texture() != null ? TEXTURED : 0)
                | (material.objectNormals() != null ? NORMAL_MAPPED : 0)
                | (material.cutoff() > 0 ? CUT_OUT : 0)
                | (material.specular() > 0 ? GLOSSY : 0)
                | (material.twoSided() ? TWO_SIDED : 0)
                | (group.isMirrored() ? MIRRORED : 0)
                | fieldVariant;
        variant &= isDepthOnly() ? CUT_OUT | EXACT | ADRIFT | TWO_SIDED | MIRRORED : variant;
        Pipeline pipeline = pipelines[variant];
        if (pipeline == null) {
            pipeline = scope.own(build(variant));
            pipelines[variant] = pipeline;
        }
        return pipeline;
    }

    private boolean isDepthOnly() {
        return format.color() == VK_FORMAT_UNDEFINED;
    }

    private Pipeline build(int variant) {
        String[] shaders = !isDepthOnly()
                ? new String[] {"mesh.vert", "mesh.frag"}
                : (variant & CUT_OUT) != 0 ? new String[] {"shadow.vert", "shadow.frag"} : new String[] {"shadow.vert"};
        PipelineBuilder builder = new PipelineBuilder(device, shaders)
                .into(format)
                .sets(bindings.view, bindings.field, bindings.material)
                .constants(
                        flag(variant, TEXTURED),
                        flag(variant, NORMAL_MAPPED),
                        flag(variant, CUT_OUT),
                        flag(variant, GLOSSY),
                        flag(variant, SHADOWED),
                        flag(variant, EXACT),
                        flag(variant, ONE_COLOR),
                        flag(variant, ADRIFT))
                .cull((variant & TWO_SIDED) != 0 ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT)
                .mirrored((variant & MIRRORED) != 0)
                .instances(Integer.BYTES)
                .attribute(VK_FORMAT_R32_UINT, 0);
        return (isDepthOnly() ? MeshArena.describeShadowVertices(builder) : MeshArena.describeVertices(builder))
                .build();
    }

    private static int flag(int variant, int bit) {
        return Integer.signum(variant & bit);
    }

    @Override
    public void close() {
        scope.close();
    }
}
