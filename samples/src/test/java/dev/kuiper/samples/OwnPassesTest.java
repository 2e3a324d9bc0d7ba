package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK12.VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Interceptor;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkDebugUtilsLabelEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceMeshShaderFeaturesEXT;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan12Features;
import org.lwjgl.vulkan.VkPhysicalDeviceVulkan13Features;

/** A sample's own passes and device features. */
class OwnPassesTest {
    private static final Model CUBE =
            Scenes.cube(Material.of(Color.BLACK).withGlow(Color.of(0xFF0000)).withSpecular(0));
    private static final Matrix4f AHEAD = new Matrix4f().translation(0, 0, -11);

    /** A red cube, whose face is 10 away. Each pass after the scene turns red to green, green to blue and blue to red. */
    private static SampleEntry rotating(int passes, List<String> ran) {
        return Scenes.still(stage -> {
            Pipeline rotate = stage.own(stage.afterScenePipeline("fullscreen.vert", "test/rotate.frag")
                    .build());
            Field field = stage.field(List.of(CUBE), 1);
            field.move(0, 0, 0, -11);
            return frame -> {
                frame.draw(field);
                frame.shadows(new Vector3d(0, 0, -11), 5);
                for (int pass = 0; pass < passes; pass++) {
                    frame.afterScene("rotate " + pass, (commands, scene) -> {
                        commands.begin(scene.target());
                        commands.bind(rotate);
                        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
                        commands.end();
                    });
                }
                frame.afterScene("only reads", (commands, scene) -> ran.add("only reads"));
                frame.compute("first", commands -> commands.pass("inner", inner -> ran.add("inner")));
            };
        });
    }

    @ParameterizedTest
    @CsvSource({"0, 1, cpu, FF0000", "1, 1, occlusion, 00FF00", "2, 4, cpu, 0000FF", "2, 4, occlusion, 0000FF"})
    void passesAfterTheSceneReadItsDepthAndWhatThePassBeforeLeft(int passes, String msaa, String mode, String rgb) {
        try (Playback playback =
                new Playback(rotating(passes, new ArrayList<>()), "65x37", "0 SET culling " + mode, "--msaa", msaa)) {
            Picture picture = playback.step(3).picture();
            assertThat(picture.rgb(32, 18)).isEqualTo(Integer.parseInt(rgb, 16));
            assertThat(picture.rgb(1, 1)).isZero();
        }
    }

    @Test
    void everyPassIsTimedAndLabelledInOrder() {
        List<String> ran = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        List<FrameRecord> records = new ArrayList<>();
        SampleEntry sample = rotating(1, ran);
        try (Interceptor vulkan = new Interceptor()) {
            vulkan.on("vkCmdBeginDebugUtilsLabelEXT", call -> {
                labels.add(VkDebugUtilsLabelEXT.npLabelNameString(call.arguments[1]));
                return call.proceed();
            });
            try (Display display = Display.offscreen(
                            TargetOptions.of("--validate", "--size", "32x32").display(sample));
                    Loop loop = Loop.stepwise(
                            display,
                            sample,
                            Settings.DEFAULTS.with(Setting.CULLING, Culling.OCCLUSION),
                            Settings.DEFAULTS,
                            InputScript.NONE)) {
                loop.onRecord(records::add);
                loop.frame();
                loop.finish();
            }
        }
        assertThat(ran).containsExactly("inner", "only reads");
        assertThat(records.get(0).passMs().keySet())
                .containsExactly(
                        "upload",
                        "inner",
                        "first",
                        "culling",
                        "shadows",
                        "occluders",
                        "pyramid",
                        "occlusion test",
                        "scene",
                        "rotate 0",
                        "only reads")
                .containsExactlyInAnyOrderElementsOf(labels);
    }

    @Test
    void aPassCannotHideItsTimeInOneOfKuipersOrBeyondTheTimer() {
        Outcome taken =
                Cli.run(Scenes.still(stage -> frame -> frame.compute("scene", commands -> {})), "--size", "8x8");
        assertThat(taken.status()).isEqualTo(1);
        assertThat(taken.err()).contains("'scene' is the name of one of Kuiper's own passes");

        Outcome open = Cli.run(
                Scenes.still(stage ->
                        frame -> frame.afterScene("mine", (commands, scene) -> commands.begin(scene.target()))),
                "--size",
                "8x8");
        assertThat(open.err()).contains("the pass 'mine' called begin, and not end");

        Outcome many = Cli.run(
                Scenes.still(stage ->
                        frame -> IntStream.range(0, 200).forEach(i -> frame.compute("pass " + i, commands -> {}))),
                "--size",
                "8x8");
        assertThat(many.status()).isEqualTo(1);
        assertThat(many.err()).contains("more than a frame can time");
    }

    @Test
    void describingAFrameMakesNoVulkanCallEvenWithANewModel() {
        List<String> calls = new ArrayList<>();
        List<String> whileDescribing = new ArrayList<>();
        try (Interceptor vulkan = new Interceptor()) {
            vulkan.on("vkCreateBuffer|vkAllocateDescriptorSets|vkCmdCopyBuffer", call -> {
                calls.add(call.function);
                return call.proceed();
            });
            Cli.run(
                            Scenes.still(stage -> frame -> {
                                calls.clear();
                                frame.draw(Scenes.cube(Material.of(Color.WHITE)), AHEAD);
                                whileDescribing.addAll(calls);
                            }),
                            "--size",
                            "8x8",
                            "--frames",
                            1)
                    .succeeded();
        }
        assertThat(whileDescribing).isEmpty();
        assertThat(calls).contains("vkCreateBuffer");
    }

    @Test
    void whatIsAskedForIsTurnedOnWholeOrNotAtAll() {
        Capability core = Capability.NONE.withFeatures(VkPhysicalDeviceFeatures.class, "robustBufferAccess");
        Capability versions = Capability.NONE
                .withFeatures(VkPhysicalDeviceVulkan12Features.class, "timelineSemaphore", "bufferDeviceAddress")
                .withFeatures(VkPhysicalDeviceVulkan13Features.class, "maintenance4");
        Capability unasked = Capability.NONE.withFeatures(VkPhysicalDeviceFeatures.class, "imageCubeArray");
        Capability partly = unasked.withExtension("VK_KUIPER_absent");
        List<Boolean> has = new ArrayList<>();
        SampleEntry sample = Scenes.still(stage -> {
            Stream.of(core, versions, unasked, partly).map(stage.device()::has).forEach(has::add);
            // The layer objects to this unless the feature is on, and the allocator knows.
            stage.own(new Buffer(
                    stage.device(), "addressed", 16, VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT, Buffer.Memory.DEVICE));
            return frame -> frame.draw(CUBE, AHEAD);
        });

        Cli.run(sample.withRequired(core).withOptional(versions).withOptional(partly), "--size", "8x8", "--frames", 1)
                .succeeded();
        assertThat(has).containsExactly(true, true, false, false);

        Outcome refused = Cli.run(sample.withRequired(partly)
                .withRequired(Capability.NONE.withLimit("a billion viewports", limits -> false)));
        assertThat(refused.status()).isEqualTo(3);
        assertThat(refused.err())
                .contains("needs VK_KUIPER_absent and a billion viewports")
                .hasLineCount(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"meshShaders", "sType", "MESHSHADER"})
    void aMisspeltFeatureIsRefusedWhereItIsWritten(String name) {
        assertThatThrownBy(() -> Capability.NONE.withFeatures(VkPhysicalDeviceMeshShaderFeaturesEXT.class, name))
                .hasMessageContaining("has no feature '" + name + "'");
    }
}
