package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.DepthRange;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector4d;
import org.junit.jupiter.api.Test;

/** Frusta from matrices, against clipping in doubles. */
class MatrixCullingTest {
    @Property(seed = "1", tries = 600)
    void keepsWhatClippingKeepsAndLittleMore(@ForAll long seed, @ForAll DepthRange range) {
        Scenery scenery = new Scenery(seed);
        Matrix4f matrix = projection(scenery, range, scenery.below(5)).mul(view(scenery));
        Frustum frustum = Frustum.of(matrix, range);
        Matrix4d exact = new Matrix4d(matrix);
        Matrix4d inverse = exact.invert(new Matrix4d());
        double lowest = startsAtZero(range) ? 0 : -1;
        Spheres spheres = new Spheres(600);
        for (int id = 0; id < spheres.count(); id++) {
            // Most lie on a face, an edge or a corner of clip space, where rounding decides.
            Vector3d ndc = scenery.point(2).min(new Vector3d(1)).max(new Vector3d(-1));
            ndc.z = lowest + (1 - lowest) * (ndc.z + 1) / 2;
            Vector3d point = inverse.transformProject(ndc);
            if (!(point.length() < 1e9) || id % 4 == 0) {
                point = scenery.point(1000);
            }
            spheres.set(id, (float) point.x, (float) point.y, (float) point.z, 0);
        }

        int[] kept = cull(Culler.scalar(spheres), spheres, frustum);

        assertThat(cull(Culler.simd(spheres), spheres, frustum)).isEqualTo(kept);
        assertKeepsWhatClippingKeeps(kept, spheres, frustum, exact, lowest);
        int[] indexed = cull(SphereIndex.of(spheres), spheres, frustum);
        Arrays.sort(indexed);
        assertKeepsWhatClippingKeeps(indexed, spheres, frustum, exact, lowest);
    }

    private static void assertKeepsWhatClippingKeeps(
            int[] kept, Spheres spheres, Frustum frustum, Matrix4d exact, double lowest) {
        IntStream wrong = IntStream.range(0, spheres.count()).filter(id -> {
            Vector4d clip = exact.transform(new Vector4d(spheres.x(id), spheres.y(id), spheres.z(id), 1));
            boolean visible = Math.max(Math.abs(clip.x), Math.abs(clip.y)) <= clip.w
                    && clip.z >= lowest * clip.w
                    && clip.z <= clip.w;
            boolean isKept = Arrays.binarySearch(kept, id) >= 0;
            float size = 100 + Vector3f.length(spheres.x(id), spheres.y(id), spheres.z(id));
            return visible
                    ? !(isKept && frustum.contains(spheres.x(id), spheres.y(id), spheres.z(id)))
                    : isKept
                            && !frustum.mayIntersect(
                                    new Sphere(spheres.x(id), spheres.y(id), spheres.z(id), size / 100));
        });
        assertThat(wrong).isEmpty();
    }

    @Property(seed = "2")
    void aSymmetricMatrixFoldsAndAnOffCentreOneDoesNot(@ForAll long seed, @ForAll DepthRange range) {
        Scenery scenery = new Scenery(seed);
        assertThat(folds(Frustum.of(projection(scenery, range, 0).mul(view(scenery)), range)))
                .isTrue();
        assertThat(folds(Frustum.of(projection(scenery, range, 1).mul(view(scenery)), range)))
                .isFalse();
    }

    @Test
    void allocatesNothing() {
        Scenery scenery = new Scenery(1);
        Spheres spheres = scenery.spheres(5001, 100, 4);
        int[] visible = new int[spheres.count()];
        Frustum frustum = Frustum.of(projection(scenery, DepthRange.ZERO_TO_ONE, 1), DepthRange.ZERO_TO_ONE);
        for (Culler culler : List.of(Culler.scalar(spheres), Culler.simd(spheres), SphereIndex.of(spheres))) {
            assertThat(Allocations.onceWarm(() -> culler.cull(frustum, visible)))
                    .isZero();
        }
    }

    /** By kind: symmetric, off-centre, sheared, mirrored, and with a leaning near plane. */
    private static Matrix4f projection(Scenery scenery, DepthRange range, int kind) {
        boolean reversed = range == DepthRange.ONE_TO_ZERO || range == DepthRange.ONE_TO_MINUS_ONE;
        float near = (float) scenery.between(0.1, 1);
        float far = scenery.below(4) == 0 ? Float.POSITIVE_INFINITY : (float) scenery.between(50, 2000);
        float first = reversed ? far : near;
        float last = reversed ? near : far;
        Matrix4f matrix = new Matrix4f();
        if (kind != 1 && Float.isFinite(far) && scenery.below(4) == 0) {
            matrix.ortho(-30, 50, -20, 10, first, last, startsAtZero(range));
        } else {
            matrix.perspective(
                    (float) scenery.between(0.3, 1.8),
                    (float) scenery.between(0.5, 2),
                    first,
                    last,
                    startsAtZero(range));
        }
        float some = (float) Math.pow(10, scenery.between(kind == 1 ? -4 : -8, -0.5));
        Matrix4f bent =
                switch (kind) {
                    case 1 -> matrix.translateLocal(some, -some, 0);
                    case 2 -> matrix.mul(new Matrix4f().m10(some).m21(some));
                    case 3 -> matrix.scale(-1, 2, 1);
                    case 4 -> matrix.m02(matrix.m22() * some);
                    default -> matrix;
                };
        return bent.determineProperties();
    }

    private static Matrix4f view(Scenery scenery) {
        return new Matrix4f().rotation(new Quaternionf(scenery.rotation())).translate(new Vector3f(scenery.point(100)));
    }

    private static boolean startsAtZero(DepthRange range) {
        return range == DepthRange.ZERO_TO_ONE || range == DepthRange.ONE_TO_ZERO;
    }

    private static boolean folds(Frustum frustum) {
        SixPlanes planes = new SixPlanes();
        planes.set(frustum, 0, 0, 0);
        return new FoldedFrustum().set(planes);
    }

    private static int[] cull(Culler culler, Spheres spheres, Frustum frustum) {
        int[] visible = new int[spheres.count()];
        return Arrays.copyOf(visible, culler.cull(frustum, visible));
    }
}
