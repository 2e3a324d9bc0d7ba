package dev.kuiper.samples.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Pose;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class DanceTest {
    private static final Model DANCER = Dance.dancer(ModelLoader.loadAsset("robot.gltf", warning -> {}));
    private static final Clip DANCE = DANCER.clips().get(0);
    private static final List<Model.Part> TUBES = DANCER.parts().stream()
            .filter(part -> part.mesh().deformation() != null)
            .toList();

    @Test
    void itEndsAsItBegins() {
        Pose start = new Pose(DANCER).play(DANCE, 0);
        Pose end = new Pose(DANCER).play(DANCE, DANCE.seconds());
        DANCER.parts()
                .forEach(part -> assertThat(end.positions(part)).containsExactly(start.positions(part), within(1e-5f)));
    }

    @Test
    void anAntennaIsStraightAtRestAndBendsAboveItsFoot() {
        assertThat(TUBES).hasSize(2).allSatisfy(tube -> {
            assertThat(farthestFromStraight(new Pose(DANCER), tube, 1)).isLessThan(1e-5);
            Pose dancing = new Pose(DANCER).play(DANCE, 0.5);
            assertThat(farthestFromStraight(dancing, tube, 0.05)).isLessThan(1e-5);
            assertThat(farthestFromStraight(dancing, tube, 1)).isGreaterThan(0.1);
        });
    }

    /** Of the vertices below a height, in the space of the antenna's first bone. */
    private static double farthestFromStraight(Pose pose, Model.Part tube, double height) {
        Matrix4f toFoot = pose.matrix(tube.node()).invert(new Matrix4f());
        float[] straight = tube.mesh().positions();
        float[] bent = pose.positions(tube);
        double farthest = 0;
        for (int i = 0; i < bent.length; i += 3) {
            if (straight[i + 1] < height) {
                Vector3f at = new Vector3f(bent[i], bent[i + 1], bent[i + 2]).mulPosition(toFoot);
                farthest = Math.max(farthest, at.distance(straight[i], straight[i + 1], straight[i + 2]));
            }
        }
        return farthest;
    }

    @Test
    void theKeysWorkOnThroughADanceWhichLeavesNothingBehind() {
        String keys = "0 SET count 6\n0 SET lod off\n0-29 P\n0-29 UP\n";
        try (Playback plain = new Playback(Robot.ENTRY, "160x90", keys);
                Playback danced =
                        new Playback(Robot.ENTRY, "160x90", keys + "10 SET animation dance\n20 SET animation none")) {
            assertThat(danced.skip(14).step(1).state().whole("triangles"))
                    .isGreaterThan(plain.skip(14).step(1).state().whole("triangles"));
            Pictures.assertSame(
                    "after-the-dance",
                    danced.skip(14).step(1).picture(),
                    plain.skip(14).step(1).picture());
            assertThat(danced.state().number("parts.head")).isCloseTo(0.75, within(1e-5));
        }
    }
}
