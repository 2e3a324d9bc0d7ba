package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Alpha and maps in MTL, FBX, Collada and DirectX files. */
class FormatMaterialsTest {
    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @BeforeEach
    void writeImages() {
        Fixtures.write(folder.resolve("red.tga"), Fixtures.image(0xFFFF0000));
        Fixtures.write(folder.resolve("grey.tga"), Fixtures.image(0xFF404040));
        Fixtures.write(folder.resolve("mask.tga"), Fixtures.image(0xFF000000, 0xFFFFFFFF));
        Fixtures.write(folder.resolve("normals.tga"), Fixtures.image(0xFF8080FF));
    }

    private Model.Part part(String name, String text) {
        return Fixtures.read(Fixtures.write(folder.resolve(name), text), warnings::add)
                .parts()
                .get(0);
    }

    private Model.Part painted(String lines) {
        Fixtures.write(folder.resolve("a.mtl"), "newmtl paint\n" + lines + "\n");
        return part("a.obj", "mtllib a.mtl\nusemtl paint\n" + Fixtures.OBJ);
    }

    private Material mtl(String lines) {
        return painted(lines).material();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ks 1\nNs 50\nmap_Kd red.tga", "d 1\nTr 1", "Tr 1"})
    void aPlainMaterialStaysPlain(String lines) {
        assertThat(mtl(lines).pbr()).isNull();
        assertThat(mtl(lines).blended()).isFalse();
        assertThat(warnings).isEmpty();
    }

    @Test
    void anOpacityMapCutsOutOrBlends() {
        Material leaf = mtl("map_Kd red.tga\nmap_d mask.tga");
        assertThat(leaf.texture().pixels()).containsExactly(-1, 0, 0, 0, -1, 0, 0, -1);
        assertThat(leaf.cutoff()).isEqualTo(0.5f);
        assertThat(leaf.blended()).isFalse();
        assertThat(mtl("map_d grey.tga").blended()).isTrue();
        assertThat(mtl("Tr 0.75").opacity()).isEqualTo(0.25f);
    }

    @Test
    void mtlsMapsArePacked() {
        Material material =
                mtl("map_Pm mask.tga\nmap_Pr grey.tga\nbump -bm 2 normals.tga\nmap_Ke red.tga\nmap_ao grey.tga");
        assertThat(material.pbr().metalRoughMap().pixels()).containsExactly(-1, 0x40, 0, -1, -1, 0x40, -1, -1);
        assertThat(material.pbr().normalMap().name()).isEqualTo("normals.tga");
        assertThat(material.pbr().normalScale()).isEqualTo(2);
        assertThat(material.pbr().occlusionMap().name()).isEqualTo("grey.tga");
        assertThat(material.glowMap().name()).isEqualTo("red.tga");
        assertThat(material.glow()).isEqualTo(Color.WHITE);
        assertThat(warnings).isEmpty();
    }

    @Test
    void aMapThatLiesElsewhereGetsTheSecondCoordinates() {
        Model.Part part = painted("map_Kd -s 2 2 red.tga\nmap_Ke -o 0.5 0 red.tga");
        assertThat(part.mesh().uvs()).containsExactly(0, 1, 2, 1, 0, -1);
        assertThat(part.mesh().secondUvs()).containsExactly(0.5f, 1, 1.5f, 1, 0.5f, 0);
        assertThat(part.material().glowMap().usesSecondUvs()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"bump grey.tga, height", "map_Ks grey.tga, specular", "disp grey.tga, displacement", "d 0, wholly clear"
    })
    void whatCannotBeDrawnIsNamed(String line, String named) {
        assertThat(mtl(line).pbr()).isNull();
        assertThat(warnings).singleElement().asString().contains(named);
    }

    static Stream<Arguments> glass() {
        String image = Base64.getEncoder().encodeToString(Fixtures.image(0xFF8080FF));
        String fbx = Fixtures.FBX.replace("}\nConnections: {", """
                  Material: 3, "Material::", "" { Properties70: { P: "Opacity", "double", "", "",0.25 } }
                  Texture: 4, "Texture::", "" { RelativeFilename: "inside.tga" }
                  Video: 5, "Video::", "Clip" { Content: , "IMAGE" }
                }
                Connections: {
                  C: "OO",3,2
                  C: "OP",4,3, "NormalMap"
                  C: "OO",5,4
                """).replace("IMAGE", image);
        String dae =
                Fixtures.DAE.replace("<triangles", "<triangles material=\"m\"").replace("<scene>", """
                <library_images><image id="i"><init_from>normals.tga</init_from></image></library_images>
                <library_materials><material id="m"><instance_effect url="#e"/></material></library_materials>
                <library_effects><effect id="e"><profile_COMMON><technique>
                  <phong><transparent opaque="RGB_ZERO"><color>0.75 0.75 0.75 1</color></transparent></phong>
                  <extra><technique><bump><texture texture="i"/></bump></technique></extra>
                </technique></profile_COMMON></effect></library_effects>
                <scene>""");
        String x = Fixtures.X.replace("3;0,1,2;;", "3;0,1,2;; MeshMaterialList { 1; 1; 0;; { glass } }")
                + "Material glass { 1;1;1;0.25;; 9; 0;0;0;; 0;0;0;; NormalmapFilename { \"normals.tga\"; } }";
        return Stream.of(Arguments.of("a.fbx", fbx), Arguments.of("a.dae", dae), Arguments.of("a.x", x));
    }

    @ParameterizedTest
    @MethodSource("glass")
    void theOtherFormatsHaveAlphaAndNormalMaps(String name, String text) {
        Material material = part(name, text).material();
        assertThat(material.blended()).isTrue();
        assertThat(material.opacity()).isCloseTo(0.25f, within(1e-5f));
        assertThat(material.pbr().normalMap().pixels()).containsExactly(-128, -128, -1, -1);
        assertThat(warnings).isEmpty();
    }
}
