package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Interceptor;
import dev.kuiper.samples.kit.NewerMesa;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.vulkan.VkExtensionProperties;

/** The examples of techniques run as their lessons say, with no validation message, and look as their pictures do. */
class TechniqueExamplesTest {
    private static final Path EXAMPLES = Path.of("..", "examples", "techniques").toAbsolutePath();

    @TempDir
    Path folder;

    private Outcome run(Map<String, String> environment, String file, int count) throws IOException {
        try (Fork program = new Fork(
                folder,
                environment,
                List.of(),
                Cli.class,
                "run",
                EXAMPLES.resolve(file),
                "--count",
                count,
                "--headless",
                "--validate",
                "--size",
                "640x360",
                "--msaa",
                4,
                "--frames",
                3,
                "--screenshot",
                "shot.png")) {
            return program.outcome();
        }
    }

    private void assertLooksAsItsPicture(String file) throws IOException {
        Path picture = EXAMPLES.resolve(file).resolveSibling("picture.png");
        Pictures.assertAlike(
                picture.getParent().getFileName().toString(),
                Pictures.read(folder.resolve("shot.png")),
                Pictures.read(picture));
    }

    @ParameterizedTest
    @CsvSource({
        "indirect-draws/IndirectDraws.java, 10000",
        "particles/Particles.java, 20000",
        "quadtree-culling/QuadtreeCulling.java, 10000"
    })
    void runsOnTheSystemsDriver(String file, int count) throws IOException {
        run(Map.of(), file, count).succeeded();
        assertLooksAsItsPicture(file);
    }

    @ParameterizedTest
    @CsvSource({
        "indirect-draws/IndirectDraws.java, 10000",
        "particles/Particles.java, 20000",
        "quadtree-culling/QuadtreeCulling.java, 10000",
        "meshlets/Meshlets.java, 9"
    })
    void runsOnTheNewerMesa(String file, int count) throws IOException {
        run(NewerMesa.environment(), file, count).succeeded();
        if (Boolean.getBoolean("kuiper.refreshPictures")) {
            OutputFile.write(
                    EXAMPLES.resolve(file).resolveSibling("picture.png"),
                    Files.readAllBytes(folder.resolve("shot.png")));
        }
        assertLooksAsItsPicture(file);
    }

    @Test
    void meshletsNamesWhatADriverWithoutMeshShadersLacks() {
        try (Interceptor vulkan = new Interceptor()) {
            vulkan.on("vkEnumerateDeviceExtensionProperties", call -> {
                long result = call.proceed();
                long list = call.arguments[3];
                for (long i = 0; list != 0 && i < memGetInt(call.arguments[2]); i++) {
                    VkExtensionProperties extension =
                            VkExtensionProperties.create(list + i * VkExtensionProperties.SIZEOF);
                    if (extension.extensionNameString().equals("VK_EXT_mesh_shader")) {
                        extension.extensionName().put(0, (byte) '_');
                    }
                }
                return result;
            });
            Outcome outcome = Cli.kuiper("run", EXAMPLES.resolve("meshlets/Meshlets.java"), "--headless");
            assertThat(outcome.err())
                    .contains("meshlets needs VK_EXT_mesh_shader")
                    .hasLineCount(1);
            assertThat(outcome.status()).isEqualTo(3);
        }
    }

    @Test
    void theyUseOnlyThePublicApi() throws IOException {
        try (Stream<Path> files = Files.walk(EXAMPLES)) {
            assertThat(files.filter(file -> file.toString().endsWith(".java")))
                    .hasSize(4)
                    .allSatisfy(file -> assertThat(file).content().doesNotContain(".internal."));
        }
    }
}
