package dev.kuiper.render.model;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialTest {
    private static final Material PLAIN = Material.of(Color.WHITE);

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void aNumberThatIsNotFiniteIsRefusedByName(float bad) {
        assertThatThrownBy(() -> Material.of(new Color(0, 0, bad)))
                .hasMessage("a material's colour must be finite, not " + bad);
        assertThatThrownBy(() -> PLAIN.withGlow(new Color(bad, 0, 0))).hasMessageContaining("glow");
        assertThatThrownBy(() -> PLAIN.withSpecular(bad)).hasMessageContaining("specular");
        assertThatThrownBy(() -> PLAIN.withCutoff(bad)).hasMessageContaining("cutoff");
        assertThatThrownBy(() -> new Pbr(0, 1, null, null, bad, null, 1)).hasMessageContaining("normalScale");
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, -0.1f, 50})
    void aFractionOutsideItsRangeIsRefusedByName(float bad) {
        assertThatThrownBy(() -> PLAIN.withBlending(bad)).hasMessage("a material's opacity is from 0 to 1, not " + bad);
        assertThatThrownBy(() -> Pbr.of(bad, 1)).hasMessageContaining("metallic");
        assertThatThrownBy(() -> Pbr.of(0, bad)).hasMessageContaining("roughness");
        assertThatThrownBy(() -> new Pbr(0, 1, null, null, 1, null, bad)).hasMessageContaining("occlusionStrength");
    }

    @Test
    void aMapThatCannotTakeTheSecondCoordinatesIsRefusedThem() {
        Texture second = new Texture("map", 1, 1, new byte[4]).onSecondUvs();

        assertThatThrownBy(() -> PLAIN.withTexture(second)).hasMessageContaining("first coordinates");
        assertThatThrownBy(() -> PLAIN.withObjectNormals(second)).hasMessageContaining("first coordinates");
    }
}
