package dev.kuiper.render.model.internal;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import dev.kuiper.render.model.Mesh;
import org.junit.jupiter.params.provider.ValueSource;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_encodeVertexBuffer;



import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Texture;
import dev.kuiper.spatial.bounds.Box;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is read from glTF, beyond triangles. */
class GltfTest {
    private final GltfFixture gltf = new GltfFixture();

    @TempDir
    Path folder;

    private Path file() {
        return Fixtures.write(folder.resolve("a.glb"), gltf.glb());
    }

    private Model.Part part() {
        return Fixtures.read(file()).parts().get(0);
    }

    @Test
    void theChildProcessHandsOverTheTreeAndWhatPartsShare() {
        gltf.textured("", 0xFF010203)
                .attribute("TEXCOORD_0", "VEC2", 0, 0, 1, 0, 0, 1)
                .set("/materials/0/doubleSided", "true")
                .set(
                        "/nodes",
                        "[{'name': 'ü鏡', 'mesh': 0, 'children': [1]}, {'name': 'mirror', 'mesh': 0, 'scale': [-1, 1, 1]}]");
        Model model = ModelLoader.load(file(), warning -> {});
        assertThat(model.nodes()).extracting(Model.Node::name).containsExactly("ü鏡", "mirror");
        Fixtures.assertBox(model, new Box(-2, 0, 0, 2, 3, 0));
        assertThat(model.parts().get(1).mesh()).isSameAs(model.parts().get(0).mesh());
        assertThat(model.parts().get(1).material())
                .isEqualTo(model.parts().get(0).material());
        assertThat(model.parts().get(0)).usingRecursiveComparison().isEqualTo(part());
        assertThat(model.parts().get(0).material().twoSided()).isTrue();
    }

    @Test
    void indicesMayHaveADecimalPoint() {
        gltf.set("/nodes/0/mesh", "0.0").set("/accessors/0/count", "3.0");
        Fixtures.assertBox(Fixtures.read(file()), Fixtures.TRIANGLE);
    }

    @Test
    void numbersMayBeStringsAndMembersNull() {
        gltf.set("/nodes", "[{'name': '7', 'mesh': '0', 'children': null, 'scale': ['1.0', 1, 1]}]")
                .set("/accessors/0/count", "'3'");
        Model model = Fixtures.read(file());
        Fixtures.assertBox(model, Fixtures.TRIANGLE);
        assertThat(model.nodes()).extracting(Model.Node::name).containsExactly("7");
    }

    @Test
    void whatIsNotDrawnDoesNotSpoilTheRest() {
        int two = gltf.accessor("VEC3", GltfFixture.FLOAT, 2, new byte[24]);
        String lamp = "{'name': 'lamp', 'extensions': {'KHR_lights_punctual': {'light': 0}}}";
        gltf.set(
                        "/meshes/0/primitives",
                        "[{'attributes': {'NORMAL': 0}}, {'attributes': {'POSITION': " + two
                                + "}}, {'attributes': {'POSITION': 0}}]")
                .set("/extensionsUsed", "['KHR_lights_punctual']")
                .set("/extensions", "{'KHR_lights_punctual': {'lights': [{'type': 'point'}]}}")
                .set("/nodes", "[{'mesh': 0}, " + lamp + ", " + lamp + "]")
                .set("/scenes", "[{}, {'nodes': [0, 1, 2]}]");
        List<String> warnings = new ArrayList<>();
        Fixtures.assertBox(gltf.read(folder, warnings), Fixtures.TRIANGLE);
        assertThat(warnings).singleElement().asString().contains("lights");
    }

    @Test
    void attributesMayHaveNoDataAndTheirSetsGaps() {
        gltf.attribute("NORMAL", "VEC3", new float[9])
                .set("/accessors/1/bufferView", "null")
                .set("/accessors/1/byteOffset", "null")
                .attribute("TEXCOORD_1", "VEC2", 0, 0, 1, 0, 0, 1)
                .textured("'texCoord': 1,", -1);
        assertThat(part().mesh().uvs()).containsExactly(0, 0, 1, 0, 0, 1);
    }

    @Test
    void everyInstanceIsDrawn() {
        int places = gltf.accessor("VEC3", GltfFixture.FLOAT, 2, Fixtures.floats(1, 0, 0, 10, 0, 0));
        int turns = gltf.accessor("VEC4", GltfFixture.FLOAT, 2, Fixtures.floats(0, 0, 0, 1, 0, 0, 1, 0));
        gltf.set(
                "/nodes/0/extensions",
                "{'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': " + places + ", 'ROTATION': " + turns
                        + "}}}");
        Fixtures.assertBox(Fixtures.read(file()), new Box(1, -3, 0, 10, 3, 0));
    }

    @Test
    void twoSkinsWithNoBindMatricesPoseOneMesh() {
        gltf.attribute("JOINTS_0", "VEC4", GltfFixture.UNSIGNED_BYTE, new byte[12])
                .attribute("WEIGHTS_0", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)
                .set("/skins", "[{'joints': [2]}, {'joints': [3]}]")
                .set(
                        "/nodes",
                        "[{'mesh': 0, 'skin': 0}, {'mesh': 0, 'skin': 1}, {'translation': [1, 0, 0]}, {'translation': [9, 0, 0]}]");
        Fixtures.assertBox(ModelLoader.load(file(), warning -> {}), new Box(1, 0, 0, 11, 3, 0));
    }

    

    

    @ParameterizedTest
    @CsvSource({"0.8, 0.625", "0, 2"})
    void theBaseColoursAlphaCountsInAMask(float alpha, float cutoff) {
        gltf.set("/materials/0/alphaMode", "'MASK'")
                .set("/materials/0/pbrMetallicRoughness", "{'baseColorFactor': [1, 1, 1, " + alpha + "]}");
        assertThat(part().material().cutoff()).isEqualTo(cutoff);
    }

    @Test
    void vertexColoursBecomeSrgb() {
        gltf.attribute("COLOR_0", "VEC3", 0.5f, 0, 1, 0, 0, 0, 1, 1, 1);
        assertThat(part().mesh().colors()).containsExactly(0xFFBC00FF, 0xFF000000, 0xFFFFFFFF);
    }

    @Test
    void transformsTheChosenTextureCoordinates() {
        gltf.attribute("TEXCOORD_0", "VEC2", 9, 9, 9, 9, 9, 9)
                .attribute("TEXCOORD_1", "VEC2", 0, 0, 1, 0, 0, 1)
                .set("/extensionsUsed", "['KHR_texture_transform']")
                .textured(
                        "'extensions': {'KHR_texture_transform': {'texCoord': 1, 'offset': [0.25, 0.5], 'scale': [2, 3], 'rotation': "
                                + Math.atan2(0.6, 0.8) + "}},",
                        -1);
        assertThat(part().mesh().uvs())
                .containsExactly(new float[] {0.25f, 0.5f, 1.85f, -0.7f, 2.05f, 2.9f}, within(1e-5f));
    }

    @ParameterizedTest
    @CsvSource({"10497, 9729, REPEAT, true", "33071, 9729, CLAMP, true", "33648, 9728, MIRROR, false"})
    void aTextureKeepsItsSampler(int mode, int filter, Texture.Wrap across, boolean smooth) {
        gltf.attribute("TEXCOORD_0", "VEC2", 1.25f, 0, -0.75f, 0, 0, 1)
                .textured("", 0xFF010000, 0xFF020000)
                .set("/samplers", "[{'wrapS': " + mode + ", 'magFilter': " + filter + "}]")
                .set("/textures/0/sampler", "0");
        Model.Part part = part();
        assertThat(part.material().texture().sampling())
                .isEqualTo(new Texture.Sampling(across, Texture.Wrap.REPEAT, smooth));
        assertThat(part.mesh().uvs()).containsExactly(1.25f, 0, -0.75f, 0, 0, 1);
    }

    @Test
    void unusedVerticesAreDropped() {
        int positions =
                gltf.accessor("VEC3", GltfFixture.FLOAT, 4, Fixtures.floats(99, 99, 99, 0, 0, 0, 2, 0, 0, 0, 3, 0));
        int indices = gltf.accessor("SCALAR", GltfFixture.UNSIGNED_BYTE, 3, new byte[] {1, 2, 3});
        gltf.set(
                "/meshes/0/primitives",
                "[{'attributes': {'POSITION': " + positions + "}, 'indices': " + indices + "}]");
        Fixtures.assertBox(Fixtures.read(file()), Fixtures.TRIANGLE);
    }

    @Test
    void aSkinStandsWhereItsBonesAre() {
        gltf.attribute("JOINTS_0", "VEC4", GltfFixture.UNSIGNED_BYTE, new byte[] {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0})
                .attribute("WEIGHTS_0", "VEC4", 1, 0, 0, 0, 1, 0, 0, 0, 0.5f, 0.5f, 0, 0)
                .set("/skins", "[{'joints': [1, 2]}]")
                .set(
                        "/nodes",
                        "[{'mesh': 0, 'skin': 0, 'translation': [50, 0, 0]}, {'name': 'hip', 'translation': [1, 0, 0], 'children': [2]}, {'name': 'neck', 'translation': [0, 4, 0]}]");
        Fixtures.assertBox(Fixtures.read(file()), new Box(1, 0, 0, 3, 5, 0));
    }

    @Test
    void readsQuantisedPositions() {
        gltf.attribute(
                        "POSITION",
                        "VEC3",
                        GltfFixture.UNSIGNED_SHORT,
                        Fixtures.bytes(18)
                                .putShort(6, (short) 200)
                                .putShort(14, (short) 300)
                                .array())
                .set("/nodes/0/scale", "[0.01, 0.01, 0.01]");
        Fixtures.assertBox(Fixtures.read(file()), Fixtures.TRIANGLE);
    }

    @Test
    void readsMeshoptCompression() {
        ByteBuffer plain = ByteBuffer.allocateDirect(36).put(gltf.data()).flip();
        ByteBuffer packed = ByteBuffer.allocateDirect(1024);
        byte[] bytes = new byte[(int) meshopt_encodeVertexBuffer(packed, plain, 3, 12)];
        packed.get(bytes);
        gltf.attribute("POSITION", "VEC3", GltfFixture.FLOAT, bytes)
                .set(
                        "/bufferViews/1/extensions",
                        "{'EXT_meshopt_compression': {'buffer': 0, 'byteOffset': 36, 'byteLength': " + bytes.length
                                + ", 'byteStride': 12, 'count': 3, 'mode': 'ATTRIBUTES'}}");
        Fixtures.assertBox(Fixtures.read(file()), Fixtures.TRIANGLE);
    }

    @Test
    void findsABufferByAnEncodedUri() {
        Fixtures.write(folder.resolve("a b+c.bin"), gltf.data());
        Fixtures.assertBox(
                Fixtures.read(Fixtures.write(folder.resolve("a.gltf"), gltf.text("a%20b+c.bin"))), Fixtures.TRIANGLE);
    }

@ParameterizedTest
    @ValueSource(ints = {5, 6})
    void stripsAndFansFaceOneWay(int mode) {
        int corners = mode == 5
                ? gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0)
                : gltf.floats("VEC3", 0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0);
        gltf.set("/meshes/0/primitives", "[{'mode': " + mode + ", 'attributes': {'POSITION': " + corners + "}}]");
        assertThat(part().mesh().triangles()).isEqualTo(2);
        assertThat(part().mesh().normals()).containsExactly(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}, within(0f));
    }

    @Test
    void aSparseAccessorNeedsNoDenseData() {
        int rows = gltf.accessor("SCALAR", GltfFixture.UNSIGNED_BYTE, 2, new byte[] {1, 2});
        int values = gltf.floats("VEC3", 2, 0, 0, 0, 3, 0);
        gltf.set("/accessors/0/bufferView", "null")
                .set(
                        "/accessors/0/sparse",
                        "{'count': 2, 'indices': {'bufferView': " + rows + ", 'componentType': 5121}, 'values': {'bufferView': "
                                + values + "}}");
        Fixtures.assertBox(Fixtures.read(file()), Fixtures.TRIANGLE);
    }

    @Test
    void dracoKeepsEachAttributeWithItsVertex() {
        // The triangle with the indices 2, 0, 1, and with coordinates, colours and joints, from Draco's encoder.
        byte[] packed = Base64.getDecoder()
                .decode("RFJBQ08CAgEAAAABAwECAAEBBQAJAwAAAwkCAAECAgQAAgQCBAADBAkEAAQCAgEBAgABAQAPA1UVL60qAwRwgVhVAQAAgFUN"
                        + "AAAAAAAAAP8/AAAAAQEADQOtKidVFQOgeoEkAAAIAAAAAP8PAAAAAQEACQNVFVUVE1kVAyiQhmkAIBDQDwAAAAD/AAAAAAEB"
                        + "AAIDAUABABABAAAAAAIAAAAAAQEBAQEBQAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEBADgAAAAAAAAAAAACAPwwAAIA/AAAA"
                        + "AAAAAAAAAAAAAACAPww=");
        gltf.attribute("TEXCOORD_0", "VEC2")
                .attribute("COLOR_0", "VEC4", GltfFixture.UNSIGNED_BYTE, new byte[0])
                .attribute("JOINTS_0", "VEC4", GltfFixture.UNSIGNED_BYTE, new byte[0])
                .attribute("WEIGHTS_0", "VEC4")
                .set("/accessors/2/normalized", "true")
                .set("/extensionsRequired", "['KHR_draco_mesh_compression']")
                .set("/meshes/0/primitives/0/indices", "" + gltf.accessor("SCALAR", GltfFixture.UNSIGNED_SHORT, 3, packed))
                .set(
                        "/meshes/0/primitives/0/extensions",
                        "{'KHR_draco_mesh_compression': {'bufferView': 5, 'attributes':"
                                + " {'POSITION': 0, 'TEXCOORD_0': 1, 'COLOR_0': 2, 'JOINTS_0': 3, 'WEIGHTS_0': 4}}}")
                .set("/meshes/0/primitives/0/targets", "[{'POSITION': " + gltf.floats("VEC3", 0, 0, 0, 0, 0, 0, 0, 0, 4) + "}]")
                .set("/meshes/0/weights", "[1]")
                .set("/skins", "[{'joints': [1, 2, 3]}]")
                .set("/nodes", "[{'mesh': 0, 'skin': 0}, {}, {'translation': [0, 1, 0]}, {'translation': [5, 0, 0]}]")
                .textured("", -1);
        Mesh mesh = part().mesh();
        assertThat(mesh.positions()).containsExactly(new float[] {0, 4, 4, 0, 0, 0, 7, 0, 0}, within(1e-3f));
        assertThat(mesh.uvs()).containsExactly(new float[] {0, 0.25f, 0, 0, 1, 0}, within(1e-3f));
        assertThat(mesh.colors()).containsExactly(0x800000FF, 0xFFFF0000, 0xFF00FF00);
        gltf.set("/bufferViews/5/byteLength", "40");
        assertThatThrownBy(this::part).hasMessageContaining("Draco");
    }
}
