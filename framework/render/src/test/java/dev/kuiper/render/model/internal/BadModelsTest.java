package dev.kuiper.render.model.internal;

import static dev.kuiper.render.Refusals.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that must be refused, with their cause. */
class BadModelsTest {
    @TempDir
    Path folder;

    static Stream<String> kinds() {
        return Fixtures.all().keySet().stream();
    }

    private void assertCause(String name, String text, String cause) {
        Path file = Fixtures.write(folder.resolve(name), text);
        assertThatThrownBy(() -> Fixtures.read(file))
                .isInstanceOf(BadModelException.class)
                .hasMessageContaining(cause);
    }

    private void assertLoadRefused(Path file, String cause) {
        assertRefused(2, () -> ModelLoader.load(file, warning -> {}), file.toString(), cause);
    }

    @Test
    void whatIsNotAModelsFile() {
        assertLoadRefused(folder.resolve("gone.obj"), "no such file");
        assertLoadRefused(folder, "folder");
        assertLoadRefused(Fixtures.write(folder.resolve("a.blend"), "BLENDER"), ".gltf");
        assertRefused(2, () -> ModelLoader.loadAsset("gone.gltf", warning -> {}), "gone.gltf", "no such asset");
        assertCause("a.glb", "version https://git-lfs", "git lfs pull");
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyTruncation(String name) {
        assertCause(name, "", "empty");
        byte[] whole = Fixtures.all().get(name);
        // Only the name after "endsolid" and a last line feed are not needed.
        int needed = whole.length - (name.equals("text.stl") ? 7 : name.matches("binary.*|.*gltf") ? 0 : 1);
        for (int length = 1; length < needed; length++) {
            Path file = Fixtures.write(folder.resolve(name), Arrays.copyOf(whole, length));
            assertThatThrownBy(() -> Fixtures.read(file), "%d bytes", length).isInstanceOf(BadModelException.class);
        }
    }

    @Test
    void aWordInPlaceOfANumberIsQuoted() {
        assertCause("a.obj", Fixtures.OBJ.replace("v 2", "v two"), "line 3 has 'two'");
        assertCause("a.dae", Fixtures.DAE.replace("0 0 6", "0 0 six"), "'six'");
    }

    @Test
    void noTriangles() {
        assertCause("a.obj", Fixtures.OBJ.replace("f ", "l "), "no triangles");
        assertCause("a.stl", "solid a\nendsolid a\n", "no triangles");
        assertCause("a.ply", Fixtures.PLY.replace("face 1", "face 0"), "no triangles");
        assertCause("a.x", "xof 0303txt 0032\nFrame a {\n}\n", "no triangles");
        assertCause("a.dae", Fixtures.DAE.replace("<instance_geometry url=\"#g\"/>", ""), "no triangles");
        assertCause(
                "a.gltf",
                new GltfFixture().set("/meshes/0/primitives/0/mode", "0").text(),
                "no triangles");
    }

    @ParameterizedTest
    @ValueSource(strings = {"nan", "inf", "1e999", "1e30"})
    void positionsThatAreNotFinite(String number) {
        assertCause("a.obj", Fixtures.OBJ.replace("v 2", "v " + number), "not finite");
        assertCause("a.stl", Fixtures.STL.replace("vertex 2", "vertex " + number), "not finite");
        assertCause("a.ply", Fixtures.PLY.replace("2 0 0", number + " 0 0"), "not finite");
    }

    @Test
    void transformsThatLeaveNothingToDraw() {
        assertCause(
                "a.gltf",
                new GltfFixture().set("/nodes/0/scale", "[null, 1, 1]").text(),
                "not finite");
        assertCause(
                "a.gltf",
                new GltfFixture().set("/nodes/0/scale", "[1e30, 1, 1]").text(),
                "not finite");
        assertCause(
                "a.gltf", new GltfFixture().set("/nodes/0/scale", "[0, 0, 0]").text(), "one point");
    }

    @Test
    void aBufferThatCannotBeHad() {
        assertCause("a.gltf", new GltfFixture().text("gone.bin"), "gone.bin is missing");
        assertCause("a.gltf", new GltfFixture().text("http://example.invalid/a.bin"), "is a URL");
        Fixtures.write(folder.resolve("short.bin"), new byte[8]);
        assertCause("a.gltf", new GltfFixture().text("short.bin"), "short.bin has 8 of 36 bytes");
    }

    private static String chain(int depth) {
        String parents = IntStream.range(1, depth)
                .mapToObj(child -> "{'children': [" + child + "]},")
                .collect(Collectors.joining());
        return new GltfFixture().set("/nodes", "[" + parents + "{'mesh': 0}]").text();
    }

    @Test
    void limits() {
        assertThat(ModelLoader.load(Fixtures.write(folder.resolve("a.gltf"), chain(1000)), warning -> {})
                        .nodes())
                .hasSize(1000);
        assertCause("a.gltf", chain(1001), "1,000 levels");
        assertCause("a.gltf", "[".repeat(100_000), "1,000 levels");
        assertCause("a.x", "xof 0303txt 0032\n" + "Frame a {\n".repeat(100_000), "1,000 levels");
        assertCause("a.gltf", new GltfFixture().set("/nodes/0/children", "[0]").text(), "own ancestor");
        assertCause(
                "a.gltf",
                new GltfFixture().set("/accessors/0/count", "4000000000").text(),
                "30,000,000 vertices");
        assertCause("a.ply", Fixtures.PLY.replace("face 1", "face 4000000000"), "10,000,000 triangles");
    }

    @Test
    void aNodeInsideItselfIsARefusal() {
        String cycle = Fixtures.DAE.replace("<instance_geometry", "<instance_node url=\"#n\"/><instance_geometry");
        assertLoadRefused(Fixtures.write(folder.resolve("cycle.dae"), cycle), "1,000 levels");
        assertCause("a.fbx", Fixtures.FBX.replace("C: \"OO\",2,0", "C: \"OO\",2,0\nC: \"OO\",2,2"), "1,000 levels");
    }

    @Test
    void aTrustedFileIsReadAndRefusedAsAnyOther() {
        Path file = Fixtures.write(folder.resolve("a.obj"), Fixtures.OBJ + "l 1 2\n");
        List<String> warnings = new ArrayList<>();
        Fixtures.assertBox(ModelLoader.loadTrusted(file, warnings::add), Fixtures.TRIANGLE);
        assertThat(warnings).containsExactly(file + ": its lines are left out.");
        assertRefused(
                2, () -> ModelLoader.loadTrusted(folder.resolve("b.obj"), warnings::add), "b.obj", "no such file");
    }

    @ParameterizedTest
    @MethodSource("rigs")
    void anyChangedNumberGivesAModelOrARefusal(String name, String text) {
        Pattern.compile("-?\\d+(\\.\\d+)?").matcher(text).results().forEach(number -> {
            for (String other : List.of("", "-7", "2000000000", "1e300", "nan")) {
                String changed = text.substring(0, number.start()) + other + text.substring(number.end());
                try {
                    Model model = Fixtures.read(Fixtures.write(folder.resolve(name), changed), warning -> {});
                    assertThat(model.sphere().radius()).as(changed).isPositive();
                } catch (BadModelException refusal) {
                    assertThat(refusal.getMessage()).hasLineCount(1);
                }
            }
        });
    }

    static Stream<Arguments> rigs() {
        return Stream.of(Arguments.of("a.fbx", Rigs.FBX), Arguments.of("a.dae", Rigs.DAE), Arguments.of("a.x", Rigs.X));
    }

    @Test
    void aFileThatGrowsWithoutEndIsARefusal() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "<node id=\"d" + i + "\">" + ("<instance_node url=\"#d" + (i + 1) + "\"/>").repeat(2)
                        + "</node>")
                .collect(Collectors.joining("", "<library_nodes>", "</library_nodes><scene>"));
        String file = Fixtures.DAE
                .replace("<scene>", doubling)
                .replace("<instance_geometry", "<instance_node url=\"#d0\"/><instance_geometry");
        assertLoadRefused(Fixtures.write(folder.resolve("doubling.dae"), file), "100,000 nodes");
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void flippedBytesGiveAModelOrOneLine(String name) {
        byte[] bytes = Fixtures.all().get(name);
        Random random = new Random(name.hashCode());
        for (int flip = 0; flip < 3; flip++) {
            bytes[bytes.length / 2 + random.nextInt(bytes.length / 2)] ^= (byte) (1 << random.nextInt(8));
        }
        try {
            assertThat(ModelLoader.load(Fixtures.write(folder.resolve(name), bytes), warning -> {})
                            .sphere()
                            .radius())
                    .isPositive();
        } catch (Failure failure) {
            assertThat(failure.getMessage()).hasLineCount(1).contains(name).doesNotContain("Exception");
            assertThat(failure.exitStatus()).isEqualTo(2);
        }
    }
}
