package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;

import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.samples.kit.Census;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Interceptor;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A driver that fails, and a user who presses Ctrl-C, offscreen. Each ends the run cleanly and keeps earlier files. */
@Timeout(300)
class FaultTest {
    /** Set it to 1 to fail every allocation in turn. */
    private static final int STRIDE = Integer.getInteger("fault.stride", 13);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"vkQueueSubmit", "vkWaitForFences"})
    void aLostDeviceIsOneMessageAndKeepsTheRecording(String function) throws IOException {
        Path picture = Files.writeString(folder.resolve("shot.png"), "earlier");
        Path script = folder.resolve("run.txt");
        AtomicInteger calls = new AtomicInteger();
        try (Interceptor vulkan = new Interceptor()) {
            vulkan.on(function, call -> calls.incrementAndGet() > 3 ? VK_ERROR_DEVICE_LOST : call.proceed());
            vulkan.on("vkDeviceWaitIdle", call -> {
                long result = call.proceed();
                return calls.get() > 3 ? VK_ERROR_DEVICE_LOST : result;
            });
            Census census = new Census(vulkan);
            Cli.run(Scenes.everything(), "--size", "32x32", "--screenshot", picture, "--record", script)
                    .failed(function, "the driver reset the GPU");
            assertThat(census.alive()).isZero();
        }
        assertThat(picture).hasContent("earlier");
        assertThat(InputScript.read(script).steps()).isGreaterThanOrEqualTo(3);
    }

    @Test
    void memoryThatRunsOutAtAnyPointIsOneMessageAndLeaksNothing() {
        AtomicInteger left = new AtomicInteger(Integer.MAX_VALUE);
        try (Interceptor vulkan = new Interceptor()) {
            vulkan.on(
                    Census.MAKERS, call -> left.decrementAndGet() < 0 ? VK_ERROR_OUT_OF_DEVICE_MEMORY : call.proceed());
            Census census = new Census(vulkan);
            drawEverything().succeeded();
            long needed = census.made();
            assertThat(needed).isGreaterThan(50);
            for (int allowed = 0; allowed < needed; allowed += STRIDE) {
                left.set(allowed);
                drawEverything().failed("the GPU is out of memory", "--count");
                assertThat(census.alive())
                        .as("the objects left when %d could be made", allowed)
                        .isZero();
            }
        }
    }

    private Outcome drawEverything() {
        return Cli.run(
                Scenes.everything(),
                "--size",
                "32x32",
                "--frames",
                2,
                "--culling",
                "occlusion",
                "--msaa",
                4,
                "--screenshot",
                folder.resolve("shot.png"));
    }

    @Test
    void ctrlCKeepsEarlierResultsAndWritesTheRecording() throws IOException {
        Path out = Files.createDirectory(folder.resolve("out"));
        Path state = Files.writeString(out.resolve("state.json"), "earlier");
        Path script = out.resolve("run.txt");
        try (Fork program = new Fork(
                folder,
                Map.of(),
                List.of(),
                Plain.class,
                "--headless",
                "--validate",
                "--size",
                "32x32",
                "--frames",
                1_000_000,
                "--state",
                state,
                "--record",
                script)) {
            program.await("it runs", () -> program.errors().contains("count"));
            program.interrupt();
            assertThat(program.outcome().status()).isNotZero();
            assertThat(program.errors()).hasLineCount(1);
        }
        assertThat(state).hasContent("earlier");
        assertThat(script).content().contains("0 SET seed 1");
        assertThat(out.toFile().list()).containsExactlyInAnyOrder("state.json", "run.txt");
    }

    static final class Plain {
        public static void main(String[] arguments) {
            Kuiper.launch(Scenes.everything(), arguments);
        }
    }
}
