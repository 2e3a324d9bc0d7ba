package dev.kuiper.render.gpu;

/** The buffers and images that a shader sees. Fill it before it is bound, and leave it alone after. */
public final class DescriptorSet {
    private final DescriptorWriter writer;
    private final DescriptorLayout layout;
    private final long handle;

    DescriptorSet(DescriptorWriter writer, DescriptorLayout layout, long handle) {
        this.writer = writer;
        this.layout = layout;
        this.handle = handle;
    }

    /** Puts a uniform or storage buffer at a binding. */
    public DescriptorSet with(int binding, Slice slice) {
        writer.write(handle, binding, layout.type(binding), slice);
        return this;
    }

    /** Puts a texture at a binding. The image must be in {@link Use#READ} when it is sampled. */
    public DescriptorSet with(int binding, Image image, Sampler sampler) {
        return with(binding, image.view(), Use.READ, sampler.handle());
    }

    /** Puts a raw image view at a binding, with a raw sampler or, for a storage image, {@code VK_NULL_HANDLE}. */
    public DescriptorSet with(int binding, long view, Use use, long sampler) {
        writer.write(handle, binding, layout.type(binding), view, use.layout, sampler);
        return this;
    }

    /** The raw {@code VkDescriptorSet}. */
    public long handle() {
        return handle;
    }
}
