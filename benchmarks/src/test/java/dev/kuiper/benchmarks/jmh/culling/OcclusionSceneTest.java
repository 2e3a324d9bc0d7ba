package dev.kuiper.benchmarks.jmh.culling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.culling.OcclusionBuffer;
import org.junit.jupiter.api.Test;

class OcclusionSceneTest {
    @Test
    void everyViewHasThousandsOfObjectsAndHidesMost() {
        OcclusionScene scene = new OcclusionScene();
        OcclusionBuffer buffer = OcclusionBuffer.scalar(320, 180);
        for (int view = 0; view < OcclusionScene.VIEWS; view++) {
            assertThat(scene.inFrustum(view)).isGreaterThan(2000);
            assertThat(scene.cull(view, buffer)).isBetween(1, scene.inFrustum(view) / 2);
        }
    }

    @Test
    void theVectorBufferHidesAsMuchAsThePlainOne() {
        new OcclusionScene().check(OcclusionBuffer.simd(320, 180));
    }
}
