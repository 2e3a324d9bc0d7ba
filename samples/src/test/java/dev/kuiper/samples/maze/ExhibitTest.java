package dev.kuiper.samples.maze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.samples.maze.Exhibit.Bounds;
import dev.kuiper.spatial.bounds.Volume;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExhibitTest {
    /** Large, far from its origin, and with a small part to one side, so that its sphere is off its box's centre. */
    private static Model lopsided(float mirror) {
        Material white = Material.of(Color.WHITE);
        return new Model(
                "lopsided",
                List.of(new Model.Node(
                        "root", -1, new Matrix4f().translation(900, -50, 7).scale(mirror * 40, 40, 40))),
                List.of(
                        new Model.Part(
                                0, new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build(), white),
                        new Model.Part(
                                0,
                                new MeshBuilder().box(6, 0, 3, 6.1f, 0.1f, 3.1f).build(),
                                white)));
    }

    @ParameterizedTest
    @ValueSource(floats = {1, -1})
    void everyVolumeHoldsEveryVertexAtEveryAngleAndStaysAboveTheStand(float mirror) {
        Exhibit exhibit = new Exhibit(lopsided(mirror), 6, -2, 0.3);
        Model model = exhibit.model();
        assertThat(exhibit.bounds(0).sphere().center(new Vector3d()))
                .as("the sphere is off-centre")
                .matches(center -> center.distance(exhibit.bounds(3).sphere().center(new Vector3d())) > 0.2);
        for (double yaw = 0; yaw < 7; yaw += 0.1) {
            Bounds bounds = exhibit.bounds(yaw);
            Vector3d middle = bounds.orientedBox().center(new Vector3d());
            assertThat(middle.distance(6, 3.25, -2)).isLessThan(1e-3);
            assertThat(bounds.sphere().radius()).isCloseTo(2.3f, within(1e-3f));
            for (Model.Part part : model.parts()) {
                Matrix4f toWorld = bounds.matrix().mul(model.restMatrix(part.node()), new Matrix4f());
                float[] xyz = part.mesh().positions();
                for (int i = 0; i < xyz.length; i += 3) {
                    Vector3d p = new Vector3d(xyz[i], xyz[i + 1], xyz[i + 2])
                            .mulPosition(toWorld)
                            .lerp(middle, 1e-4);
                    assertThat(List.<Volume>of(bounds.sphere(), bounds.alignedBox(), bounds.orientedBox()))
                            .allMatch(volume -> volume.contains(p.x, p.y, p.z));
                }
            }
        }
    }

    @Test
    void onlyTheAlignedBoxSwellsAndShrinks() {
        Exhibit cube = new Exhibit(Scenes.cube(Material.of(Color.WHITE)), 0, 0, 0);
        double volume = Math.pow(2 * 2.3 / Math.sqrt(3), 3);
        for (int eighth = 0; eighth < 8; eighth++) {
            Bounds bounds = cube.bounds(eighth * Math.PI / 4);
            assertThat(bounds.orientedBox().volume()).isCloseTo(volume, within(1e-3));
            assertThat(bounds.alignedBox().volume()).isCloseTo(volume * (1 + eighth % 2), within(1e-3));
        }
    }
}
