package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.internal.geometry.Normals;
import dev.kuiper.spatial.bounds.Box;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the older formats say about shape and place, and the warnings for what is left out. */
class FormatGeometryTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Model read(String name, String text) {
        return Fixtures.read(Fixtures.write(folder.resolve(name), text), warnings::add);
    }

    /** The triangles' area, each of which must face +Z. */
    private static double area(Model model) {
        double sum = 0;
        for (Model.Part part : model.parts()) {
            float[] xyz = new Pose(model).positions(part);
            int[] indices = part.mesh().indices();
            for (int i = 0; i < indices.length; i += 3) {
                Vector3d first = Normals.load(xyz, indices[i], new Vector3d());
                double area = Normals.load(xyz, indices[i + 1], new Vector3d())
                                .sub(first)
                                .cross(Normals.load(xyz, indices[i + 2], new Vector3d())
                                        .sub(first))
                                .z
                        / 2;
                assertThat(area).isGreaterThan(-1e-6);
                sum += area;
            }
        }
        return sum;
    }

    @Test
    void concavePolygonsAreCoveredExactly() {
        Random random = new Random(1);
        for (int corners = 4; corners < 200; corners++) {
            StringBuilder text = new StringBuilder();
            double[] radii = random.doubles(corners, 0.1, 1).toArray();
            double step = 2 * Math.PI / corners;
            double expected = 0;
            for (int i = 0; i < corners; i++) {
                text.append("v " + radii[i] * Math.cos(i * step) + " " + radii[i] * Math.sin(i * step) + " 0\n");
                expected += radii[i] * radii[(i + 1) % corners] * Math.sin(step) / 2;
            }
            text.append(IntStream.rangeClosed(1, corners)
                    .mapToObj(i -> " " + i)
                    .collect(Collectors.joining("", "f", "\n")));
            Model model = read("a.obj", text.toString());
            assertThat(model.triangles()).isEqualTo(corners - 2);
            assertThat(area(model)).isCloseTo(expected, within(1e-5));
        }
    }

    private Model collada(String positions, String primitive) {
        return read(
                "a.dae",
                Fixtures.DAE
                        .replaceFirst("<asset>.*</asset>", "")
                        .replace("0 0 0 4 0 0 0 0 6", positions)
                        .replaceFirst(
                                "<triangles.*</triangles>",
                                primitive.replaceFirst(">", "><input semantic=\"VERTEX\" source=\"#v\"/>")));
    }

    @Test
    void colladasHolesAreCutOut() {
        String square = "0 0 0 9 0 0 9 4 0 0 4 0  1 1 0 1 3 0 3 3 0 3 1 0  5 1 0 8 1 0 8 3 0 5 3 0";
        assertThat(area(collada(square, "<polygons><ph><p>0 1 2 3</p><h>4 5 6 7</h><h>8 9 10 11</h></ph></polygons>")))
                .isEqualTo(36 - 4 - 6);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<tristrips><p>0 1 3 2</p></tristrips>",
                "<trifans><p>0 1 2 3</p></trifans>",
                "<polylist><vcount>4</vcount><p>0 1 2 3</p></polylist>"
            })
    void colladasOtherPrimitives(String primitive) {
        assertThat(area(collada("0 0 0 2 0 0 2 3 0 0 3 0", primitive))).isEqualTo(6);
    }

    private Model ply(String header, String rows) {
        return read(
                "a.ply",
                "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n"
                        + header + "end_header\n0 0 0\n2 0 0\n0 3 0\n2 3 0\n" + rows);
    }

    @Test
    void plysStripsGridsAndFaceColours() {
        String list = "property list int int vertex_indices\n";
        assertThat(area(ply("element tristrips 2\n" + list, "4 0 1 2 3\n8 0 1 2 -1 2 1 3 -1\n")))
                .isEqualTo(12);
        assertThat(area(ply("obj_info num_cols 2\nelement range_grid 4\n" + list, "1 0\n1 1\n1 2\n1 3\n")))
                .isEqualTo(6);
        Model colored = ply(
                "element face 2\n" + list + "property uchar red\nproperty uchar green\nproperty uchar blue\n",
                "3 0 1 2 255 0 0\n3 2 1 3 0 0 1\n");
        assertThat(colored.parts().get(0).mesh().colors()).containsOnly(0xFFFF0000, 0xFF000001);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"obj", "stl", "ply", "x", "fbx", "dae"})
    void aFarTriangleKeepsItsShape(String kind) {
        String a = "512000.01 0 5403000";
        String b = "512000.21 0 5403000";
        String c = "512000.01 0.3 5403000";
        String text = new String(Fixtures.all().get("text." + kind), StandardCharsets.UTF_8)
                .replace("0,0,0,200,0,0,0,300,0", String.join(" ", a, b, c).replace(' ', ','))
                .replace("\"\",1\n", "\"\",100\n")
                .replace("0;0;0;, 2;0;0;, 0;3;0", String.join(" ", a, b, c).replace(' ', ';'))
                .replace("0 0 0 4 0 0 0 0 6", String.join(" ", a, b, c))
                .replaceFirst("<asset>.*</asset>", "")
                .replace("0 0 0\n", a + "\n")
                .replace("2 0 0\n", b + "\n")
                .replace("0 3 0\n", c + "\n");
        assertThat(read("a." + kind, text).box().size(new Vector3d()).distance(0.2, 0.3, 0))
                .isLessThan(1e-6);
    }

    /** The triangle, in metres, on a node "plate" below a node "group", which has a second child with the same mesh. */
    private Model fbx(String groupKind, String group, String plate, String second) {
        String model = "Model: %d, \"Model::%s\", \"%s\" { Properties70: { %s } }\n";
        String models = String.format(Locale.ROOT, model, 3, "group", groupKind, properties(group))
                + String.format(Locale.ROOT, model, 2, "plate", "Mesh", properties(plate))
                + String.format(Locale.ROOT, model, 4, "second", "Mesh", properties(second));
        return read(
                "a.fbx",
                Fixtures.FBX
                        .replaceFirst("(?s)Model: 2.*?}", models)
                        .replace("C: \"OO\",2,0", "C: \"OO\",3,0\nC: \"OO\",2,3\nC: \"OO\",4,3\nC: \"OO\",1,4"));
    }

    private static String properties(String list) {
        return list.replaceAll("([^=;]+)=([^;]+);?", "P: \"$1\", \"\", \"\", \"\",$2\n");
    }

    private static List<String> owners(Model model) {
        return model.parts().stream()
                .map(part -> model.nodes().get(part.node()).name())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"0, 3, 10", "1, 15, 2", "2, 3, 2"})
    void fbxsRulesOfInheritance(int rule, float width, float height) {
        String plate = "Lcl Translation=100,0,0;Lcl Rotation=0,0,90;InheritType=" + rule;
        Fixtures.assertBox(
                fbx("Null", "Lcl Scaling=5,1,1", plate, "Visibility=0"), new Box(5 - width, 0, 0, 5, height, 0));
    }

    @Test
    void fbxsGeometricTransformIsNotInherited() {
        Fixtures.assertBox(
                fbx("Null", "GeometricScaling=7,7,7", "GeometricTranslation=0,0,100", ""), new Box(0, 0, 0, 2, 3, 1));
    }

    @Test
    void whatFbxHidesIsLeftOutButKeepsItsName() {
        Model model = fbx("Null", "Visibility=0", "Visibility Inheritance=0", "");
        assertThat(owners(model)).containsExactly("plate");
        assertThat(model.nodes()).extracting(Model.Node::name).contains("second");
        assertThat(warnings).singleElement().asString().contains("hidden", "'second'");
    }

    @Test
    void aFileThatHidesEverythingStillLoads() {
        assertThat(owners(fbx("Null", "Show=0", "", ""))).containsExactly("plate", "second");
        assertThat(warnings).singleElement().asString().contains("all are drawn");
    }

    @Test
    void onlyTheFinestLevelOfAGroupIsDrawn() {
        assertThat(owners(fbx("LodGroup", "", "Visibility=0", ""))).containsExactly("plate");
        assertThat(warnings).singleElement().asString().contains("levels of detail");
    }

    static Stream<Arguments> omissions() {
        String hidden = "<node><instance_geometry url=\"#g\"/>"
                + "<extra><technique><visibility>0</visibility></technique></extra></node></visual_scene>";
        return Stream.of(
                Arguments.of("obj", Fixtures.OBJ + "p 1\np 2\n", "points"),
                Arguments.of("obj", Fixtures.OBJ + "cstype bezier\ndeg 3\ncurv 0 1 1 2 3\nend\n", "curves"),
                Arguments.of("ply", Fixtures.PLY.replace("1.0", "2.0"), "version 2.0"),
                Arguments.of(
                        "ply", Fixtures.PLY.replace("end_", "element edge 1\nproperty int a\nend_") + "0\n", "lines"),
                Arguments.of("x", Fixtures.X + "PatchMesh { 0; 0; }", "patch"),
                Arguments.of("fbx", Fixtures.FBX.replace("7400", "8100"), "version 8100"),
                Arguments.of("dae", Fixtures.DAE.replace("1.4.1", "2.0"), "version 2.0"),
                Arguments.of("dae", Fixtures.DAE.replace("</mesh>", "<lines/></mesh>"), "lines"),
                Arguments.of("dae", Fixtures.DAE.replace("</visual_scene>", hidden), "hidden"),
                Arguments.of(
                        "dae", Fixtures.DAE.replace("</visual_scene>", "</visual_scene><visual_scene/>"), "scenes"));
    }

    @ParameterizedTest
    @MethodSource("omissions")
    void whatIsLeftOutGetsOneWarning(String kind, String text, String named) {
        assertThat(read("a." + kind, text).triangles()).isOne();
        assertThat(warnings).singleElement().asString().contains(named);
    }
}
