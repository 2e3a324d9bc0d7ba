package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.culling.internal.occlusion.OccluderPiece;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class OcclusionBufferTest {
    /** At the origin, looking along -Z. */
    private final Matrix4f camera = new Matrix4f().perspective(1, 1.5f, 1000, 0.1f, true);

    private final OcclusionBuffer buffer = OcclusionBuffer.simd(91, 61);
    private final Occluder wall = new OccluderMesh().wall(-4, -3, 4, 3, 0).occluder(false);

    @Test
    void aWallHidesWhatIsBehindItUntilItIsCleared() {
        buffer.draw(wall, at(-10));
        assertThat(seesCube(-20)).isFalse();
        assertThat(seesCube(-5)).isTrue();
        assertThat(buffer.mayBeVisible(7, -1, -1, 9, 1, 1, at(-20)))
                .as("beside it")
                .isTrue();
        assertThat(buffer.mayBeVisible(-1, -1, 0, 1, 1, 0, at(-10)))
                .as("a decal")
                .isTrue();
        buffer.clear();
        assertThat(seesCube(-20)).isTrue();
    }

    @Test
    void onlyTheFrontOfAOneSidedWallHidesEvenInAMirror() {
        assertThat(hidesCube(wall, at(-10).scale(-1, 1, 1))).isTrue();
        assertThat(hidesCube(wall, at(-10).scale(1, 1, -1))).isFalse();
        assertThat(hidesCube(wall, at(-10).rotateY(3))).isFalse();
        assertThat(hidesCube(new OccluderMesh().wall(-4, -3, 4, 3, 0).occluder(true), at(-10).rotateY(3)))
                .isTrue();
    }

    @Test
    void innerEdgesLeaveNoCracks() {
        Occluder box = new OccluderMesh().cube(1, p -> p).occluder(false);
        Occluder rock = new OccluderMesh().cube(10, Vector3f::normalize).occluder(false);
        for (int turn = 0; turn < 20; turn++) {
            assertThat(hidesCube(box, at(-10).rotateXYZ(turn, 2 * turn, 3 * turn)))
                    .isTrue();
            assertThat(hidesCube(rock, at(-10).rotateXYZ(turn, 2 * turn, 3 * turn)))
                    .isTrue();
        }
    }

    @Test
    void aConvexWallHidesHoweverManySidesItHas() {
        for (int sides = 3; sides <= 20; sides++) {
            Vector3f[] corners = new Vector3f[sides];
            for (int i = 0; i < sides; i++) {
                corners[i] = new Vector3f(3, 0, 0).rotateZ((float) (2 * Math.PI * i / sides));
            }
            OccluderMesh polygon = new OccluderMesh();
            for (int i = 2; i < sides; i++) {
                polygon.triangle(corners[0], corners[i - 1], corners[i]);
            }
            assertThat(hidesCube(polygon.occluder(false), at(-10))).isTrue();
            for (Vector3f corner : corners) {
                assertThat(buffer.mayBeVisible(
                                -0.1f, -0.1f, 0, 0.1f, 0.1f, 0, at(-20).translate(2.1f * corner.x, 2.1f * corner.y, 0)))
                        .as("beside a corner of %s", sides)
                        .isTrue();
            }
        }
    }

    @Test
    void aSlantedWallHidesBeyondItsFarEdgeWhenSmallAndBehindItsNearHalfWhenLarge() {
        buffer.draw(wall, at(-10).rotateY(0.8f).scale(0.3f));
        assertThat(buffer.mayBeVisible(-0.1f, -0.1f, 0, 0.1f, 0.1f, 0, at(-10.9f)))
                .isFalse();
        assertThat(buffer.mayBeVisible(0.4f, -0.1f, 0, 0.5f, 0.1f, 0, at(-10.4f)))
                .as("before its far half")
                .isTrue();
        buffer.clear();
        buffer.draw(wall, at(-10).rotateY(0.8f));
        assertThat(buffer.mayBeVisible(-1.9f, -0.1f, 0, -1.7f, 0.1f, 0, at(-11)))
                .isFalse();
    }

    @Test
    void aFaceThatIsSeenEdgeOnOrIsThinnerThanRoundingTakesNothingAway() {
        Occluder box = new OccluderMesh().cube(1, p -> p).occluder(false);
        for (int turns = 0; turns < 9 * 9; turns++) {
            for (float size : new float[] {0.8f, 4}) {
                Matrix4f view =
                        new Matrix4f().ortho(-10, 10, -10, 10, 100, 0.1f, true).translate(0, 0, -20);
                Matrix4f turned = new Matrix4f(view)
                        .rotateY((turns % 9 - 4) * (float) Math.PI / 2)
                        .rotateX(Math.floorDiv(turns - 36, 9) * (float) Math.PI / 2);
                Matrix4f thin = new Matrix4f(view).rotateY(turns / 40f - 1).scale(size, size, 1e-7f);
                for (Matrix4f placed : new Matrix4f[] {turned.scale(size), thin}) {
                    buffer.clear();
                    buffer.draw(box, placed);
                    assertThat(buffer.mayBeVisible(-0.01f, -0.01f, -3, 0.01f, 0.01f, -2, view))
                            .as("turn %s of a box of %s", turns, size)
                            .isFalse();
                }
            }
        }
    }

    @Test
    void aGapFarThinnerThanACellStaysOpen() {
        Occluder halves = new OccluderMesh()
                .wall(-4, -3, 0.1f, 3, 0)
                .wall(0.10001f, -3, 4, 3, 0)
                .occluder(false);
        assertThat(hidesCube(halves, at(-10))).isFalse();
    }

    @Test
    void detailsPunchNoHolesInTheirWall() {
        OccluderMesh facade = new OccluderMesh().grid(40, (u, v) -> new Vector3f(u / 5f - 4, v / 5f - 4, 0));
        for (int i = 0; i < 200; i++) {
            facade.wall(i / 50f - 2, -0.2f, i / 50f - 1.99f, 0.2f, 0.05f);
        }
        assertThat(facade.occluder(false).triangles()).isLessThan(160);
        assertThat(hidesCube(facade.occluder(false), at(-10).rotateY(0.3f))).isTrue();

        OccluderMesh bump =
                new OccluderMesh().grid(8, (u, v) -> new Vector3f(u - 4, v - 4, u == 4 && v == 4 ? 0.2f : 0));
        assertThat(hidesCube(bump.occluder(false), at(-10).rotateY(0.3f))).isTrue();
    }

    @Test
    void occludersAcrossTheNearPlaneAreClipped() {
        assertThat(hidesCube(wall, at(-1).rotateY(1.2f).scale(100))).isTrue();
        assertThat(hidesCube(
                        new OccluderMesh().cube(1, p -> p).occluder(true),
                        at(0).rotateY(0.7f).scale(5)))
                .as("a room")
                .isTrue();
    }

    @Test
    void depthsStartAtTheLowestClipY() {
        buffer.draw(new OccluderMesh().wall(-2, -2, 2, 0, 0.5f).occluder(false), new Matrix4f());
        float[] depths = OcclusionPropertyTest.depths(buffer);
        assertThat(depths[0]).isBetween(0.499f, 0.5f);
        assertThat(depths[depths.length - 1]).isZero();
    }

    @Test
    void takesOpenGlsClipSpaceOnceConverted() {
        Matrix4f converted = new Matrix4f().m22(-0.5f).m32(0.5f).mul(new Matrix4f().perspective(1, 1.5f, 0.1f, 1000));
        assertThat(converted.equals(camera, 1e-6f)).isTrue();
        assertThat(hidesCube(wall, converted.translate(0, 0, -10))).isTrue();
    }

    @Test
    void badNumbersHideNothing() {
        assertThat(hidesCube(wall, at(-10).scale(1, 0, 1))).isFalse();
        assertThat(hidesCube(wall, at(Float.NaN))).isFalse();
        assertThat(new OccluderMesh()
                        .wall(-4, -3, 4, 3, Float.NaN)
                        .occluder(true)
                        .triangles())
                .isZero();
        buffer.draw(wall, at(-1));
        assertThat(buffer.mayBeVisible(Float.NaN, -1, -1, 1, 1, 1, at(-20))).isTrue();
        assertThat(buffer.mayBeVisible(-1, -1, -1, 1, 1, Float.POSITIVE_INFINITY, at(-20)))
                .isTrue();
    }

    @Test
    void refusesWhatDoesNotFit() {
        assertThatIllegalArgumentException().isThrownBy(() -> OcclusionBuffer.simd(0, 9));
        assertThatIllegalArgumentException().isThrownBy(() -> buffer.copyDepths(new float[9]));
        assertThatIllegalArgumentException().isThrownBy(() -> Occluder.of(new float[9], new int[2], false));
        assertThatIllegalArgumentException().isThrownBy(() -> Occluder.of(new float[9], new int[] {0, 1, 3}, false));
    }

    @Test
    void anOccluderTellsItsWorthAndBoundsItsCost() {
        Occluder ball = new OccluderMesh().cube(8, Vector3f::normalize).occluder(false);
        assertThat(ball.size()).isCloseTo((float) Math.sqrt(Math.PI), within(0.03f));
        assertThat(wall.triangles()).isEqualTo(2);
        assertThat(new OccluderMesh()
                        .cube(20, Vector3f::normalize)
                        .occluder(false)
                        .triangles())
                .isLessThan(OccluderPiece.MAX_EDGES);
    }

    @Test
    void onlySmallConvexPiecesWithAtMostOneOpeningTakeTheShortWay() {
        assertThat(wall.pieces[0].convex).isNotNull();
        assertThat(convex(new OccluderMesh().cube(1, p -> p))).isTrue();
        assertThat(convex(new OccluderMesh().prism(5, true))).isTrue();
        assertThat(convex(new OccluderMesh().prism(7, false))).as("nine faces").isFalse();
        assertThat(convex(new OccluderMesh()
                        .wall(0, 0, 1, 1, 0)
                        .wall(1, 0, 2, 1, 0)
                        .wall(0, 1, 1, 2, 0)))
                .as("an L")
                .isFalse();
        assertThat(convex(new OccluderMesh().cube(1, Vector3f::negate)))
                .as("a room")
                .isFalse();
    }

    /** {@link ForkedCullerTest} runs this in new JVMs. On Java 17 the result depends on what other tests have taught the JIT. */
    void allocatesNothing() {
        Matrix4f across = at(-1).rotateY(1.2f).scale(100);
        Matrix4f ahead = at(-10);
        Matrix4f behind = at(-20);
        Runnable frame = () -> {
            buffer.clear();
            buffer.draw(wall, ahead);
            buffer.mayBeVisible(-0.1f, -0.1f, -1, 0.1f, 0.1f, 1, behind);
            buffer.draw(wall, across);
            buffer.mayBeVisible(-1, -1, -1, 1, 1, 1, behind);
        };
        assertThat(Allocations.onceWarm(frame)).isZero();
        for (int i = 0; i < 50_000; i++) {
            frame.run();
        }
        assertThat(Allocations.onceWarm(frame))
                .as("once the kernels' callers are compiled too")
                .isZero();
    }

    private static boolean convex(OccluderMesh mesh) {
        return mesh.occluder(false).pieces[0].convex != null;
    }

    private Matrix4f at(float z) {
        return new Matrix4f(camera).translate(0, 0, z);
    }

    private boolean seesCube(float z) {
        return buffer.mayBeVisible(-1, -1, -1, 1, 1, 1, at(z));
    }

    private boolean hidesCube(Occluder occluder, Matrix4f toClip) {
        buffer.clear();
        buffer.draw(occluder, toClip);
        return !seesCube(-30);
    }
}
