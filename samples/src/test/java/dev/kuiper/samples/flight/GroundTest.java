package dev.kuiper.samples.flight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class GroundTest {
    private static final int WIDTH = 160;
    private static final int HEIGHT = 90;
    private static final Model RED = plate(0xFF0000);
    private static final Model BLUE = plate(0x0000FF);

    private static Model plate(int rgb) {
        List<Vector3f> corners =
                List.of(new Vector3f(-1, 0, 1), new Vector3f(1, 0, 1), new Vector3f(1, 0, -1), new Vector3f(-1, 0, -1));
        Material glowing = Material.of(Color.BLACK).withSpecular(0).withGlow(Color.of(rgb));
        return Model.of("plate", new MeshBuilder().polygon(corners).build(), glowing);
    }

    /** A view of the ground, with whatever else is on it. */
    private record Shot(Vector3dc eye, double pitch, Consumer<Frame> more) implements Camera {
        Shot(double x, double y, double z) {
            this(new Vector3d(x, y, z), 0, frame -> {});
        }

        @Override
        public Placement placement() {
            return new Placement()
                    .advance(eye.x(), eye.y(), eye.z())
                    .turnTo(0, pitch, 0)
                    .beginStep();
        }

        @Override
        public Lens lens() {
            return Lens.of(0.1, 1_000_000);
        }
    }

    private static List<Picture> pictures(List<Shot> shots) {
        Iterator<Shot> next = shots.iterator();
        SampleEntry scene = Scenes.still(stage -> {
            Ground ground = new Ground(stage);
            return frame -> {
                Shot shot = next.next();
                frame.lookThrough(shot);
                frame.shadows(new Vector3d(0, 0, 1e8), 1);
                frame.paint(ground.seenFrom(shot.eye()));
                shot.more().accept(frame);
            };
        });
        try (Playback playback = new Playback(scene, WIDTH + "x" + HEIGHT, "", "--msaa", "1")) {
            return shots.stream().map(shot -> playback.step(1).picture()).toList();
        }
    }

    @Test
    void aSmallMoveChangesNearSquaresButNotThoseSmallerThanAPixel() {
        List<Picture> pair = pictures(List.of(new Shot(30, 800, 0), new Shot(30, 800, -100)));
        // Within 14 rows of the horizon, a pixel is deeper than a square.
        assertThat(largestChange(pair, HEIGHT / 2, HEIGHT / 2 + 14)).isLessThanOrEqualTo(5);
        assertThat(largestChange(pair, HEIGHT - 10, HEIGHT)).isGreaterThan(20);
    }

    private static int largestChange(List<Picture> pair, int firstRow, int endRow) {
        return IntStream.range(firstRow * WIDTH, endRow * WIDTH)
                .map(i -> Math.abs((pair.get(0).rgb(i % WIDTH, i / WIDTH) >> 16)
                        - (pair.get(1).rgb(i % WIDTH, i / WIDTH) >> 16)))
                .max()
                .orElseThrow();
    }

    @Test
    void theCheckerLooksTheSameAMillionPeriodsAway() {
        List<Picture> pair = pictures(List.of(new Shot(30, 800, 70), new Shot(30 + 12_800e6, 800, 70 + 12_800e6)));
        Pictures.assertSame("ground-away", pair.get(1), pair.get(0));
    }

    @Test
    void theGroundHidesWhatIsJustBelowItAndNotWhatIsJustAboveAtAnyDistance() {
        List<Shot> shots = new ArrayList<>();
        for (float distance : new float[] {0.15f, 10, 1_000, 50_000, 800_000}) {
            for (double pitch : new double[] {-Math.PI / 2, -0.3}) {
                Vector3d eye = new Vector3d(0, 0, distance).rotateX(pitch);
                float gap = distance / 5_000;
                shots.add(new Shot(eye, pitch, frame -> frame.draw(RED, lying(gap, distance / 6))));
                shots.add(new Shot(eye, pitch, frame -> frame.draw(BLUE, lying(-gap, distance / 6))));
                shots.add(new Shot(eye, pitch, frame -> {
                    frame.draw(RED, lying(gap, distance / 6));
                    frame.draw(BLUE, lying(gap / 2, distance / 7));
                }));
            }
        }
        List<Picture> pictures = pictures(shots);
        for (int i = 0; i < shots.size(); i++) {
            Picture picture = pictures.get(i);
            String where = "from " + shots.get(i).eye();
            assertThat(Pictures.count(picture, Pictures.near(0x0000FF, 8)))
                    .as("hidden pixels %s", where)
                    .isZero();
            if (i % 3 != 1) {
                // The plate is 36 pixels square from above, and 36 by 11 from the side.
                assertThat(Pictures.count(picture, Pictures.near(0xFF0000, 8)))
                        .as("pixels above the ground %s", where)
                        .isGreaterThan(i % 6 < 3 ? 1_290 : 350);
            }
        }
    }

    private static Matrix4f lying(float height, float halfSide) {
        return new Matrix4f().translation(0, height, 0).scale(halfSide);
    }
}
