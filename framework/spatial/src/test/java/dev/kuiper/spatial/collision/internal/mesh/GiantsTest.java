package dev.kuiper.spatial.collision.internal.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.collision.internal.Vec3;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class GiantsTest {
    /** It lies in the plane x + y + z = 0, and its box reaches at least 1 each way. */
    private static final MeshTree SLOPE =
            new MeshTree(new float[] {2, -1, -1, -1, 2, -1, -1, -1, 2}, new int[] {0, 1, 2});

    private final List<TransformedTree> meshes = new ArrayList<>();

    @Test
    void aGiantIsAskedOnlyNearItsSurfaceOrOutsideTheLevelDespiteAnOutlier() {
        add(new Matrix4d().scale(1000));
        add(new Matrix4d().translation(1e7, 0, 0));
        for (int i = 0; i < 1000; i++) {
            add(new Matrix4d().translation(i % 101 - 50, i % 97 - 50, i % 89 - 50));
        }
        InstanceTree level = new InstanceTree(meshes);

        assertThat(asked(level, 20, 20, 20)).doesNotContain(0);
        assertThat(asked(level, 20, -20, 0)).contains(0);
        assertThat(asked(level, 200, 200, 200)).contains(0);
    }

    @Test
    void oneSmallerMeshIsEnoughToMakeAGiant() {
        add(new Matrix4d().scale(1000));
        add(new Matrix4d().scale(20));

        assertThat(asked(new InstanceTree(meshes), 20, 20, 20)).containsExactly(1);
    }

    private void add(Matrix4d placed) {
        meshes.add(TransformedTree.of(SLOPE, placed, Vec3.ZERO));
    }

    private static List<Integer> asked(InstanceTree level, double x, double y, double z) {
        List<Integer> asked = new ArrayList<>();
        level.anyNear(new double[] {x - 1, y - 1, z - 1, x + 1, y + 1, z + 1}, (id, mesh) -> !asked.add(id));
        return asked;
    }
}
