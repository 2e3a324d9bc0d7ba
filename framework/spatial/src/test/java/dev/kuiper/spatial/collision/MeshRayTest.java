package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Ray;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class MeshRayTest {
    private static final double ENDLESS = Double.POSITIVE_INFINITY;
    private static final ClosedMesh BALL = new ClosedMesh(12, true);
    private static final ClosedMesh CUBE = new ClosedMesh(8, false);

    @Property(seed = "1", tries = 3000)
    void hitsWhatBruteForceHits(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Soup soup = Soup.awkward(scenery);
        Vector3d from = scenery.point(scenery.below(4) == 0 ? 1e4 : 2);
        Ray ray = new Ray(from, scenery.point(1).sub(from));
        double range = scenery.below(2) == 0 ? ENDLESS : from.length() + scenery.between(0, 1);
        double expected = soup.distanceAlong(ray);

        Optional<RayHit> hit = soup.tree.castRay(soup.placed, ray, range);

        assertThat(hit.isPresent()).isEqualTo(expected < range).isEqualTo(soup.tree.touches(soup.placed, ray, range));
        hit.ifPresent(found -> {
            assertThat(found.distance()).isCloseTo(expected, within(1e-7));
            assertThat(soup.distanceAlong(ray, found.triangle())).isCloseTo(expected, within(1e-7));
            assertThat(found.point().distance(ray.pointAt(expected, new Vector3d())))
                    .isLessThan(1e-7);
            assertThat(Math.abs(found.normal().dot(soup.normal(found.triangle()))))
                    .isCloseTo(1, within(1e-9));
        });
    }

    @Property(seed = "2", tries = 100)
    void noRaySlipsThroughAnEdgeOrAVertex(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        ClosedMesh mesh = scenery.below(2) == 0 ? BALL : CUBE;
        double size = scenery.scale();
        Matrix4d placed = new Matrix4d().translation(scenery.point(scenery.below(2) == 0 ? 0.1 : 1e7));
        if (scenery.below(3) > 0) {
            placed.rotate(scenery.rotation()).scale(size, -0.3 * size, 2 * size).rotate(scenery.rotation());
        }
        for (int i = 0; i < 1000; i++) {
            Vector3d seam = mesh.seam(scenery);
            Vector3d inside = i % 3 == 0 && mesh == CUBE
                    ? new Vector3d(seam).setComponent(seam.maxComponent(), 0).mul(i % 2)
                    : scenery.point(0.4);
            if (inside.absolute(new Vector3d()).get(inside.maxComponent()) == 1) {
                continue;
            }
            Vector3d out = placed.transformDirection(seam.sub(inside, new Vector3d()));
            Ray leaving = new Ray(placed.transformPosition(inside), out);
            Ray entering = new Ray(leaving.pointAt(3 * out.length(), new Vector3d()), out.negate(new Vector3d()));

            RayHit exit = mesh.tree.castRay(placed, leaving, ENDLESS).orElseThrow();
            RayHit entry = mesh.tree.castRay(placed, entering, ENDLESS).orElseThrow();

            assertThat(exit.distance() / out.length()).isCloseTo(1, within(1e-3));
            assertThat(entry.distance() / out.length()).isCloseTo(2, within(1e-3));
            assertThat(entry.normal().dot(out)).isPositive();
        }
    }

    /** Floats sort the triangles first, and at these gaps they cannot see on which side of the edge the ray is. */
    @Property(seed = "3", tries = 2000)
    void aRayThatJustMissesAnEdgeMissesAndOneJustInsideHits(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        float x = scenery.below(2) == 0 ? 0 : 4096;
        float width = scenery.below(2) == 0 ? 1 : 0x1p-10f;
        TriangleTree tree = TriangleTree.of(new float[] {x, 0, 0, x + 1, 0, 1, x, width, 0}, new int[] {0, 1, 2});
        Matrix4d placed = new Matrix4d()
                .rotate(scenery.rotation())
                .scale(scenery.between(0.3, 2), scenery.below(2) == 0 ? 1 : -1, 1)
                .rotate(scenery.rotation());
        double along = scenery.between(0.1, 0.8);
        double gap = Math.pow(10, scenery.between(-7, -4));
        double distance = Math.pow(10, scenery.between(-2, 3));
        Vector3d direction =
                placed.transformDirection(scenery.point(0.5).add(1, 0, -1)).normalize();
        for (double y : new double[] {gap, -gap}) {
            Vector3d target = placed.transformPosition(new Vector3d(x + along, y, along));
            Ray ray = new Ray(target.fma(-distance, direction), direction);

            Optional<RayHit> hit = tree.castRay(placed, ray, ENDLESS);

            assertThat(hit.isPresent()).isEqualTo(y > 0).isEqualTo(tree.touches(placed, ray, distance + gap));
            assertThat(tree.touches(placed, ray, distance - gap)).isFalse();
            hit.ifPresent(found -> assertThat(found.distance()).isCloseTo(distance, within(1e-9)));
        }
    }

    @Test
    void aRayInATrianglesPlaneStopsAtItsEdgeAndLinesAndPointsAreHit() {
        float[] xyz = {2, 0, -1, 2, 0, 1, 4, 0, 0, 3, 0, 0, 5, 0, 0};
        Ray ray = new Ray(new Vector3d(), new Vector3d(1, 0, 0));
        assertThat(distance(xyz, ray, 0, 1, 2)).contains(2.0);
        assertThat(distance(xyz, ray, 0, 1, 1)).contains(2.0);
        assertThat(distance(xyz, ray, 2, 3, 4)).contains(3.0);
        assertThat(distance(xyz, ray, 4, 4, 4)).contains(5.0);
        assertThat(distance(xyz, ray, 0, 0, 0)).isEmpty();
        assertThat(distance(xyz, new Ray(new Vector3d(3, 0, 0), new Vector3d(0, 1, 0)), 0, 1, 2))
                .contains(0.0);
        assertThat(distance(xyz, ray)).isEmpty();
    }

    @Test
    void worksAtScalesThatFloatsCannotHold() {
        for (double scale : new double[] {1e-60, 1e-35, 1e35, 1e60}) {
            Ray ray = new Ray(new Vector3d(0.1, 0.2, 3).mul(scale), new Vector3d(0, 0, -1));
            Matrix4d placed = new Matrix4d().scale(scale);
            assertThat(CUBE.tree.castRay(placed, ray, ENDLESS).orElseThrow().distance() / scale)
                    .isCloseTo(2, within(1e-9));
            assertThat(CUBE.tree.touches(placed, CUBE.tree, new Matrix4d(placed).translate(1.9, 0.1, 0.2)))
                    .isTrue();
        }
    }

    @Test
    void refusesABadRange() {
        Ray ray = new Ray(new Vector3d(), new Vector3d(1, 0, 0));
        for (double range : new double[] {-1, Double.NaN}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> CUBE.tree.castRay(new Matrix4d(), ray, range))
                    .withMessageContaining("range");
        }
    }

    private static Optional<Double> distance(float[] xyz, Ray ray, int... indices) {
        return TriangleTree.of(xyz, indices).castRay(new Matrix4d(), ray, 5).map(RayHit::distance);
    }
}
