package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.memCopy;
import static org.lwjgl.system.MemoryUtil.memGetInt;
import static org.lwjgl.system.MemoryUtil.memGetLong;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memPutLong;
import static org.lwjgl.system.MemoryUtil.nmemCalloc;
import static org.lwjgl.system.MemoryUtil.nmemFree;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK12.VK_API_VERSION_1_2;

import dev.kuiper.render.gpu.Capability;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Interceptor;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkMappedMemoryRange;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryType;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties2;
import org.lwjgl.vulkan.VkPhysicalDeviceProperties;
import org.lwjgl.vulkan.VkQueueFamilyProperties;

/** The driver is disguised as devices that differ from it in ways that Vulkan allows. */
class OtherDevicesTest {
    private static String draw(String mode) {
        try (Playback playback = new Playback(Scenes.everything(), "96x54", "0 SET culling " + mode)) {
            playback.step(3);
            return playback.state().whole("visible") + " "
                    + Arrays.hashCode(playback.picture().png());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"cpu", "occlusion"})
    void memoryThatIsNotCoherentGivesTheSamePictureAndCounts(String mode) {
        String expected = draw(mode);
        try (Interceptor vulkan = new Interceptor()) {
            new Incoherence().install(vulkan);
            assertThat(draw(mode)).isEqualTo(expected);
        }
    }

    @Test
    void thatDisguiseShowsAMissingInvalidation() {
        String expected = draw("cpu");
        try (Interceptor vulkan = new Interceptor()) {
            new Incoherence().install(vulkan);
            vulkan.on("vkInvalidateMappedMemoryRanges", call -> VK_SUCCESS);
            assertThat(draw("cpu")).isNotEqualTo(expected);
        }
    }

    @Test
    void vulkan12WithoutTimestampsOrOptionalFeaturesDrawsAndRefusesGpuCulling() {
        String expected = draw("cpu");
        List<String> calls = new ArrayList<>();
        try (Interceptor vulkan = new Interceptor()) {
            after(
                    vulkan,
                    "vkGetPhysicalDeviceProperties",
                    words -> memPutInt(words[1] + VkPhysicalDeviceProperties.APIVERSION, VK_API_VERSION_1_2));
            after(vulkan, "vkGetPhysicalDeviceFeatures", words -> VkPhysicalDeviceFeatures.create(words[1])
                    .clear());
            after(vulkan, "vkGetPhysicalDeviceQueueFamilyProperties", words -> {
                for (long i = 0; words[2] != 0 && i < memGetInt(words[1]); i++) {
                    memPutInt(
                            words[2] + i * VkQueueFamilyProperties.SIZEOF + VkQueueFamilyProperties.TIMESTAMPVALIDBITS,
                            0);
                }
            });
            vulkan.on("vkCmd(BeginRendering|PipelineBarrier2|WriteTimestamp).*", call -> {
                calls.add(call.function);
                return call.proceed();
            });
            assertThat(draw("cpu")).isEqualTo(expected);
            Outcome gpu = Cli.run(Scenes.everything(), "--culling", "gpu");
            assertThat(gpu.err()).contains("needs drawIndirectFirstInstance", "Use --culling cpu");
            assertThat(gpu.status()).isEqualTo(3);
            Outcome careless =
                    Cli.run(Scenes.everything().withCulling(new EvenIds(Capability.NONE)), "--culling", "even");
            assertThat(careless.err()).contains("'even' dispatches", "needs drawIndirectFirstInstance");
            assertThat(careless.status()).isEqualTo(3);
        }
        assertThat(calls).containsOnly("vkCmdBeginRenderingKHR", "vkCmdPipelineBarrier2KHR");
    }

    private static void after(Interceptor vulkan, String function, Consumer<long[]> change) {
        vulkan.on(function, call -> {
            long result = call.proceed();
            change.accept(call.arguments);
            return result;
        });
    }

    /** Maps a copy of each block of memory, which meets the real one only in a flush or an invalidation. */
    private static final class Incoherence {
        private final Map<Long, Block> blocks = new HashMap<>();

        private static final class Block {
            long size;
            long real;
            long copy;
        }

        void install(Interceptor vulkan) {
            after(vulkan, "vkGetPhysicalDeviceMemoryProperties", words -> hideCoherence(words[1]));
            after(
                    vulkan,
                    "vkGetPhysicalDeviceMemoryProperties2(KHR)?",
                    words -> hideCoherence(words[1] + VkPhysicalDeviceMemoryProperties2.MEMORYPROPERTIES));
            after(vulkan, "vkAllocateMemory", words -> {
                Block block = new Block();
                block.size = VkMemoryAllocateInfo.nallocationSize(words[1]);
                block.copy = nmemCalloc(1, block.size);
                blocks.put(memGetLong(words[3]), block);
            });
            after(vulkan, "vkFreeMemory", words -> nmemFree(blocks.remove(words[1]).copy));
            // VMA maps whole blocks.
            after(vulkan, "vkMapMemory", words -> {
                Block block = blocks.get(words[1]);
                block.real = memGetLong(words[5]);
                memPutLong(words[5], block.copy);
            });
            after(vulkan, "vkFlushMappedMemoryRanges", words -> exchange(words, true));
            after(vulkan, "vkInvalidateMappedMemoryRanges", words -> exchange(words, false));
        }

        private static void hideCoherence(long properties) {
            for (VkMemoryType type :
                    VkPhysicalDeviceMemoryProperties.create(properties).memoryTypes()) {
                memPutInt(
                        type.address() + VkMemoryType.PROPERTYFLAGS,
                        type.propertyFlags() & ~VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
            }
        }

        private void exchange(long[] words, boolean flush) {
            for (VkMappedMemoryRange range : VkMappedMemoryRange.create(words[2], (int) words[1])) {
                Block block = blocks.get(range.memory());
                long size = range.size() == VK_WHOLE_SIZE ? block.size - range.offset() : range.size();
                memCopy(
                        (flush ? block.copy : block.real) + range.offset(),
                        (flush ? block.real : block.copy) + range.offset(),
                        size);
            }
        }
    }
}
