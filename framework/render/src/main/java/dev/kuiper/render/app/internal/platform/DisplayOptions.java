package dev.kuiper.render.app.internal.platform;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Capability;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkPhysicalDeviceLimits;

/**
 * What to render with and into.
 *
 * @param samples a pixel, or null for the device's default
 * @param vsync null for the command's default
 * @param device an index or part of a name, or null for the best
 * @param required what the first sample cannot run without
 * @param optional what else to turn on where the device has it
 */
public record DisplayOptions(
        int width,
        int height,
        @Nullable Integer samples,
        @Nullable Boolean vsync,
        boolean fullscreen,
        @Nullable String device,
        boolean validate,
        List<Capability> required,
        List<Capability> optional) {
    /** The samples a pixel to use on an adapter. */
    int samplesOn(Adapter adapter) {
        int supported = adapter.limits().framebufferColorSampleCounts()
                & adapter.limits().framebufferDepthSampleCounts();
        if (samples == null) {
            // Every device supports 4.
            return adapter.isSoftware() ? 1 : 4;
        }
        if ((supported & samples) == 0) {
            List<String> counts = IntStream.of(1, 2, 4, 8, 16, 32, 64)
                    .filter(n -> (supported & n) != 0)
                    .mapToObj(Integer::toString)
                    .toList();
            throw Failure.ofInput(
                    "--msaa must be " + Values.either(counts) + " on " + adapter.name() + ", not " + samples);
        }
        return samples;
    }

    void requireSizeFits(Adapter adapter) {
        VkPhysicalDeviceLimits limits = adapter.limits();
        int longest = Math.min(
                limits.maxImageDimension2D(), Math.min(limits.maxFramebufferWidth(), limits.maxFramebufferHeight()));
        if (Math.max(width, height) > longest) {
            throw Failure.ofInput("--size must be at most " + longest + " pixels a side on " + adapter.name() + ", not "
                    + width + "x" + height);
        }
    }
}
