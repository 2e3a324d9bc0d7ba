package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.IdLists;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.GpuMesh;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.PartBlock;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Material;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/** Records the draws of a field's id lists: for each model in view, each part, at each level. */
final class MeshPainter implements Resource {
    // What tells one mesh pipeline from another. The first five are the shaders' specialization constants.
    private static final int TEXTURED = 1;
    private static final int NORMAL_MAPPED = 2;
    private static final int CUT_OUT = 4;
    private static final int GLOSSY = 8;
    private static final int SHADOWED = 16;
    private static final int TWO_SIDED = 32;
    private static final int MIRRORED = 64;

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

    /** Records the draws, and returns how many there were. */
    int paint(Commands commands, DescriptorSet view, DrawBatch batch, boolean shadowed) {
        InstanceField field = batch.field();
        IdLists lists = batch.lists();
        int calls = 0;
        Pipeline bound = null;
        for (int model = 0; model < field.models.length; model++) {
            if (!lists.has(model)) {
                continue;
            }
            FieldModel fieldModel = field.models[model];
            for (int index = 0; index < fieldModel.gpu.parts.size(); index++) {
                GpuModel.Part part = fieldModel.gpu.parts.get(index);
                Matrix4fc matrix = fieldModel.pose.matrix(part.source().node());
                Pipeline pipeline = pipeline(part.source().material(), matrix.determinant3x3() < 0, shadowed);
                if (bound == null) {
                    commands.bind(pipeline, Bindings.VIEW_SET, view);
                    commands.bind(pipeline, Bindings.FIELD_SET, batch.fieldSet());
                    commands.bindVertices(0, lists.ids());
                }
                if (pipeline != bound) {
                    commands.bind(pipeline);
                    bound = pipeline;
                }
                commands.bind(pipeline, Bindings.MATERIAL_SET, part.textures());
                commands.push(pipeline, block.of(matrix, part.source().material()));
                part.mesh().bind(commands);
                for (int level = 0; level < fieldModel.gpu.levels(); level++) {
                    // A tiny part may have no triangles left at a coarse level.
                    calls += fieldModel.gpu.indexCount(part, level) == 0 ? 0 : lists.draw(commands, model, level, part);
                }
            }
        }
        return calls;
    }

    private Pipeline pipeline(Material material, boolean mirrored, boolean shadowed) {
        int variant = (material.texture() != null ? TEXTURED : 0)
                | (material.objectNormals() != null ? NORMAL_MAPPED : 0)
                | (material.cutoff() > 0 ? CUT_OUT : 0)
                | (material.specular() > 0 ? GLOSSY : 0)
                | (material.twoSided() ? TWO_SIDED : 0)
                | (shadowed ? SHADOWED : 0)
                | (mirrored ? MIRRORED : 0);
        variant &= isDepthOnly() ? CUT_OUT | TWO_SIDED | MIRRORED : variant;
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
        String shaders = isDepthOnly() ? "shadow" : "mesh";
        PipelineBuilder builder = new PipelineBuilder(device, shaders + ".vert", shaders + ".frag")
                .into(format)
                .sets(bindings.view, bindings.field, bindings.material)
                .constants(
                        flag(variant, TEXTURED),
                        flag(variant, NORMAL_MAPPED),
                        flag(variant, CUT_OUT),
                        flag(variant, GLOSSY),
                        flag(variant, SHADOWED))
                .cull((variant & TWO_SIDED) != 0 ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT)
                .mirrored((variant & MIRRORED) != 0)
                .instances(Integer.BYTES)
                .attribute(VK_FORMAT_R32_UINT, 0);
        return (isDepthOnly() ? GpuMesh.describeShadowVertices(builder) : GpuMesh.describeVertices(builder)).build();
    }

    private static int flag(int variant, int bit) {
        return Integer.signum(variant & bit);
    }

    @Override
    public void close() {
        scope.close();
    }
}
