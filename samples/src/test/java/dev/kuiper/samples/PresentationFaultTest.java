package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.memPutInt;
import static org.lwjgl.system.MemoryUtil.memSet;
import static org.lwjgl.vulkan.KHRSurface.VK_ERROR_SURFACE_LOST_KHR;
import static org.lwjgl.vulkan.KHRSwapchain.VK_ERROR_OUT_OF_DATE_KHR;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_SHARING_MODE_EXCLUSIVE;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;

import dev.kuiper.render.app.Kuiper;
import dev.kuiper.samples.kit.Interceptor;
import dev.kuiper.samples.kit.OnDesktop;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkQueueFamilyProperties;
import org.lwjgl.vulkan.VkSwapchainCreateInfoKHR;

/** A window whose driver fails to present, or presents from a queue of its own. */
class PresentationFaultTest extends OnDesktop {
    private static final int FRAMES = 20;

    private Outcome run(String fault, String function) throws IOException {
        return desktop.start(
                        List.of("-Dfault=" + fault, "-Dfunction=" + function),
                        Faulty.class,
                        "--validate",
                        "--size",
                        "64x64",
                        "--frames",
                        FRAMES)
                .outcome();
    }

    @Test
    void anOutOfDateSwapchainIsRebuiltAndNoFrameIsLost() throws IOException {
        String out = run("OUT_OF_DATE", "vkAcquireNextImageKHR|vkQueuePresentKHR")
                .succeeded()
                .out();
        assertThat(out.lines().filter("vkQueuePresentKHR"::equals)).hasSize(FRAMES);
        assertThat(out.lines().filter("vkCreateSwapchainKHR"::equals)).hasSizeGreaterThan(FRAMES / 3);
    }

    @ParameterizedTest
    @CsvSource({
        "SURFACE_LOST, vkAcquireNextImageKHR, the window is gone",
        "SURFACE_LOST, vkQueuePresentKHR, the window is gone",
        "DEVICE_LOST, vkQueuePresentKHR, the driver reset the GPU"
    })
    void aLossIsOneMessage(String fault, String function, String message) throws IOException {
        Outcome outcome = run(fault, function);
        new Outcome(outcome.status(), "", outcome.err()).failed(function, message);
    }

    @Test
    void aSeparatePresentQueueSharesTheImages() throws IOException {
        assertThat(run("SEPARATE_QUEUE", "").succeeded().out()).contains("2 queues", "images shared by 0 and 1");
    }

    /** Runs a scene with the fault that the system properties name, and logs what it presents. */
    static final class Faulty {
        public static void main(String[] arguments) {
            Interceptor vulkan = new Interceptor();
            switch (System.getProperty("fault")) {
                case "OUT_OF_DATE" -> failEveryFifth(vulkan, VK_ERROR_OUT_OF_DATE_KHR);
                case "SURFACE_LOST" -> failEveryFifth(vulkan, VK_ERROR_SURFACE_LOST_KHR);
                case "DEVICE_LOST" -> failEveryFifth(vulkan, VK_ERROR_DEVICE_LOST);
                default -> presentFromASecondFamily(vulkan);
            }
            vulkan.on("vkQueuePresentKHR|vkCreateSwapchainKHR", call -> {
                System.out.println(call.function);
                return call.proceed();
            });
            Kuiper.launch(Scenes.still(stage -> frame -> {}), arguments);
        }

        private static void failEveryFifth(Interceptor vulkan, int error) {
            for (String function : System.getProperty("function").split("\\|", -1)) {
                AtomicInteger calls = new AtomicInteger();
                vulkan.on(function, call -> {
                    if (calls.incrementAndGet() % 5 != 0) {
                        return call.proceed();
                    }
                    // A present that fails in these ways still waits for its semaphore.
                    if (function.equals("vkQueuePresentKHR")) {
                        call.proceed();
                    }
                    return error;
                });
            }
        }

        /** Family 0 only draws and family 1 only presents. The real driver hears of family 0 alone. */
        private static void presentFromASecondFamily(Interceptor vulkan) {
            vulkan.on("vkGetPhysicalDeviceQueueFamilyProperties", call -> {
                long result = call.proceed();
                memPutInt(call.arguments[1], 2);
                if (call.arguments[2] != 0) {
                    memSet(call.arguments[2] + VkQueueFamilyProperties.SIZEOF, 0, VkQueueFamilyProperties.SIZEOF);
                }
                return result;
            });
            vulkan.on("vkGetPhysicalDeviceSurfaceSupportKHR", call -> {
                memPutInt(call.arguments[3], (int) call.arguments[1]);
                return VK_SUCCESS;
            });
            vulkan.on("vkCreateDevice", call -> {
                System.out.println(VkDeviceCreateInfo.nqueueCreateInfoCount(call.arguments[1]) + " queues");
                VkDeviceCreateInfo.nqueueCreateInfoCount(call.arguments[1], 1);
                return call.proceed();
            });
            vulkan.on("vkGetDeviceQueue", call -> {
                call.arguments[1] = 0;
                return call.proceed();
            });
            vulkan.on("vkCreateSwapchainKHR", call -> {
                VkSwapchainCreateInfoKHR info = VkSwapchainCreateInfoKHR.create(call.arguments[1]);
                if (info.imageSharingMode() != VK_SHARING_MODE_EXCLUSIVE) {
                    System.out.println(
                            "images shared by " + info.pQueueFamilyIndices().get(0) + " and "
                                    + info.pQueueFamilyIndices().get(1));
                }
                info.imageSharingMode(VK_SHARING_MODE_EXCLUSIVE);
                return call.proceed();
            });
        }
    }
}
