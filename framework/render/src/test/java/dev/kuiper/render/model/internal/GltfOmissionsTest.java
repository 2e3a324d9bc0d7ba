package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.model.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a glTF file has and is not drawn: it is named once, unless the file itself hides it or offers it as an alternative. */
class GltfOmissionsTest {
    private static final String TRIANGLE = "{'attributes': {'POSITION': 0}}";

    private final GltfFixture gltf = new GltfFixture();
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Model read() {
        return gltf.read(folder, warnings);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "/extensionsUsed | ['ACME_fur'] | ACME_fur",
                "/extensionsRequired | ['ACME_fur'] | requires the extension ACME_fur",
                "/materials/0/extensions | {'KHR_materials_clearcoat': {}} | KHR_materials_clearcoat",
                "/nodes/0/extensions | {'KHR_lights_punctual': {'light': 0}} | lights",
                "/asset/version | '2.1' | glTF 2.1",
                "/asset/minVersion | '2.3' | glTF 2.3",
                "/meshes/0/primitives | [" + TRIANGLE + ", {'mode': 0}, {'mode': 0}] | points",
                "/meshes/0/primitives | [" + TRIANGLE + ", {'mode': 1}, {'mode': 3}] | lines",
                "/meshes/0/primitives/0/targets | [{'COLOR_0': 0}] | COLOR_0",
                "/meshes/0/primitives/0/targets | [{'POSITION': 9}] | morph target",
                "/nodes/0/skin | 9 | skin is left out",
                "/meshes/0/primitives/0/attributes/NORMAL | 9 | NORMAL is left out",
                "/materials/0/normalTexture | {'index': 9} | texture number 9",
                "/animations | [{'channels': [{'target': {'path': 'pointer', 'extensions': {'KHR_animation_pointer': {}}}}]}]"
                        + " | KHR_animation_pointer",
                "/nodes/0/extensions | {'KHR_node_visibility': {'visible': false}} | hidden"
            })
    void isNamedOnce(String pointer, String json, String words) {
        gltf.set(pointer, json);
        Fixtures.assertBox(read(), Fixtures.TRIANGLE);
        assertThat(warnings).singleElement().asString().contains(words);
    }

    @Test
    void aRefusalNamesTheExtensionOrVersionBehindIt() {
        gltf.set("/extensionsRequired", "['ACME_geometry']").set("/accessors/0/bufferView", "null");
        assertThatThrownBy(this::read).hasMessageStartingWith("it requires the extension ACME_geometry");
        gltf.set("/asset/version", "'3.0'");
        assertThatThrownBy(this::read).hasMessageContaining("glTF 3.0");
    }

    @Test
    void trianglesWithoutVerticesAndShortAttributesAreNamed() {
        gltf.set("/meshes/0/primitives/0/attributes/NORMAL", "" + gltf.floats("VEC3", 0, 0, 1))
                .set(
                        "/meshes/0/primitives/0/indices",
                        "" + gltf.accessor("SCALAR", GltfFixture.UNSIGNED_BYTE, 6, new byte[] {0, 1, 2, 0, 1, 3}));
        assertThat(read().triangles()).isOne();
        assertThat(warnings).hasSize(2).anyMatch(line -> line.contains("NORMAL")).anyMatch(line -> line.contains("triangles"));
    }

    @Test
    void anotherSceneIsNamedOnlyIfItHasOtherMeshes() {
        gltf.set("/nodes", "[{'mesh': 0}, {}, {'mesh': 0}]").set("/scenes", "[{'name': 'day', 'nodes': [0]}, {'nodes': [0, 1]}]");
        assertThat(read().triangles()).isOne();
        assertThat(warnings).isEmpty();
        gltf.set("/scenes/1/nodes", "[2]");
        assertThat(read().triangles()).isOne();
        assertThat(warnings).singleElement().asString().contains("'day'", "other scenes");
    }

    @Test
    void anImageInAnotherFormatFallsBackOrIsNamed() {
        gltf.textured("", 0xFF010203)
                .set("/extensionsUsed", "['EXT_texture_webp']")
                .set("/textures/0/extensions", "{'EXT_texture_webp': {'source': 1}}");
        assertThat(read().parts().get(0).material().texture().pixels()).startsWith(1, 2, 3);
        assertThat(warnings).isEmpty();
        gltf.set("/textures/0/source", "null").set("/extensionsRequired", "['EXT_texture_webp']");
        assertThat(read().parts().get(0).material().texture()).isNull();
        assertThat(warnings).singleElement().asString().contains("EXT_texture_webp");
    }

    @Test
    void hiddenNodesAndAlternativesKeepTheirNamesAndAreNotDrawn() {
        gltf.set("/extensionsUsed", "['KHR_materials_variants']")
                .set("/materials", "[{}, {'doubleSided': true}]")
                .set("/meshes/0/primitives/0/extensions", "{'KHR_materials_variants': {'mappings': [{'material': 1}]}}")
                .set(
                        "/nodes",
                        "[{'name': 'near', 'mesh': 0, 'extensions': {'MSFT_lod': {'ids': [1]}}}, {'name': 'far', 'mesh': 0},"
                                + "{'name': 'off', 'children': [3], 'extensions': {'KHR_node_visibility': {'visible': false}}},"
                                + "{'name': 'under', 'mesh': 0, 'extensions': {'KHR_node_visibility': {'visible': true}}}]");
        Model model = read();
        assertThat(model.nodes()).extracting(Model.Node::name).containsExactly("", "near", "far", "off", "under");
        assertThat(model.parts()).extracting(Model.Part::node).containsExactly(1);
        assertThat(model.parts().get(0).material().twoSided()).isFalse();
        assertThat(warnings).isEmpty();
    }
}
