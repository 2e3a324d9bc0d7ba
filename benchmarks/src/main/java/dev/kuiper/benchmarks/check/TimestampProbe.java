package dev.kuiper.benchmarks.check;

import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_64_BIT;
import static org.lwjgl.vulkan.VK10.VK_QUERY_RESULT_WAIT_BIT;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceQueueFamilyProperties;
import static org.lwjgl.vulkan.VK10.vkGetQueryPoolResults;

import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.render.gpu.VulkanException;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.LongStream;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** Times copies between buffers with the GPU's timestamps and with the wall clock. */
final class TimestampProbe {
    private static final long BUFFER_BYTES = 16 << 20;
    private static final int LAPS = 8;

    /** Work of this length makes the time to submit it and to hear of its end small. */
    private static final double ENOUGH_MILLIS = 100;

    private static final int MOST_COPIES_A_LAP = 2048;

    /** Other programs can only add to the wall clock's time, so the best of a few attempts counts. */
    private static final int ATTEMPTS = 5;

    private TimestampProbe() {}

    /**
     * One submission.
     *
     * @param bits of the queue's timestamps; 0 if it has none
     * @param ticks as the driver gave them, before the first lap and after each
     * @param gpuMs what Kuiper makes of them
     */
    record Reading(int bits, List<Long> ticks, double gpuMs, double wallMs) {}

    static Reading read(Device device) {
        int bits = timestampBits(device);
        if (bits == 0) {
            return new Reading(0, List.of(), 0, 0);
        }
        try (Buffer from = new Buffer(device, "timed source", BUFFER_BYTES, 0, Buffer.Memory.DEVICE);
                Buffer to = new Buffer(device, "timed target", BUFFER_BYTES, 0, Buffer.Memory.DEVICE);
                FrameSlot slot = new FrameSlot(device, "timed copies")) {
            IntFunction<Reading> attempt = copies -> {
                record(slot.begin(), from, to, copies);
                long start = System.nanoTime();
                slot.submit();
                slot.await();
                double wallMs = (System.nanoTime() - start) / 1e6;
                double gpuMs = slot.passMillis().values().stream()
                        .mapToDouble(lap -> lap)
                        .sum();
                return new Reading(bits, ticks(device, slot), gpuMs, wallMs);
            };
            // The first submission may page the buffers in.
            Reading unused = attempt.apply(1);
            int copies = 1;
            while (copies < MOST_COPIES_A_LAP && attempt.apply(copies).wallMs() < ENOUGH_MILLIS) {
                copies *= 2;
            }
            return Collections.nCopies(ATTEMPTS, copies).stream()
                    .map(attempt::apply)
                    .max(Comparator.comparingDouble(reading -> reading.gpuMs() / reading.wallMs()))
                    .orElseThrow();
        }
    }

    private static void record(Commands commands, Buffer from, Buffer to, int copies) {
        for (int lap = 0; lap < LAPS; lap++) {
            for (int copy = 0; copy < copies; copy++) {
                commands.barrier(Use.TRANSFER_WRITE, Use.TRANSFER_WRITE);
                commands.copy(from.whole(), to.whole());
            }
            commands.lap("lap " + lap);
        }
    }

    /** The frame's timer takes a step backwards for no time, so the order shows only in the raw values. */
    private static List<Long> ticks(Device device, FrameSlot slot) {
        long[] ticks = new long[LAPS + 1];
        int flags = VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT;
        VulkanException.check(
                vkGetQueryPoolResults(device.handle(), slot.queryPool(), 0, ticks.length, ticks, Long.BYTES, flags),
                "vkGetQueryPoolResults");
        return LongStream.of(ticks).boxed().toList();
    }

    private static int timestampBits(Device device) {
        int[] count = {device.queueFamily() + 1};
        VkQueueFamilyProperties.Buffer families = VkQueueFamilyProperties.create(count[0]);
        vkGetPhysicalDeviceQueueFamilyProperties(device.adapter().handle(), count, families);
        return families.get(device.queueFamily()).timestampValidBits();
    }
}
