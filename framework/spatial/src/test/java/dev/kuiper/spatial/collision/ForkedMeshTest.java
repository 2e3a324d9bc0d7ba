package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.Jvm;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The vector and the scalar searches give the same bits. */
class ForkedMeshTest {
    @TempDir
    Path folder;

    @Test
    void holdsWithAndWithoutVectors() throws Exception {
        assertThat(Jvm.THIS.run(Run.class, folder)).isEqualTo(Jvm.THIS.run(Run.class, folder, Jvm.VECTORS));
    }

    @Test
    void holdsOnAnotherJdk() throws Exception {
        assertThat(Jvm.another().run(Run.class, folder, Jvm.VECTORS)).isEqualTo(Run.hash());
    }

    static final class Run {
        private Run() {}

        static long hash() {
            SplittableRandom random = new SplittableRandom(1);
            TriangleTree ball = new ClosedMesh(8, true).tree;
            long hash = 0;
            for (int pose = 0; pose < 500; pose++) {
                double[] numbers = IntStream.range(0, 16)
                        .mapToDouble(i -> random.nextInt() / 2e9 * (i < 12 ? 1 : 2))
                        .toArray();
                Matrix4d placed = new Matrix4d().set(numbers);
                Ray ray = new Ray(new Vector3d(), new Vector3d(numbers[12], numbers[13], numbers[14] + numbers[3]));
                hash = 31 * hash
                        + List.of(
                                        ball.castRay(placed, ray, 9)
                                                .map(hit -> List.of(hit.triangle(), hit.point(), hit.normal())),
                                        ball.contact(placed, new Sphere(0, 0, 0, 1.5f))
                                                .map(Touch::point),
                                        // On a corner, where several triangles are as near.
                                        ball.contact(new Matrix4d(), new Sphere(pose % 2, 1 - pose % 2, 0, pose))
                                                .map(Touch::normal),
                                        ball.contact(placed, ball, new Matrix4d())
                                                .map(Touch::point))
                                .hashCode();
            }
            return hash;
        }

        public static void main(String[] args) {
            System.out.println(hash());
        }
    }
}
