package dev.kuiper.render.model.internal;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Texture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every format, clean and as people really have it. */
class FormatsTest {
    @TempDir
    Path folder;

    static Stream<String> kinds() {
        return Fixtures.all().keySet().stream();
    }

    static Stream<String> textKinds() {
        return kinds().filter(name -> name.startsWith("text"));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void arrivesInMetresWithYUp(String name) {
        Model model = Fixtures.read(Fixtures.write(
                folder.resolve("100% " + name.toUpperCase(Locale.ROOT)),
                Fixtures.all().get(name)));
        assertThat(model.triangles()).isOne();
        Fixtures.assertBox(model, Fixtures.TRIANGLE);
    }

    @ParameterizedTest
    @MethodSource("textKinds")
    void lineEndsAndEncodingsChangeNothing(String name) {
        String text = new String(Fixtures.all().get(name), UTF_8);
        for (byte[] saved : List.of(
                text.replace("\n", "\r\n").getBytes(UTF_8),
                text.replace("\n", "\r").getBytes(UTF_8),
                text.replace("\n", " \t\n").getBytes(UTF_8),
                text.strip().getBytes(UTF_8),
                ("\uFEFF" + text).getBytes(UTF_8),
                text.getBytes(UTF_16))) {
            Fixtures.assertBox(Fixtures.read(Fixtures.write(folder.resolve(name), saved)), Fixtures.TRIANGLE);
        }
    }

    @Test
    void aBinaryPlyMayBeginWithTheByteOfALineFeed() {
        byte[] file = Fixtures.all().get("binary.ply");
        file[file.length - 49] = '\n';
        Fixtures.assertBox(Fixtures.read(Fixtures.write(folder.resolve("a.ply"), file)), Fixtures.TRIANGLE);
    }

    private Path texturedObj(String texture) {
        Fixtures.write(
                folder.resolve("my paints.mtl"), "\uFEFFnewmtl paint\r\n\tKd 1 0 0\r\n\tmap_Kd " + texture + "\r\n");
        return Fixtures.write(folder.resolve("a.obj"), "mtllib My Paints.MTL\nusemtl paint\n" + Fixtures.OBJ);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Textures/Old Wood.tga",
                ".\\TEXTURES\\old wood.TGA",
                "C:\\Users\\me\\Old Wood.tga",
                "Textures/Old%20Wood.tga"
            })
    void findsTexturesByPathsFromOtherSystems(String reference) {
        Fixtures.write(folder.resolve("Textures/Old Wood.tga"), Fixtures.image(0xFF010203));
        Material material = Fixtures.read(texturedObj(reference)).parts().get(0).material();
        assertThat(material.texture().pixels()).containsExactly(1, 2, 3, -1);
    }

    @ParameterizedTest
    @CsvSource({"gone.png, is missing", "http://example.invalid/a.tga, is a URL", "a.obj, is damaged"})
    void aTextureThatCannotBeHadIsAWarning(String reference, String cause) {
        Fixtures.write(folder.resolve("a.tga"), Fixtures.image(0));
        List<String> warnings = new ArrayList<>();
        Material material = Fixtures.read(texturedObj(reference), warnings::add)
                .parts()
                .get(0)
                .material();
        assertThat(warnings).singleElement().asString().contains(reference, cause);
        assertThat(material.texture()).isNull();
        assertThat(material.color()).isEqualTo(new Color(1, 0, 0));
    }

    @Test
    void aMissingLibraryIsAWarning() {
        List<String> warnings = new ArrayList<>();
        Path file = Fixtures.write(folder.resolve("a.obj"), "mtllib gone.mtl\n" + Fixtures.OBJ);
        assertThat(ModelLoader.load(file, warnings::add).triangles()).isOne();
        assertThat(warnings).singleElement().asString().contains("a.obj", "gone.mtl is missing");
    }

    @Test
    void aHugeTextureIsShrunk() {
        int[] pixels = new int[8192];
        Arrays.fill(pixels, 0xFF102030);
        Fixtures.write(folder.resolve("wide.tga"), Fixtures.image(pixels));
        Texture texture =
                Fixtures.read(texturedObj("wide.tga")).parts().get(0).material().texture();
        assertThat(texture.width()).isEqualTo(4096);
        assertThat(texture.pixels()).startsWith(0x10, 0x20, 0x30, -1);
    }

    @Test
    void trianglesWithNoAreaGetUnitNormals() {
        Path file = Fixtures.write(
                folder.resolve("a.obj"),
                "v 0 0 0\nv 2 0 0\nv 0 3 0\nv 1 0 0\nvn 0 0 0\nf 1//1 2//1 3//1\nf 1//1 4//1 2//1\n");
        assertThat(Fixtures.read(file).parts().get(0).mesh().normals())
                .containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0}, within(1e-6f));
    }

    @Test
    void madeNormalsAreSharpAtEdgesAndSmoothOverBends() {
        String hinge = "v 0 0 0\nv 0 1 0\nv -1 0 0\nv 1 0 %s\nf 1 2 3\nf 2 1 4\n";
        assertThat(vertices(hinge.replace("%s", "0.2"))).isEqualTo(4);
        assertThat(vertices(hinge.replace("%s", "2"))).isEqualTo(6);
    }

    private int vertices(String obj) {
        return Fixtures.read(Fixtures.write(folder.resolve("a.obj"), obj))
                .parts()
                .get(0)
                .mesh()
                .vertices();
    }
}
