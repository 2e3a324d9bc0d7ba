package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PlacedMeshesTest {
    private static final TriangleTree CUBE = new ClosedMesh(1, false).tree;

    @Property(seed = "1", tries = 200)
    void answersAsEachMeshInTurnWould(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Vector3d home = scenery.point(scenery.below(2) == 0 ? 1 : 1e7);
        List<Soup> soups = Stream.generate(() -> Soup.awkward(scenery))
                .limit(1 + scenery.below(40))
                .toList();
        soups.forEach(soup -> soup.placed.translateLocal(
                scenery.point(scenery.below(20) == 0 ? 1e9 : 4).add(home)));
        PlacedMeshes level = PlacedMeshes.of(
                soups.stream().map(soup -> soup.tree).toList(),
                soups.stream().map(soup -> soup.placed).toList());
        for (int i = 0; i < 10; i++) {
            Vector3d at = scenery.point(5).add(home);
            Ray ray = new Ray(at, scenery.direction());
            double range = scenery.between(0, 12);
            Sphere sphere = new Sphere((float) at.x, (float) at.y, (float) at.z, (float) scenery.between(0, 1));
            Matrix4d box =
                    new Matrix4d().translation(at).rotate(scenery.rotation()).scale(0.4);

            Optional<RayHit> hit = level.castRay(ray, range);

            assertThat(hit.map(RayHit::distance))
                    .isEqualTo(soups.stream()
                            .flatMap(soup -> soup.tree.castRay(soup.placed, ray, range).stream())
                            .map(RayHit::distance)
                            .min(Double::compare));
            hit.ifPresent(found -> assertThat(
                            soups.get(found.mesh()).tree.castRay(soups.get(found.mesh()).placed, ray, range))
                    .contains(new RayHit(0, found.triangle(), found.distance(), found.point(), found.normal())));
            assertThat(level.touches(ray, range)).isEqualTo(hit.isPresent());
            assertThat(level.touches(sphere))
                    .isEqualTo(soups.stream().anyMatch(soup -> soup.tree.touches(soup.placed, sphere)));
            assertThat(level.touches(CUBE, box))
                    .isEqualTo(soups.stream().anyMatch(soup -> soup.tree.touches(soup.placed, CUBE, box)));
        }
    }

    @Property(seed = "3", tries = 60)
    void aQueryThatGrazesAGiantFindsIt(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Vector3d home = scenery.point(scenery.below(2) == 0 ? 1 : 1e4);
        Soup giant = Soup.awkward(scenery);
        Matrix4d placed = new Matrix4d().translation(home).scale(100);
        List<Matrix4d> placements = new ArrayList<>(List.of(placed.mul(giant.placed, new Matrix4d())));
        List<TriangleTree> trees = new ArrayList<>(List.of(giant.tree));
        for (int i = 2 + scenery.below(80); i > 0; i--) {
            placements.add(new Matrix4d().translation(scenery.point(100).add(home)));
            trees.add(CUBE);
        }
        PlacedMeshes level = PlacedMeshes.of(trees, placements);
        for (int triangle = 0; triangle < giant.triangles(); triangle++) {
            Vector3d on = new Vector3d(giant.corner(3 * triangle))
                    .lerp(giant.corner(3 * triangle + 1), scenery.between(0, 1))
                    .lerp(giant.corner(3 * triangle + 2), scenery.between(0, 1))
                    .mulPosition(placed);
            double radius = scenery.between(0.1, 10);
            Vector3d at = scenery.direction().mul(radius - 0.01).add(on);
            Matrix4d box = new Matrix4d().translation(at).scale(radius);
            List<Integer> visited = new ArrayList<>();

            level.forEachTriangle(
                    on.x - 1e-6,
                    on.y - 1e-6,
                    on.z - 1e-6,
                    on.x + radius,
                    on.y + radius,
                    on.z + radius,
                    (mesh, number, corners) -> visited.add(mesh == 0 ? number : -1));

            assertThat(visited).contains(triangle);
            Ray ray = new Ray(at, on.sub(at, new Vector3d()));
            assertThat(level.touches(ray, radius))
                    .isEqualTo(IntStream.range(0, trees.size())
                            .anyMatch(id -> trees.get(id).touches(placements.get(id), ray, radius)));
            assertThat(level.touches(new Sphere((float) at.x, (float) at.y, (float) at.z, (float) radius)))
                    .isTrue();
            assertThat(level.touches(CUBE, box))
                    .isEqualTo(IntStream.range(0, trees.size())
                            .anyMatch(id -> trees.get(id).touches(placements.get(id), CUBE, box)));
        }
    }

    @Property(seed = "2", tries = 500)
    void visitsEachTriangleInABoxOnce(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Soup soup = Soup.awkward(scenery);
        PlacedMeshes level = PlacedMeshes.of(
                List.of(TriangleTree.of(new float[0], new int[0]), soup.tree), List.of(new Matrix4d(), soup.placed));
        Vector3d at = scenery.point(1);
        List<Integer> visited = new ArrayList<>();

        level.forEachTriangle(
                at.x - 0.5, at.y - 0.5, at.z - 0.5, at.x + 0.5, at.y + 0.5, at.z + 0.5, (mesh, triangle, corners) -> {
                    assertThat(mesh).isOne();
                    assertThat(new Vector3d(corners).distance(soup.corner(3 * triangle)))
                            .isLessThan(1e-12);
                    visited.add(triangle);
                });

        assertThat(visited).doesNotHaveDuplicates();
        assertThat(IntStream.range(0, soup.triangles()).filter(triangle -> soup.distanceTo(at, triangle) < 0.5))
                .isSubsetOf(visited);
    }

    @Test
    void aRayThatPassesThroughManyBoxesAllocatesNothingForThem() {
        // The ray runs through a corner of each box that the turned cube leaves empty.
        PlacedMeshes level = PlacedMeshes.of(
                Collections.nCopies(50, CUBE),
                IntStream.range(0, 50)
                        .mapToObj(i -> new Matrix4d().translation(0, 0, 3 * i).rotateZ(Math.PI / 4))
                        .toList());
        Ray ray = new Ray(new Vector3d(1, 1, -5), new Vector3d(0, 0, 1));

        assertThat(level.castRay(ray, 999)).isEmpty();
        assertThat(Allocations.onceWarm(() -> level.castRay(ray, 999))).isZero();
    }

    @Test
    void mirroredTrianglesFaceOutwardsAndAVisitAllocatesNothing() {
        PlacedMeshes level = PlacedMeshes.of(List.of(CUBE), List.of(new Matrix4d().scale(-1, 2, 3)));
        int[] count = {0};
        level.forEachTriangle(-9, -9, -9, 9, 9, 9, (mesh, triangle, c) -> {
            level.forEachTriangle(20, 20, 20, 21, 21, 21, (m, t, none) -> count[0] = -100);
            assertThat(new Vector3d(c).dot(new Vector3d(c[3], c[4], c[5]).cross(c[6], c[7], c[8])))
                    .isPositive();
            count[0]++;
        });
        assertThat(count[0]).isEqualTo(12);
        TriangleVisitor counter = (mesh, triangle, corners) -> count[0]++;
        assertThat(Allocations.onceWarm(() -> level.forEachTriangle(-9, -9, -9, 9, 9, 9, counter)))
                .isZero();
    }

    @Test
    void noRaySlipsBetweenAHundredThousandTilesFarFromTheOrigin() {
        List<Matrix4d> tiles = IntStream.range(0, 100_000)
                .mapToObj(id -> new Matrix4d().translation(1e7 + 2 * (id % 400), -1e7, 2 * (id - id % 400) / 400.0))
                .toList();
        PlacedMeshes floor = PlacedMeshes.of(Collections.nCopies(tiles.size(), CUBE), tiles);
        Scenery scenery = new Scenery(3);
        for (int i = 0; i < 10_000; i++) {
            Vector3d seam = new Vector3d(1e7 + 1 + scenery.below(700), 1 - 1e7, 1 + scenery.below(400));
            Vector3d back = new Vector3d(scenery.below(5) - 2, 4, scenery.below(5) - 2);
            RayHit hit = floor.castRay(new Ray(seam.add(back, new Vector3d()), back.negate(new Vector3d())), 100)
                    .orElseThrow();
            assertThat(hit.distance()).isCloseTo(back.length(), within(1e-9));
            assertThat(tiles.get(hit.mesh()).getTranslation(new Vector3d()).distance(seam))
                    .isLessThan(1.8);
        }
    }

    @Test
    void anEmptyLevelTouchesNothingAndBadOnesAreRefused() {
        PlacedMeshes none = PlacedMeshes.of(List.of(), List.of());
        assertThat(none.castRay(new Ray(new Vector3d(), new Vector3d(1)), 9)).isEmpty();
        assertThat(none.touches(new Sphere(0, 0, 0, 9))).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PlacedMeshes.of(List.of(CUBE), List.of()))
                .withMessageContaining("1 meshes and 0 matrices");
        for (double scale : new double[] {Double.NaN, 1e40}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() ->
                            PlacedMeshes.of(List.of(CUBE, CUBE), List.of(new Matrix4d(), new Matrix4d().scale(scale))))
                    .withMessageContaining("esh 1");
        }
    }
}
