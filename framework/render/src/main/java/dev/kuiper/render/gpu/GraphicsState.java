package dev.kuiper.render.gpu;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_FRONT_FACE_COUNTER_CLOCKWISE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** The fixed-function state of a graphics pipeline, and its spelling as Vulkan's structs. */
final class GraphicsState {
    record Binding(int stride, int rate) {}

    record Attribute(int binding, int format, int offset) {}

    final List<Binding> bindings = new ArrayList<>();
    final List<Attribute> attributes = new ArrayList<>();

    @Nullable
    PassFormat format;

    int topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
    int cullMode = VK_CULL_MODE_BACK_BIT;
    int frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE;
    boolean writeDepth = true;
    boolean blend;
    int keptOfTarget = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;

    /** Everything but the stages and the layout. */
    VkGraphicsPipelineCreateInfo.Buffer describe(MemoryStack stack) {
        PassFormat pass = requireNonNull(format, "a graphics pipeline needs into(format)");
        boolean hasColor = pass.color() != VK_FORMAT_UNDEFINED;
        boolean hasDepth = pass.depth() != VK_FORMAT_UNDEFINED;
        return VkGraphicsPipelineCreateInfo.calloc(1, stack)
                .sType$Default()
                // Dynamic rendering: the formats stand in for a VkRenderPass.
                .pNext(VkPipelineRenderingCreateInfo.calloc(stack)
                        .sType$Default()
                        .pColorAttachmentFormats(hasColor ? stack.ints(pass.color()) : null)
                        .depthAttachmentFormat(pass.depth()))
                .pVertexInputState(vertexInput(stack))
                .pInputAssemblyState(VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .topology(topology))
                .pViewportState(VkPipelineViewportStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .viewportCount(1)
                        .scissorCount(1))
                .pRasterizationState(VkPipelineRasterizationStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .cullMode(cullMode)
                        .frontFace(frontFace)
                        .lineWidth(1))
                .pMultisampleState(VkPipelineMultisampleStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .rasterizationSamples(pass.samples()))
                .pDepthStencilState(VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .depthTestEnable(hasDepth)
                        .depthWriteEnable(hasDepth && writeDepth)
                        // Depth is reversed: 1 is near and 0 is far.
                        .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL))
                .pColorBlendState(VkPipelineColorBlendStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pAttachments(hasColor ? blending(stack) : null))
                .pDynamicState(VkPipelineDynamicStateCreateInfo.calloc(stack)
                        .sType$Default()
                        .pDynamicStates(stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    }

    private VkPipelineVertexInputStateCreateInfo vertexInput(MemoryStack stack) {
        var buffers = VkVertexInputBindingDescription.calloc(bindings.size(), stack);
        for (int i = 0; i < bindings.size(); i++) {
            buffers.get(i).set(i, bindings.get(i).stride(), bindings.get(i).rate());
        }
        var locations = VkVertexInputAttributeDescription.calloc(attributes.size(), stack);
        for (int i = 0; i < attributes.size(); i++) {
            Attribute attribute = attributes.get(i);
            locations.get(i).set(i, attribute.binding(), attribute.format(), attribute.offset());
        }
        return VkPipelineVertexInputStateCreateInfo.calloc(stack)
                .sType$Default()
                .pVertexBindingDescriptions(buffers)
                .pVertexAttributeDescriptions(locations);
    }

    private VkPipelineColorBlendAttachmentState.Buffer blending(MemoryStack stack) {
        return VkPipelineColorBlendAttachmentState.calloc(1, stack)
                .colorWriteMask(VK_COLOR_COMPONENT_R_BIT
                        | VK_COLOR_COMPONENT_G_BIT
                        | VK_COLOR_COMPONENT_B_BIT
                        | VK_COLOR_COMPONENT_A_BIT)
                .blendEnable(blend)
                .srcColorBlendFactor(VK_BLEND_FACTOR_ONE)
                .dstColorBlendFactor(keptOfTarget)
                .srcAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
                .dstAlphaBlendFactor(keptOfTarget);
    }
}
