package dev.kuiper.render.app.internal.loop;

/**
 * When a frame passed each point on the CPU, by {@link System#nanoTime()}.
 *
 * @param start the end of the frame before
 * @param slotFree the GPU had finished with the frame's slot
 * @param acquired there was an image to draw into
 * @param stepped the simulation had caught up
 * @param described the sample had said what to draw
 * @param cullStart culling began, as a part of recording
 * @param recorded the command buffer was complete
 * @param submitted the driver had taken it, and presented it
 */
public record FrameStages(
        long start,
        long slotFree,
        long acquired,
        long stepped,
        long described,
        long cullStart,
        long recorded,
        long submitted) {}
