package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;

import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.MeshArena;
import dev.kuiper.render.draw.internal.scene.DrawPlan;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Deformation;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Pbr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The pipelines that draw meshes into one kind of pass. Each is specialised for what its parts need, and built when first used. */
final class MeshPipelines implements Resource {
    // What tells one from another: first the specialization constants of shaders/part.glsl, in their order.
    static final int TEXTURED = 1;
    static final int NORMAL_MAPPED = 1 << 1;
    static final int CUT_OUT = 1 << 2;
    static final int GLOSSY = 1 << 3;
    static final int SHADOWED = 1 << 4;
    static final int EXACT = 1 << 5;
    static final int ONE_COLOR = 1 << 6;
    static final int ADRIFT = 1 << 7;
    static final int ANIMATED = 1 << 8;
    static final int SKINNED = 1 << 9;
    static final int MORPHED = 1 << 10;
    static final int RICH = 1 << 11;
    static final int SECOND_UVS = 1 << 12;
    static final int METAL_ROUGH = 1 << 13;
    static final int METAL_ROUGH_MAPPED = 1 << 14;
    static final int TANGENT_MAPPED = 1 << 15;
    static final int OCCLUSION_MAPPED = 1 << 16;
    static final int GLOW_MAPPED = 1 << 17;
    static final int UNLIT = 1 << 18;
    static final int TRANSLUCENT = 1 << 19;
    private static final int CONSTANTS = 20;
    private static final int TWO_SIDED = 1 << CONSTANTS;
    private static final int MIRRORED = 2 << CONSTANTS;

    /** All that matters to a pass of depth alone. */
    private static final int SHAPE = CUT_OUT | EXACT | ADRIFT | ANIMATED | SKINNED | MORPHED | TWO_SIDED | MIRRORED;

    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final PassFormat format;

    /** There are a few, and a map would box a key for every draw. */
    private final List<Built> built = new ArrayList<>();

    private record Built(int variant, Pipeline pipeline) {}

    MeshPipelines(Device device, Bindings bindings, PassFormat format) {
        this.device = device;
        this.bindings = bindings;
        this.format = format;
    }

    boolean isDepthOnly() {
        return format.color() == VK_FORMAT_UNDEFINED;
    }

    /** The pipeline of a group, with the bits that depend on its field and on the pass. */
    Pipeline get(DrawPlan.Group group, int given) {
        int variant = given
                | shapeOf(group)
                | ((given & ONE_COLOR) == 0 ? richnessOf(group) : 0)
                | plainBitsOf(group.material);
        variant &= isDepthOnly() ? SHAPE : variant;
        for (int i = 0; i < built.size(); i++) {
            if (built.get(i).variant() == variant) {
                return built.get(i).pipeline();
            }
        }
        Pipeline pipeline = scope.own(build(variant));
        built.add(new Built(variant, pipeline));
        return pipeline;
    }

    private static int shapeOf(DrawPlan.Group group) {
        Deformation bending = group.isAnimated() ? group.part.source().mesh().deformation() : null;
        return (group.isAnimated() ? ANIMATED : 0)
                | (bending != null && bending.skin() != null ? SKINNED : 0)
                | (bending != null && !bending.morphs().isEmpty() ? MORPHED : 0)
                | (group.material.twoSided() ? TWO_SIDED : 0)
                | (group.isMirrored() ? MIRRORED : 0);
    }

    private static int plainBitsOf(Material material) {
        return (material.texture() != null ? TEXTURED : 0)
                | (material.objectNormals() != null ? NORMAL_MAPPED : 0)
                | (material.specular() > 0 && material.pbr() == null ? GLOSSY : 0);
    }

    private static int richnessOf(DrawPlan.Group group) {
        Material material = group.material;
        Pbr pbr = material.pbr();
        int bits = (material.glowMap() != null ? GLOW_MAPPED : 0) | (material.unlit() ? UNLIT : 0);
        if (pbr != null) {
            bits |= METAL_ROUGH
                    | (pbr.metalRoughMap() != null ? METAL_ROUGH_MAPPED : 0)
                    | (pbr.normalMap() != null && material.objectNormals() == null ? TANGENT_MAPPED : 0)
                    | (pbr.occlusionMap() != null ? OCCLUSION_MAPPED : 0);
        }
        return bits == 0 && !material.blended() ? 0 : bits | RICH | (group.part.secondUvs() ? SECOND_UVS : 0);
    }

    private Pipeline build(int variant) {
        String[] shaders = !isDepthOnly()
                ? new String[] {"mesh.vert", (variant & RICH) != 0 ? "material.frag" : "mesh.frag"}
                : (variant & CUT_OUT) != 0 ? new String[] {"shadow.vert", "shadow.frag"} : new String[] {"shadow.vert"};
        PipelineBuilder builder = new PipelineBuilder(device, shaders)
                .into(format)
                .sets(bindings.view, bindings.field, bindings.material, bindings.extras)
                .constants(IntStream.range(0, CONSTANTS)
                        .map(bit -> variant >> bit & 1)
                        .toArray())
                .cull((variant & TWO_SIDED) != 0 ? VK_CULL_MODE_NONE : VK_CULL_MODE_BACK_BIT)
                .mirrored((variant & MIRRORED) != 0)
                .instances(Integer.BYTES)
                .attribute(VK_FORMAT_R32_UINT, 0);
        if ((variant & TRANSLUCENT) != 0) {
            builder.keepDepth().add();
        }
        return (isDepthOnly() ? MeshArena.describeShadowVertices(builder) : MeshArena.describeVertices(builder))
                .build();
    }

    @Override
    public void close() {
        scope.close();
    }
}
