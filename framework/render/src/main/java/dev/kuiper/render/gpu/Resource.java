package dev.kuiper.render.gpu;

/** Something that holds Vulkan objects or native memory. Close it only when the GPU has finished with it. */
public interface Resource extends AutoCloseable {
    @Override
    void close();
}
