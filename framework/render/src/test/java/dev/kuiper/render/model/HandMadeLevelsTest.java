package dev.kuiper.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class HandMadeLevelsTest {
    private final Mesh ball = new MeshBuilder().sphere(16, 1).build();
    private final Mesh cube = new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build();
    private final Mesh spike = new MeshBuilder().lathe(3, 1, 0, 0, 5).build();

    @Test
    void eachLevelDrawsItsOwnMesh() {
        Mesh mesh = ball.withLevel(cube, 0.1f).withLevel(spike, 0.5f);
        assertThat(mesh.triangles()).isEqualTo(ball.triangles());
        assertThat(mesh.levels()).extracting(Mesh.Level::error).containsExactly(0f, 0.1f, 0.5f);
        Mesh[] sources = {ball, cube, spike};
        for (int level = 0; level < sources.length; level++) {
            assertThat(heights(mesh, mesh.levels().get(level).indices()))
                    .isEqualTo(heights(sources[level], sources[level].indices()));
        }
    }

    @Test
    void theSphereHoldsEveryLevel() {
        assertThat(ball.withLevel(spike, 1).sphere().radius()).isGreaterThan(2.9f);
    }

    @Test
    void errorsMustGrow() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ball.withLevel(cube, 0.5f).withLevel(spike, 0.5f))
                .withMessageContaining("above 0.5");
    }

    private static double[] heights(Mesh mesh, int[] indices) {
        return Arrays.stream(indices)
                .mapToDouble(i -> mesh.positions()[3 * i + 1])
                .toArray();
    }
}
