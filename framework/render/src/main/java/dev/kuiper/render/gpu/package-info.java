/**
 * Vulkan objects: the instance and device, buffers, images, pipelines, the swapchain and command recording. Each is a
 * {@link dev.kuiper.render.gpu.Resource} with a debug name and a raw handle. Nothing here knows about scenes, and
 * nothing is thread-safe.
 */
@NullMarked
package dev.kuiper.render.gpu;

import org.jspecify.annotations.NullMarked;
