package dev.kuiper.render.gpu;

import static dev.kuiper.render.gpu.VulkanException.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_OBJECT_TYPE_QUERY_POOL;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_WAIT_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_TYPE_TIMESTAMP;
import static org.lwjgl.vulkan.VK10.vkCmdResetQueryPool;
import static org.lwjgl.vulkan.VK10.vkCmdWriteTimestamp;
import static org.lwjgl.vulkan.VK10.vkCreateQueryPool;
import static org.lwjgl.vulkan.VK10.vkDestroyQueryPool;
import static org.lwjgl.vulkan.VK10.vkGetQueryPoolResults;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkQueryPoolCreateInfo;

/** Times the passes of one command buffer with timestamp queries. */
final class GpuTimer implements Resource {
    private static final int MOST_LAPS = 127;

    /** Further queries, which nobody reads. */
    private static final int MOST_FLUSHES = 128;

    private final Device device;
    private final long pool;
    private final long validBits;
    private final List<String> passes = new ArrayList<>();
    private final long[] ticks = new long[MOST_LAPS + 1];
    private int flushes;

    GpuTimer(Device device, String name) {
        this.device = device;
        int bits = device.adapter().timestampBits(device.queueFamily());
        validBits = bits == 64 ? -1 : (1L << bits) - 1;
        try (MemoryStack stack = stackPush()) {
            var info = VkQueryPoolCreateInfo.calloc(stack)
                    .sType$Default()
                    .queryType(VK_QUERY_TYPE_TIMESTAMP)
                    .queryCount(ticks.length + MOST_FLUSHES);
            LongBuffer out = stack.mallocLong(1);
            check(vkCreateQueryPool(device.handle(), info, null, out), "vkCreateQueryPool");
            pool = device.name(VK_OBJECT_TYPE_QUERY_POOL, out.get(0), name);
        }
    }

    void start(VkCommandBuffer commands) {
        passes.clear();
        flushes = 0;
        if (validBits != 0) {
            vkCmdResetQueryPool(commands, pool, 0, ticks.length + MOST_FLUSHES);
            // Like the laps, this waits for earlier work, so that the frame before is not counted twice.
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, 0);
        }
    }

    void lap(VkCommandBuffer commands, String pass) {
        if (validBits != 0 && !isFull()) {
            passes.add(pass);
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, passes.size());
        }
    }

    /** Writes a timestamp for its side effect: lavapipe hands the triangles that it has binned to its rasterizer threads. */
    void flush(VkCommandBuffer commands) {
        if (validBits != 0 && flushes < MOST_FLUSHES) {
            vkCmdWriteTimestamp(commands, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, pool, ticks.length + flushes++);
        }
    }

    boolean isFull() {
        return passes.size() == MOST_LAPS;
    }

    long handle() {
        return pool;
    }

    /** The milliseconds of each pass, in the order that they end. The commands must have finished. */
    Map<String, Double> read() {
        Map<String, Double> millis = new LinkedHashMap<>();
        if (!passes.isEmpty()) {
            int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT;
            check(
                    vkGetQueryPoolResults(device.handle(), pool, 0, passes.size() + 1, ticks, Long.BYTES, flags),
                    "vkGetQueryPoolResults");
            double millisPerTick = device.adapter().timestampPeriod() / 1e6;
            for (int i = 0; i < passes.size(); i++) {
                double lap = elapsed(ticks[i], ticks[i + 1], validBits) * millisPerTick;
                Double earlier = millis.remove(passes.get(i));
                millis.put(passes.get(i), earlier == null ? lap : earlier + lap);
            }
        }
        return millis;
    }

    /** The counter may wrap within its valid bits. A step backwards, which overlapping work can cause, is no time. */
    static long elapsed(long start, long end, long validBits) {
        long ticks = (end - start) & validBits;
        return ticks < 0 || ticks > validBits >>> 1 ? 0 : ticks;
    }

    @Override
    public void close() {
        vkDestroyQueryPool(device.handle(), pool, null);
    }
}
