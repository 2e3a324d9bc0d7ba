package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_LOD_CLAMP_NONE;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_SAMPLER;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_MIPMAP_MODE_NEAREST;
import static org.lwjgl.vulkan.VK10.vkCreateSampler;
import static org.lwjgl.vulkan.VK10.vkDestroySampler;

import java.nio.LongBuffer;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkSamplerCreateInfo;

/** The way that a shader filters an image. */
public final class Sampler implements Resource {
    private final Device device;
    private final long handle;

    /** A sampler that {@code describe} sets up, starting from nearest filtering and repeating coordinates. */
    public Sampler(Device device, String name, Consumer<VkSamplerCreateInfo> describe) {
        this.device = device;
        try (MemoryStack stack = stackPush()) {
            VkSamplerCreateInfo info =
                    VkSamplerCreateInfo.calloc(stack).sType$Default().maxLod(VK_LOD_CLAMP_NONE);
            describe.accept(info);
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateSampler(device.handle(), info, null, out), "vkCreateSampler");
            handle = device.name(VK_OBJECT_TYPE_SAMPLER, out.get(0), name);
        }
    }

    /** Repeating and mipmapped. On a GPU it is trilinear and anisotropic; a software driver is far too slow at both. */
    public static Sampler forTextures(Device device) {
        return forTextures(device, info -> {});
    }

    /** The same, with whatever {@code change} sets besides. */
    public static Sampler forTextures(Device device, Consumer<VkSamplerCreateInfo> change) {
        Adapter adapter = device.adapter();
        boolean hardware = !adapter.isSoftware();
        return new Sampler(
                device,
                "textures",
                info -> change.accept(info.magFilter(VK_FILTER_LINEAR)
                        .minFilter(VK_FILTER_LINEAR)
                        .mipmapMode(hardware ? VK_SAMPLER_MIPMAP_MODE_LINEAR : VK_SAMPLER_MIPMAP_MODE_NEAREST)
                        .anisotropyEnable(hardware && adapter.features().samplerAnisotropy())
                        .maxAnisotropy(Math.min(16, adapter.limits().maxSamplerAnisotropy()))));
    }

    /** The raw {@code VkSampler}. */
    public long handle() {
        return handle;
    }

    @Override
    public void close() {
        vkDestroySampler(device.handle(), handle, null);
    }
}
