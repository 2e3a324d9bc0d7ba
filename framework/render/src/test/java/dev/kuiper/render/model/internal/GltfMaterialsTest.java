package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pbr;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfMaterialsTest {
    private final GltfFixture gltf = new GltfFixture()
            .attribute("TEXCOORD_0", "VEC2", 0, 0, 1, 0, 0, 1)
            .attribute("TEXCOORD_1", "VEC2", 2, 2, 3, 2, 2, 3);
    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private Model.Part part(String materials) {
        return gltf.set("/materials", "[" + materials + "]").read(folder, warnings).parts().get(0);
    }

    private Material material(String materials) {
        return part(materials).material();
    }

    /** A reference to a new texture. */
    private String map(String members, int... pixels) {
        return "{" + members + "'index': " + gltf.texture(pixels) + "}";
    }

    private Material specularGlossiness(String members) {
        return material("{'extensions': {'KHR_materials_pbrSpecularGlossiness': {" + members + "}}}");
    }

    @Test
    void aMaterialIsPlainUnlessItOrAnotherNeedsMore() {
        String paint = "{'emissiveFactor': [1, 0.5, 0], 'pbrMetallicRoughness':"
                + " {'baseColorFactor': [0.5, 0.25, 1, 1], 'metallicFactor': 0, 'roughnessFactor': 0.25}}";
        Material plain = new Material(new Color(0.5f, 0.25f, 1), null, null, new Color(1, 0.5f, 0), 0.75f, 0, false);
        assertThat(material(paint)).isEqualTo(plain);
        assertThat(material(paint + ", {}")).isEqualTo(plain.withPbr(Pbr.of(0, 0.25f)));
        assertThat(material("{}").pbr()).isEqualTo(Pbr.of(1, 1));
    }

    @Test
    void readsEveryMapOntoOneOfTwoSets() {
        Model.Part part = part("{'pbrMetallicRoughness': {'baseColorTexture': " + map("'texCoord': 1,", 0xFF010000)
                + ", 'metallicRoughnessTexture': " + map("'texCoord': 1,", 0xFF020000)
                + "}, 'normalTexture': " + map("'scale': 2,", 0xFF030000)
                + ", 'occlusionTexture': " + map("'strength': 0.5,", 0xFF040000)
                + ", 'emissiveTexture': " + map("", 0xFF050000)
                + ", 'emissiveFactor': [1, 0, 0], 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}}");
        Material material = part.material();
        Pbr pbr = material.pbr();
        assertThat(List.of(material.texture(), pbr.metalRoughMap(), pbr.normalMap(), pbr.occlusionMap(), material.glowMap()))
                .extracting(texture -> texture.pixels()[0] + (texture.usesSecondUvs() ? " second" : " first"))
                .containsExactly("1 first", "2 first", "3 second", "4 second", "5 second");
        assertThat(part.mesh().uvs()).containsExactly(2, 2, 3, 2, 2, 3);
        assertThat(part.mesh().secondUvs()).containsExactly(0, 0, 1, 0, 0, 1);
        assertThat(pbr.normalScale()).isEqualTo(2);
        assertThat(pbr.occlusionStrength()).isEqualTo(0.5f);
        assertThat(material.glow()).isEqualTo(new Color(4, 0, 0));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aTransformTakesASetAndAThirdSetIsNamed() {
        Model.Part part = part("{'pbrMetallicRoughness': {'baseColorTexture': " + map("", -1) + "}, 'normalTexture': "
                + map("'extensions': {'KHR_texture_transform': {'scale': [8, 8]}},", -1) + ", 'occlusionTexture': "
                + map("'texCoord': 1,", -1) + "}");
        assertThat(part.mesh().secondUvs()).containsExactly(0, 0, 8, 0, 0, 8);
        assertThat(part.material().pbr().occlusionMap()).isNull();
        assertThat(warnings).singleElement().asString().contains("number 2", "third set");
    }

    @Test
    void aGlowGoesWithItsMissingMask() {
        gltf.set("/images", "[{'uri': 'gone.png'}]").set("/textures", "[{'source': 0}]");
        assertThat(material("{'emissiveFactor': [1, 1, 1], 'emissiveTexture': {'index': 0}}").glow())
                .isEqualTo(Color.BLACK);
        assertThat(warnings).singleElement().asString().contains("gone.png is missing");
    }

    @ParameterizedTest
    @CsvSource({
        "OPAQUE, 0.5, 0, 0, false, 1",
        "MASK, 1, 0, 0.25, false, 1",
        "BLEND, 0.5, 255, 0, true, 0.5",
        "BLEND, 1, 254, 0, true, 1",
        "BLEND, 1, 255, 0, false, 1"
    })
    void alphaModes(String mode, float alpha, int texelAlpha, float cutoff, boolean blended, float opacity) {
        Material material = material("{'alphaMode': '" + mode + "', 'alphaCutoff': 0.25, 'pbrMetallicRoughness':"
                + " {'baseColorFactor': [1, 1, 1, " + alpha + "], 'baseColorTexture': " + map("", -1, texelAlpha << 24) + "}}");
        assertThat(material)
                .extracting(Material::cutoff, Material::blended, Material::opacity)
                .containsExactly(cutoff, blended, opacity);
    }

    @Test
    void anUnlitMaterialIsItsColourAlone() {
        assertThat(material("{'emissiveFactor': [1, 1, 1], 'extensions': {'KHR_materials_unlit': {}}}"))
                .extracting(Material::unlit, Material::pbr, Material::glow)
                .containsExactly(true, null, Color.BLACK);
    }

    @Test
    void specularGlossinessFactorsBecomeMetalOrPaint() {
        Material gold = specularGlossiness("'diffuseFactor': [0, 0, 0, 1], 'specularFactor': [1, 0.75, 0.25], 'glossinessFactor': 0.75");
        assertThat(gold.pbr().metallic()).isCloseTo(1, within(1e-5f));
        assertThat(gold.pbr().roughness()).isEqualTo(0.25f);
        assertThat(gold.color().green()).isCloseTo(0.75f, within(1e-4f));
        // Half metal of the base colour 0.5 scatters 0.24, and mirrors 0.27.
        float diffuse = 0.24f / (1 - 0.27f);
        Material half = specularGlossiness(
                "'diffuseFactor': " + List.of(diffuse, diffuse, diffuse, 1) + ", 'specularFactor': [0.27, 0.27, 0.27]");
        assertThat(half.pbr().metallic()).isCloseTo(0.5f, within(1e-4f));
        assertThat(half.color().red()).isCloseTo(0.5f, within(1e-4f));
        Material paint = specularGlossiness("'specularFactor': [0.04, 0.04, 0.04], 'diffuseTexture': " + map("", 0xFF102030));
        assertThat(paint.pbr()).isNull();
        assertThat(paint.texture().pixels()).containsExactly(0x10, 0x20, 0x30, -1);
    }

    @Test
    void specularGlossinessIsConvertedTexelByTexel() {
        Material material = specularGlossiness("'diffuseTexture': " + map("", 0xFF000000, 0x80804020)
                + ", 'specularGlossinessTexture': " + map("", 0xFFFFC040, 0x40383838));
        assertThat(material.texture().pixels()).containsExactly(0xFF, 0xC0, 0x40, 0xFF, 0x80, 0x40, 0x20, 0x80);
        assertThat(material.pbr().metalRoughMap().pixels()).containsExactly(0, 0, 0xFF, 0xFF, 0, 0xBF, 0, 0xFF);
        assertThat(warnings).isEmpty();
    }
}
