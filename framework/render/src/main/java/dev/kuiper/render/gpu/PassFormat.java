package dev.kuiper.render.gpu;

/**
 * What a pass draws into, which its pipelines must be built for.
 *
 * @param color the {@code VkFormat} of the colour attachment, or {@code VK_FORMAT_UNDEFINED} for none
 * @param depth the same for depth
 * @param samples the samples a pixel
 */
public record PassFormat(int color, int depth, int samples) {}
