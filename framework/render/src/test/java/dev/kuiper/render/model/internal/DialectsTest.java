package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which programs write OBJ, STL, PLY and Collada beside the plain one. */
class DialectsTest {
    private static final String CORNERS = "v 0 0 0\nv 2 0 0\nv 0 3 0\n";
    private static final String FACE = "f 1 2 3\n";
    private static final String FACET =
            "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 3 0\nendloop\nendfacet\n";

    @TempDir
    Path folder;

    private Model read(String name, String text) {
        return Fixtures.read(Fixtures.write(folder.resolve(name), text));
    }

    private static void assertTriangle(Model model) {
        assertThat(model.triangles()).isOne();
        Fixtures.assertBox(model, Fixtures.TRIANGLE);
    }

    private static List<String> owners(Model model) {
        return model.parts().stream()
                .map(part -> model.nodes().get(part.node()).name())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# from C:\\art\\\n" + CORNERS + FACE,
                "v .0 -.0 0.\nv +2. .0 0\nv 0  .3e1 0\n" + FACE,
                "v 0 0 0 1 0 0 1\nv 2 0 0 1 0 0 1\nv 0 3 0 1 0 0 1\n" + FACE,
                CORNERS + "f 1 2 \\\n 3\n",
                CORNERS + "vt 0\nf 1/1 2/1 3/1\n",
                CORNERS + "f 1/1 2/2 3/3\n",
                CORNERS + "vn 0 0 1\nf 1/1/1 2/2/1 3/3/1\n",
                CORNERS + "vt 0 0\nvn 0 0 1\nf 1/0/1 2/0/1 3/0/1\n"
            })
    void obj(String text) {
        assertTriangle(read("a.obj", text));
    }

    @Test
    void objectsKeepTheirWholeNamesAndTheirOwnFaces() {
        Model model = read(
                "a.obj",
                CORNERS + "o small wheel\n" + FACE + "o small door\ng small door\n" + FACE + "o small wheel\n" + FACE);
        assertThat(owners(model)).containsExactly("small wheel", "small door", "small wheel");
        assertThat(model.nodes()).extracting(Model.Node::name).containsOnlyOnce("small door");
    }

    @Test
    void vertexColoursMayRunTo255() {
        Model model = read("a.obj", CORNERS.replace("\n", " 128 64 0\n") + FACE);
        assertThat(model.parts().get(0).mesh().colors()).containsOnly(0xFF804000);
    }

    private Material material(String line) {
        Fixtures.write(folder.resolve("wood #2.tga"), Fixtures.image(0xFF010203));
        Fixtures.write(folder.resolve("a.mtl"), "newmtl paint\n" + line + "\n");
        return read("a.obj", "usemtl paint\nmtllib a.mtl\n" + Fixtures.OBJ)
                .parts()
                .get(0)
                .material();
    }

    @Test
    void oneNumberIsAGrey() {
        assertThat(material("Kd 1").color()).isEqualTo(Color.WHITE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-s 1 1 -o 0 -clamp on wood #2.tga", "-bm 1 -mm 0 1 wood #2.tga", "wood #2.tga # oak"})
    void aMapHasOptionsAndComments(String rest) {
        assertThat(material("map_Kd " + rest).texture().pixels()).startsWith(1, 2, 3, -1);
    }

    @Test
    void solidsKeepTheirWholeNames() {
        Model model = read(
                "a.stl",
                "solid none\nendsolid none\nSOLID Small Würfel\n" + FACET + "endsolid\nsolid b\n" + FACET
                        + "endsolid b\n");
        assertThat(owners(model)).containsExactly("Small Würfel", "b");
    }

    @Test
    void stl() {
        assertTriangle(read("a.stl", "solid a\n" + FACET.replace("facet", "FACET") + "ENDSOLID\n"));
        assertTriangle(read("a.stl", "solid a\n" + FACET.replace("0 0 1", "-1.#IND00 0 0") + "endsolid\n"));
        byte[] uncounted = Fixtures.all().get("binary.stl");
        uncounted[80] = 0;
        assertTriangle(Fixtures.read(Fixtures.write(folder.resolve("a.stl"), uncounted)));
    }

    @Test
    void plyWithOtherElements() {
        assertTriangle(read("a.ply", Fixtures.PLY.replace("element vertex", "element material 0\nelement vertex")));
        assertTriangle(readWithout(
                "'camera' elements",
                "a.ply",
                Fixtures.PLY
                        .replace("element vertex", "element camera 1\nproperty float zoom\nelement vertex")
                        .replace("end_header\n", "end_header\n7\n")));
    }

    private Model readWithout(String omission, String name, String text) {
        List<String> warnings = new ArrayList<>();
        Model model = Fixtures.read(Fixtures.write(folder.resolve(name), text), warnings::add);
        assertThat(warnings).singleElement().asString().contains(omission);
        return model;
    }

    @Test
    void unusedVerticesAreNoSignOfDamage() {
        assertTriangle(read("a.obj", CORNERS + "v 9 9 9\n".repeat(100) + FACE.strip()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "windows-1252", "UTF-16", "X-UTF-32LE-BOM"})
    void namesAreTheSameInAnyEncoding(String encoding) {
        for (String name : List.of("Würfel", "œil", "90°", "Coração")) {
            for (String kind : List.of("text.obj", "text.stl", "text.x", "text.fbx", "text.dae")) {
                String text = new String(Fixtures.all().get(kind), StandardCharsets.UTF_8).replace("plate", name);
                Path file = Fixtures.write(folder.resolve(kind), text.getBytes(Charset.forName(encoding)));
                assertThat(owners(Fixtures.read(file))).containsExactly(name);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16LE", "UTF-16BE"})
    void colladaNeedsNoByteOrderMark(String encoding) {
        assertTriangle(Fixtures.read(
                Fixtures.write(folder.resolve("a.dae"), Fixtures.DAE.getBytes(Charset.forName(encoding)))));
    }

    @Test
    void headingsAndPlaceholdersAreNotData() {
        Model model = readWithout("no numbers", "a.obj", "v x y z\n" + CORNERS + "g defaultobject\n" + FACE);
        assertTriangle(model);
        assertThat(owners(model)).containsExactly("");
    }

    @Test
    void colladaNamesMayLackTheirEscapes() {
        assertThat(owners(read("a.dae", Fixtures.DAE.replace("plate", "nuts & bolts"))))
                .containsExactly("nuts & bolts");
    }

    @Test
    void aCommaMayBeTheDecimalPoint() {
        assertTriangle(read("a.obj", "v 0 0 0\nv 0,2e1 0 0\nv 0 3,0 0\n" + FACE));
        assertTriangle(readWithout("line 2 has '2.0.1'", "a.obj", CORNERS.replace("v 2", "v 2.0.1") + FACE));
    }

    @Test
    void colladaLightsMayShareAName() {
        String lights = "<library_lights><light id=\"l\"><technique_common><point><color>1 1 1</color></point>"
                + "</technique_common></light></library_lights>";
        String lamp = "<node name=\"lamp\"><instance_light url=\"#l\"/></node>";
        assertTriangle(readWithout(
                "lights",
                "a.dae",
                Fixtures.DAE
                        .replace("<library_geometries>", lights + "<library_geometries>")
                        .replace("</visual_scene>", lamp + lamp + "</visual_scene>")));
    }
}
