package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TriangleTreeTest {
    private static final Matrix4dc HERE = new Matrix4d();
    private static final float[] CORNERS = {
        -1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1
    };
    private static final int[] FACES = {
        0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5
    };
    private static final TriangleTree CUBE = TriangleTree.of(CORNERS, FACES);

    @Property(seed = "1", tries = 600)
    void meshesTouchWhenAndWhereBruteForceSays(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Soup a = new Soup(scenery);
        Soup b = new Soup(scenery);
        Vector3d motion = scenery.point(scenery.below(2) == 0 ? 1 : 1e6);
        double expected = a.firstTime(motion, b);

        Optional<Touch> touch = a.tree.sweep(a.placed, motion, b.tree, b.placed);

        assertThat(touch.isPresent()).isEqualTo(expected <= 1);
        assertThat(a.tree.contact(a.placed, b.tree, b.placed)).isEqualTo(expected == 0 ? touch : Optional.empty());
        touch.ifPresent(found -> {
            assertThat(found.time()).isCloseTo(expected, within(1e-8 / motion.length()));
            assertThat(b.distanceTo(found.point())).isLessThan(1e-8);
            assertThat(a.distanceTo(new Vector3d(found.point()).fma(-found.time(), motion)))
                    .isLessThan(1e-8);
        });
    }

    @Property(seed = "2")
    void aSphereTouchesTheNearestPoint(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Soup soup = Soup.awkward(scenery);
        Vector3d at = scenery.point(2);
        Sphere sphere = new Sphere((float) at.x, (float) at.y, (float) at.z, (float) scenery.between(0, 2));
        double distance = soup.distanceTo(sphere.center(at));

        Optional<Touch> touch = soup.tree.contact(soup.placed, sphere);

        assertThat(touch.isPresent())
                .isEqualTo(distance <= sphere.radius())
                .isEqualTo(soup.tree.touches(soup.placed, sphere));
        touch.ifPresent(found -> {
            assertThat(soup.distanceTo(found.point())).isLessThan(1e-9);
            assertThat(new Vector3d(at).fma(distance, found.normal()).distance(found.point()))
                    .isLessThan(1e-9);
        });
    }

    @Property(seed = "4", tries = 400)
    void awkwardMeshesTouchWhenBruteForceSays(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Soup a = Soup.awkward(scenery);
        Soup b = new Soup(scenery);
        boolean expected = a.crosses(b);

        assertThat(a.tree.touches(a.placed, b.tree, b.placed)).isEqualTo(expected);
        assertThat(b.tree.contact(b.placed, a.tree, a.placed).isPresent()).isEqualTo(expected);
        double scale = Math.scalb(1.0, scenery.below(2) == 0 ? scenery.below(281) - 140 : 125 + scenery.below(3));
        assertThat(a.tree.touches(a.placed.scaleLocal(scale), b.tree, b.placed.scaleLocal(scale)))
                .as("at a scale of %s", scale)
                .isEqualTo(expected);
    }

    @Property(seed = "6", tries = 50)
    void flatFacesTouchButNotAHairApartInAnyFrame(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        TriangleTree block = new ClosedMesh(16, false).tree;
        Matrix4d frame = new Matrix4d().rotate(scenery.rotation()).scale(scenery.scale());
        Matrix4d cornerToCorner = new Matrix4d(frame).translate(2, -2, 2);
        Matrix4d inside = new Matrix4d(frame).scale(1 - 1e-9);

        assertThat(block.touches(cornerToCorner, block, frame)).isTrue();
        assertThat(block.touches(inside, block, frame)).isFalse();
        assertThat(block.touches(inside.translate(0, 0, 2e-9), block, frame)).isTrue();
    }

    @Property(seed = "7", tries = 300)
    void aSmallSphereTellsWhetherItReachesHugeTriangles(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Soup soup = new Soup(scenery);
        Vector3d at = new Vector3d(soup.corner(0)).lerp(soup.corner(1), 0.3).lerp(soup.corner(2), 0.3);
        at.fma(scenery.between(-1, 1) * Math.pow(10, -scenery.below(6)), soup.normal(0));
        double distance = soup.distanceTo(at);
        double scale = Math.scalb(1.0, scenery.below(121) - 60);
        Matrix4d placed = soup.placed.translateLocal(at.negate()).scaleLocal(scale);

        assertThat(soup.tree.touches(placed, new Sphere(0, 0, 0, (float) (1.0001 * distance * scale))))
                .isTrue();
        assertThat(soup.tree.touches(placed, new Sphere(0, 0, 0, (float) (0.9999 * distance * scale))))
                .isFalse();
    }

    @Property(seed = "5", tries = 100)
    void flatFacesLandAndSlideAtTheRightTimeInAnyFrame(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        TriangleTree block = new ClosedMesh(8, false).tree;
        Matrix4d frame = new Matrix4d().rotate(scenery.rotation()).scale(scenery.scale());
        Matrix4d above = new Matrix4d(frame).translate(0.3, 3, 0.2).rotateY(scenery.between(0, 6));
        Matrix4d beside = new Matrix4d(frame).translate(-5, 2, 0.3);

        Touch landing = block.sweep(above, frame.transformDirection(new Vector3d(0.1, -4, 0)), block, frame)
                .orElseThrow();
        Touch slide = block.sweep(beside, frame.transformDirection(new Vector3d(6, 0, 0)), block, frame)
                .orElseThrow();

        assertThat(landing.time()).isCloseTo(0.25, within(1e-11));
        assertThat(landing.normal()
                        .distance(
                                frame.transformDirection(new Vector3d(0, 1, 0)).normalize()))
                .isLessThan(1e-9);
        assertThat(slide.time()).isCloseTo(0.5, within(1e-11));
    }

    /** Rays from these points run through the faces' diagonals, along faces and edges, and through corners. */
    @Property(seed = "3", tries = 40)
    void enclosesTheLatticePointsOfACube(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        Matrix4d placed = scenery.below(2) == 0
                ? new Matrix4d().scale(2, scenery.below(2) == 0 ? -4 : 4, 1)
                : new Matrix4d().rotate(scenery.rotation()).scale(1, -2, 3).rotate(scenery.rotation());
        for (int i = 0; i < 343; i++) {
            int[] cell = {i % 7 - 3, i / 7 % 7 - 3, i / 49 - 3};
            Vector3d point = placed.transformPosition(new Vector3d(cell[0], cell[1], cell[2]).mul(0.5));
            assertThat(CUBE.encloses(placed, point))
                    .isEqualTo(IntStream.of(cell).allMatch(index -> Math.abs(index) <= 2));
        }
    }

    @Test
    void whatIsWhollyInsideTouchesNothingButIsEnclosed() {
        Matrix4d giant = new Matrix4d().scale(10);
        assertThat(CUBE.contact(HERE, CUBE, giant)).isEmpty();
        assertThat(CUBE.contact(giant, new Sphere(0, 0, 0, 9))).isEmpty();
        int[] twice = IntStream.concat(IntStream.of(FACES), IntStream.of(FACES)).toArray();
        assertThat(TriangleTree.of(CORNERS, twice).encloses(giant, new Vector3d(1, 2, 3)))
                .isTrue();
    }

    @Test
    void touchingIsAHitFarFromTheOriginToo() {
        Matrix4d far = new Matrix4d().translation(0x1p30, 0, 0);
        assertThat(CUBE.contact(new Matrix4d(far).translate(2, 2, 2), CUBE, far).map(Touch::point))
                .contains(new Vector3d(0x1p30 + 1, 1, 1));
        assertThat(CUBE.contact(new Matrix4d(far).translate(2, 2 + 1e-11, 2), CUBE, far))
                .isEmpty();
        assertThat(CUBE.contact(HERE, new Sphere(0, 3, 0, 2)))
                .contains(new Touch(0, new Vector3d(0, 1, 0), new Vector3d(0, -1, 0)));
        assertThat(CUBE.contact(HERE, new Sphere(0, 3, 0, Math.nextDown(2f)))).isEmpty();
    }

    @Test
    void aMirroredMeshStillPushesOutwards() {
        Matrix4d poking = new Matrix4d().translation(0.3, 1, 0).scale(0.1);
        for (Matrix4dc placed : List.of(HERE, new Matrix4d().scale(-1, 1, 1), new Matrix4d().scale(1, -1, 1))) {
            assertThat(CUBE.contact(poking, CUBE, placed).map(Touch::normal)).contains(new Vector3d(0, 1, 0));
        }
    }

    @Test
    void nothingTunnelsThroughAWallWithNoThickness() {
        Matrix4d wall = new Matrix4d().translation(101, 0, 0).scale(0, 50, 50);
        for (double speed : new double[] {100, 1e3, 1e15}) {
            Touch touch = CUBE.sweep(HERE, new Vector3d(speed, speed / 10, 0), CUBE, wall)
                    .orElseThrow();
            assertThat(touch.time() * speed).isCloseTo(100, within(1e-9));
            assertThat(touch.normal()).isEqualTo(new Vector3d(-1, 0, 0));
        }
        assertThat(CUBE.sweep(HERE, new Vector3d(99.999, 0, 0), CUBE, wall)).isEmpty();
    }

    @Test
    void buildsFromManyEqualTrianglesOrNone() {
        TriangleTree heap = TriangleTree.of(CORNERS, new int[300_000]);
        assertThat(heap.contact(HERE, CUBE, HERE).map(Touch::point)).contains(new Vector3d(-1));
        TriangleTree none = TriangleTree.of(new float[0], new int[0]);
        assertThat(none.contact(HERE, CUBE, HERE)).isEmpty();
        assertThat(CUBE.contact(HERE, none, HERE)).isEmpty();
        assertThat(CUBE.contact(HERE, Sphere.EMPTY)).isEmpty();
        assertThat(none.touches(HERE, new Sphere(0, 0, 0, 1))).isFalse();
        assertThat(none.encloses(HERE, new Vector3d())).isFalse();
    }

    /** The inputs are made without trigonometry, so any change in the hash is a change in the answers. */
    @Test
    void givesTheSameBitsEverywhere() {
        SplittableRandom random = new SplittableRandom(1);
        long hash = 0;
        for (int pose = 0; pose < 500; pose++) {
            double[] numbers = IntStream.range(0, 16)
                    .mapToDouble(i -> (random.nextInt() / 2e9) * (i < 12 ? 1 : 4))
                    .toArray();
            Matrix4d placed = new Matrix4d().set(numbers);
            Vector3d motion = new Vector3d(-numbers[12], -numbers[13], numbers[15]);
            for (Optional<Touch> touch :
                    List.of(CUBE.sweep(placed, motion, CUBE, HERE), CUBE.contact(placed, new Sphere(0, 0, 0, 3)))) {
                hash = 31 * hash
                        + touch.map(t ->
                                        List.of(t.time(), t.point(), t.normal()).hashCode())
                                .orElse(0);
            }
        }
        assertThat(hash).isEqualTo(-5546139935462903890L);
    }

    /** Many points would be right, but a replay shows the one that version 1.0 chose. */
    @Test
    void reportsTheSamePointOnASmallMeshWithAFewLargeTriangles() {
        SplittableRandom random = new SplittableRandom(2);
        float[] xyz = new float[9 * 300];
        for (int i = 0; i < xyz.length; i++) {
            float step = random.nextInt() / (i < 9 * 4 ? 1e9f : 2e10f);
            xyz[i] = i % 9 < 3 ? random.nextInt() / 2e9f : xyz[i - 3] + step;
        }
        TriangleTree hull =
                TriangleTree.of(xyz, IntStream.range(0, xyz.length / 3).toArray());
        long hash = 0;
        for (int pose = 0; pose < 100; pose++) {
            Matrix4d placed = new Matrix4d().translation(random.nextInt() / 1e9, random.nextInt() / 1e9, 0.5);
            hash = 31 * hash
                    + hull.contact(placed, CUBE, HERE).map(Touch::point).hashCode();
        }
        assertThat(hash).isEqualTo(-3125714897891075043L);
    }

    @Test
    void aRayOrASphereAskedForYesOrNoAllocatesNothing() {
        Matrix4d turned = new Matrix4d().rotateXYZ(1, 2, 3);
        Ray ray = new Ray(new Vector3d(5, 0, 0), new Vector3d(-1, 0, 0));
        Sphere sphere = new Sphere(1.2f, 0, 0, 0.5f);
        assertThat(Allocations.onceWarm(() -> CUBE.touches(turned, ray, 9))).isZero();
        assertThat(Allocations.onceWarm(() -> CUBE.touches(turned, sphere))).isZero();
    }

    @Test
    void refusesBadMeshesAndMatrices() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TriangleTree.of(CORNERS, new int[] {0, 1}))
                .withMessageContaining("threes");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TriangleTree.of(CORNERS, new int[] {0, 1, 8}))
                .withMessageContaining("Index 8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TriangleTree.of(new float[] {0, Float.NaN, 0}, new int[3]))
                .withMessageContaining("Vertex 0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CUBE.contact(HERE, CUBE, new Matrix4d().scale(Double.NaN)))
                .withMessageContaining("matrix");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CUBE.touches(new Matrix4d().scale(Double.NaN), new Sphere(0, 0, 0, 1)))
                .withMessageContaining("matrix");
    }
}
