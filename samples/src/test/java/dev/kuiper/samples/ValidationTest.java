package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.NewerMesa;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Planted faults, to show that a clean run under {@code --validate} means something. */
class ValidationTest {
    private static Outcome run(Consumer<Stage> setUp) {
        SampleEntry sample = Scenes.still(stage -> {
            setUp.accept(stage);
            return frame -> {};
        });
        return Cli.run(sample, "--size", "32x32", "--frames", 1);
    }

    @Test
    void aLeakedObjectFailsTheRun() {
        Outcome outcome =
                run(stage -> new DescriptorLayout(stage.device(), "forgotten", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER));
        assertThat(outcome.err()).contains("the validation layer reported", "VkDescriptorSetLayout");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void aLeakedBufferFailsTheRun() {
        Outcome outcome = run(stage -> new Buffer(stage.device(), "forgotten", 64, 0, Buffer.Memory.DEVICE));
        assertThat(outcome.err()).contains("the validation layer reported", "VkBuffer");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void aMissingBarrierFailsTheRun() {
        run(stage -> copyThrough(stage, true)).succeeded();

        Outcome outcome = run(stage -> copyThrough(stage, false));
        assertThat(outcome.err()).contains("the validation layer reported").containsPattern("READ.AFTER.WRITE");
        assertThat(outcome.status()).isEqualTo(1);
    }

    @Test
    void theNewerLayerSeesAMissingBarrierAfterAShader(@TempDir Path folder) throws IOException {
        try (Fork fork = new Fork(folder, NewerMesa.environment(), List.of(), AfterAShader.class)) {
            assertThat(fork.outcome().out().lines()).containsExactly("with a barrier: 0", "without: 1");
            assertThat(fork.errors()).containsPattern("READ.AFTER.WRITE");
        }
    }

    /** Prints the exit statuses of two runs that copy what a compute shader wrote. */
    static final class AfterAShader {
        public static void main(String[] arguments) {
            System.out.println("with a barrier: "
                    + run(stage -> computeAndCopy(stage, true)).status());
            System.out.println(
                    "without: " + run(stage -> computeAndCopy(stage, false)).status());
        }

        private static void computeAndCopy(Stage stage, boolean barrier) {
            Device device = stage.device();
            Buffer counter = stage.own(
                    new Buffer(device, "counter", 4, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
            DescriptorLayout layout =
                    stage.own(new DescriptorLayout(device, "counter", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER));
            Pipeline increment = stage.own(new PipelineBuilder(device, "test/increment.comp")
                    .sets(layout)
                    .build());
            device.runNow(commands -> {
                commands.bind(increment);
                commands.bind(increment, 0, commands.descriptors(layout).with(0, counter.whole()));
                vkCmdDispatch(commands.handle(), 1, 1, 1);
                if (barrier) {
                    commands.barrier(Use.COMPUTE, Use.TRANSFER_READ);
                }
                commands.copy(counter.whole(), commands.readback(4));
            });
        }
    }

    private static void copyThrough(Stage stage, boolean barrier) {
        Buffer first = stage.own(new Buffer(stage.device(), "first", 64, 0, Buffer.Memory.DEVICE));
        Buffer second = stage.own(new Buffer(stage.device(), "second", 64, 0, Buffer.Memory.DEVICE));
        stage.device().runNow(commands -> {
            commands.copy(commands.scratch(64), first.whole());
            if (barrier) {
                commands.barrier(Use.TRANSFER_WRITE, Use.TRANSFER_READ);
            }
            commands.copy(first.whole(), second.whole());
        });
    }
}
