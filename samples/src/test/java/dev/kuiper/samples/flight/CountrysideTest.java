package dev.kuiper.samples.flight;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountrysideTest {
    /** Each landmark's vertices, in the world. */
    private static List<List<Vector3d>> survey(String script) {
        List<List<Vector3d>> landmarks = new ArrayList<>();
        SampleEntry surveyor = Scenes.still(stage -> {
            Field field = Countryside.generate(stage);
            for (int id = 0; id < field.count(); id++) {
                landmarks.add(vertices(field.pose(field.model(id)).model(), field.matrix(id, 0, new Matrix4d())));
            }
            return frame -> {};
        });
        new Playback(surveyor, "8x8", script).close();
        return landmarks;
    }

    private static List<Vector3d> vertices(Model model, Matrix4dc toWorld) {
        List<Vector3d> vertices = new ArrayList<>();
        for (Model.Part part : model.parts()) {
            float[] xyz = part.mesh().positions();
            for (int i = 0; i < xyz.length; i += 3) {
                vertices.add(new Vector3d(xyz[i], xyz[i + 1], xyz[i + 2])
                        .mulPosition(model.restMatrix(part.node()))
                        .mulPosition(toWorld));
            }
        }
        return vertices;
    }

    private static void assertStandApartAndOffTheAvenue(List<List<Vector3d>> landmarks) {
        List<Box> boxes = new ArrayList<>();
        for (List<Vector3d> vertices : landmarks) {
            Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
            Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
            vertices.forEach(vertex -> {
                min.min(vertex);
                max.max(vertex);
            });
            assertThat(min.y).isBetween(-0.01, 3.0);
            assertThat(max.y).isGreaterThan(300);
            assertThat(Math.max(min.x, -max.x)).isGreaterThanOrEqualTo(Countryside.AVENUE);
            Box box = new Box((float) min.x, 0, (float) min.z, (float) max.x, 1, (float) max.z);
            assertThat(boxes).noneMatch(box::intersects);
            boxes.add(box);
        }
    }

    @Test
    void landmarksOfEveryKindStandApartOnTheGround() {
        List<List<Vector3d>> landmarks = survey("0 SET count 900");
        assertThat(landmarks).hasSize(900);
        assertThat(landmarks.stream().map(List::size).distinct()).hasSize(Landmark.values().length);
        assertStandApartAndOffTheAvenue(landmarks);
    }

    @Test
    void aUsersModelOfAnySizeAndOffsetTakesTheirPlace(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("wedge.obj"), """
                v 90 -7 50
                v 90.02 -7 50
                v 90.02 -7 50.02
                v 90 -6.98 50.02
                f 1 2 3
                f 1 4 2
                f 2 4 3
                f 1 3 4
                """);
        List<List<Vector3d>> copies = survey("0 SET count 100\n0 SET model \"" + file + "\"");
        assertThat(copies).hasSize(100).allMatch(vertices -> vertices.size() <= 12);
        assertStandApartAndOffTheAvenue(copies);
    }

    @Test
    void theSeedDecidesTheLandAndAHigherCountOnlyAddsToIt() {
        List<List<Vector3d>> few = survey("0 SET count 5");
        assertThat(survey("0 SET count 70").subList(0, 5)).isEqualTo(few);
        assertThat(survey("0 SET count 5\n0 SET seed 2")).isNotEqualTo(few);
    }
}
