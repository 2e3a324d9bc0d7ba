package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_PIPELINE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_INSTANCE;
import static org.lwjgl.vulkan.VK10.VK_VERTEX_INPUT_RATE_VERTEX;
import static org.lwjgl.vulkan.VK10.vkCreateComputePipelines;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkComputePipelineCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDeviceMeshShaderFeaturesEXT;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;

/**
 * Describes a pipeline, starting from the usual choices: opaque triangles that are anticlockwise from the front, back
 * faces culled, reversed depth tested and written, and a viewport that is set while recording.
 */
public final class PipelineBuilder {
    private final Device device;
    private final List<String> shaders;
    private final List<DescriptorLayout> sets = new ArrayList<>();
    private final GraphicsState state = new GraphicsState();
    private int[] constants = {};
    private boolean built;

    /**
     * A pipeline of the named shaders: one compute shader; or a vertex shader, or a mesh shader with or without a task
     * shader, and then perhaps a fragment shader. Task and mesh shaders need their {@link Capability}.
     */
    public PipelineBuilder(Device device, String... shaders) {
        this.device = device;
        this.shaders = List.of(shaders);
    }

    /** The attachments that it draws into. */
    public PipelineBuilder into(PassFormat format) {
        state.format = format;
        return this;
    }

    /** Adds the layouts of the next descriptor sets. */
    public PipelineBuilder sets(DescriptorLayout... layouts) {
        sets.addAll(List.of(layouts));
        return this;
    }

    /** Sets the specialization constants, from id 0 up. A {@code bool} is 0 or 1. */
    public PipelineBuilder constants(int... values) {
        constants = values.clone();
        return this;
    }

    /** Adds the next vertex buffer binding, with {@code stride} bytes for each vertex. */
    public PipelineBuilder vertices(int stride) {
        state.bindings.add(new GraphicsState.Binding(stride, VK_VERTEX_INPUT_RATE_VERTEX));
        return this;
    }

    /** Adds the next vertex buffer binding, with {@code stride} bytes for each instance. */
    public PipelineBuilder instances(int stride) {
        state.bindings.add(new GraphicsState.Binding(stride, VK_VERTEX_INPUT_RATE_INSTANCE));
        return this;
    }

    /** Adds the next attribute location, read from the binding added last, as a {@code VkFormat} at a byte offset. */
    public PipelineBuilder attribute(int format, int offset) {
        state.attributes.add(new GraphicsState.Attribute(state.bindings.size() - 1, format, offset));
        return this;
    }

    /** Sets the {@code VkPrimitiveTopology}. */
    public PipelineBuilder topology(int topology) {
        state.topology = topology;
        return this;
    }

    /** Sets the {@code VkCullModeFlags}. */
    public PipelineBuilder cull(int cullMode) {
        state.cullMode = cullMode;
        return this;
    }

    /** Makes clockwise triangles the front ones, for geometry that is mirrored. */
    public PipelineBuilder mirrored(boolean mirrored) {
        state.frontFace = mirrored ? VK_FRONT_FACE_CLOCKWISE : VK_FRONT_FACE_COUNTER_CLOCKWISE;
        return this;
    }

    /** Tests depth but does not write it. */
    public PipelineBuilder keepDepth() {
        state.writeDepth = false;
        return this;
    }

    /** Blends over what is there. The shader's colour must be premultiplied by its alpha, so alpha 0 adds light. */
    public PipelineBuilder blend() {
        state.blend = true;
        return this;
    }

    /** Adds the shader's colour and alpha to what is there. */
    public PipelineBuilder add() {
        state.blend = true;
        state.keptOfTarget = VK_BLEND_FACTOR_ONE;
        return this;
    }

    /** Compiles the shaders and creates the pipeline, which keeps this builder to rebuild itself. Call it once. */
    public Pipeline build() {
        if (built) {
            throw new IllegalStateException("this builder has made its pipeline");
        }
        for (String shader : shaders) {
            String feature =
                    switch (ShaderStage.of(shader)) {
                        case TASK -> "taskShader";
                        case MESH -> "meshShader";
                        default -> null;
                    };
            if (feature != null
                    && !device.has(
                            Capability.NONE.withFeatures(VkPhysicalDeviceMeshShaderFeaturesEXT.class, feature))) {
                throw new IllegalStateException(
                        shader + " needs a device with VK_EXT_mesh_shader and " + feature + " turned on");
            }
        }
        built = true;
        return new Pipeline(device, this, sets);
    }

    String name() {
        return String.join(" + ", shaders);
    }

    boolean isCompute() {
        return shaders.get(0).endsWith(".comp");
    }

    long create(long layout) {
        try (MemoryStack stack = stackPush();
                Scope modules = new Scope()) {
            var stages = VkPipelineShaderStageCreateInfo.calloc(shaders.size(), stack);
            for (int i = 0; i < shaders.size(); i++) {
                String shader = shaders.get(i);
                long module = createModule(stack, shader);
                modules.own(() -> vkDestroyShaderModule(device.handle(), module, null));

                stages.get(i)
                        .sType$Default()
                        .stage(ShaderStage.of(shader).flag)
                        .module(module)
                        .pName(stack.UTF8("main"))
                        .pSpecializationInfo(constants.length == 0 ? null : specialization(stack));
            }
            LongBuffer out = stack.mallocLong(1);
            if (isCompute()) {
                var info = VkComputePipelineCreateInfo.calloc(1, stack)
                        .sType$Default()
                        .stage(stages.get(0))
                        .layout(layout);
                check(
                        vkCreateComputePipelines(device.handle(), VK_NULL_HANDLE, info, null, out),
                        "vkCreateComputePipelines");
            } else {
                var info = state.describe(stack).pStages(stages).layout(layout);
                check(
                        vkCreateGraphicsPipelines(device.handle(), VK_NULL_HANDLE, info, null, out),
                        "vkCreateGraphicsPipelines");
            }
            return device.name(VK_OBJECT_TYPE_PIPELINE, out.get(0), name());
        }
    }

    private long createModule(MemoryStack stack, String shader) {
        byte[] spirv = device.shaders().compile(shader);
        ByteBuffer code = memAlloc(spirv.length).put(spirv).flip();
        try {
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code);
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateShaderModule(device.handle(), info, null, out), "vkCreateShaderModule");
            return out.get(0);
        } finally {
            memFree(code);
        }
    }

    private VkSpecializationInfo specialization(MemoryStack stack) {
        var entries = VkSpecializationMapEntry.calloc(constants.length, stack);
        ByteBuffer data = stack.malloc(constants.length * Integer.BYTES);
        for (int id = 0; id < constants.length; id++) {
            entries.get(id).set(id, data.position(), Integer.BYTES);
            data.putInt(constants[id]);
        }
        return VkSpecializationInfo.calloc(stack).pMapEntries(entries).pData(data.flip());
    }
}
