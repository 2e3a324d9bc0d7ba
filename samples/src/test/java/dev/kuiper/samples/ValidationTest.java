package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Scenes;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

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
