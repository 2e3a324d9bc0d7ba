package dev.kuiper.render.gpu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.Refusals;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ShadersTest {
    private static final Path FOLDER = Path.of("..", "..", "shaders");

    private final Shaders shaders = new Shaders();

    @AfterEach
    void close() {
        shaders.close();
    }

    static List<String> everyShader() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> FOLDER.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> !name.endsWith(".glsl"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("everyShader")
    void compilesToSpirv(String name) {
        assertThat(ByteBuffer.wrap(shaders.compile(name))
                        .order(ByteOrder.nativeOrder())
                        .getInt())
                .isEqualTo(0x07230203);
    }

    @ParameterizedTest
    @CsvSource({
        "test/broken.frag,         test/broken.frag:4:,         undeclared",
        "test/broken-include.frag, test/broken.glsl:2:,         undeclared",
        "test/absent-include.frag, test/absent-include.frag:3:, absent.glsl"
    })
    void aMistakeGivesItsFileAndLine(String name, String place, String cause) {
        Refusals.assertRefused(1, () -> shaders.compile(name), place, cause);
    }

    @Test
    void anAbsentShaderIsNamed() {
        Refusals.assertRefused(2, () -> shaders.compile("absent.vert"), "absent.vert");
    }

    @Test
    void whileFilesAreWatchedOneThatIsBrokenWhenFirstNeededHasItsBuiltInVersionAndIsReported(@TempDir Path checkout)
            throws IOException {
        Files.createDirectories(checkout.resolve("shaders/culling"));
        Files.writeString(checkout.resolve("shaders/culling/pyramid.glsl"), "nonsense");
        System.setProperty("kuiper.checkout", checkout.toString());
        try (Shaders edited = new Shaders()) {
            Refusals.assertRefused(1, () -> edited.compile("culling/appeared.comp"), "pyramid.glsl");
            edited.changed();
            assertThat(edited.compile("culling/appeared.comp")).isEqualTo(shaders.compile("culling/appeared.comp"));
            assertThat(edited.changed()).isTrue();
            Refusals.assertRefused(1, edited::reload, "pyramid.glsl");
        } finally {
            System.clearProperty("kuiper.checkout");
        }
    }
}
