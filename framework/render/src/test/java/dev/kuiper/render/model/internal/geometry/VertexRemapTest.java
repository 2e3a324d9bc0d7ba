package dev.kuiper.render.model.internal.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.model.Mesh;
import org.junit.jupiter.api.Test;

class VertexRemapTest {
    /** Vertices 0, 2 and 4 are at the origin, and 1 and 5 are at one place too. */
    private static final float[] POSITIONS = {0, 0, 0, 1, 0, 0, -0f, 0, -0f, 0, 1, 0, 0, 0, 0, 1, 0, 0, 9, 9, 9};

    @Test
    void findsTheVerticesAtOnePositionWhateverTheSignOfZero() {
        int[] first = VertexRemap.byPosition(POSITIONS);
        assertThat(first).containsExactly(0, 1, 0, 3, 0, 1, 6);
        assertThat(VertexRemap.rings(first)).containsExactly(4, 5, 0, 3, 2, 1, 6);
    }

    @Test
    void weldsOnlyEqualVerticesInTheOrderOfUseAndDropsUnusedOnes() {
        float[] uvs = new float[14];
        uvs[2 * 5] = 0.5f;
        int[] colors = {1, 1, 1, 1, 2, 1, 1};

        Mesh welded = VertexRemap.welded(new Mesh(POSITIONS, new float[21], uvs, colors, new int[] {3, 2, 1, 0, 5, 4}));

        assertThat(welded.indices()).containsExactly(0, 1, 2, 1, 3, 4);
        assertThat(welded.positions()).containsExactly(0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0);
        assertThat(welded.colors()).containsExactly(1, 1, 1, 1, 2);
    }
}
