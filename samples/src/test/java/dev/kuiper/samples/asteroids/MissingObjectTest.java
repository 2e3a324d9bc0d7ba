package dev.kuiper.samples.asteroids;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.samples.kit.Gallery;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tolerance of the reference image is tight enough to notice one object. A patched vertex shader hides it. */
class MissingObjectTest {
    @TempDir
    Path checkout;

    @Test
    void theReferenceImageNoticesAMissingShip() throws IOException {
        assertNoticed("planted-no-ship", "field.period == 0.0");
    }

    @Test
    void theReferenceImageNoticesOneMissingRock() throws IOException {
        Survey survey = Survey.of(Gallery.script(Asteroids.ENTRY));
        Vector3d origin = new Vector3d();
        int smallestNearbyInView = survey.ids()
                .boxed()
                .filter(id -> survey.offset(id, origin).length() < 250)
                .filter(id -> survey.offset(id, origin).normalize().z < -0.95)
                .min(Comparator.comparingDouble(
                        id -> survey.radius(id) / survey.offset(id, origin).length()))
                .orElseThrow();
        assertNoticed("planted-no-rock", "field.period > 0.0 && id == " + smallestNearbyInView);
    }

    private void assertNoticed(String name, String hidden) throws IOException {
        String shader = Files.readString(Path.of("..", "shaders", "mesh.vert")).replace("void main()", "void place()");
        OutputFile.write(
                checkout.resolve("shaders/mesh.vert"),
                shader + "void main() { place(); if (" + hidden + ") gl_Position = vec4(2, 2, 0, 1); }\n");
        Picture actual;
        System.setProperty("kuiper.checkout", checkout.toString());
        try {
            actual = Gallery.render(Asteroids.ENTRY);
        } finally {
            System.clearProperty("kuiper.checkout");
        }
        Picture reference = Pictures.read(Gallery.file(Asteroids.ENTRY));
        assertThatThrownBy(() -> Pictures.assertAlike(name, actual, reference)).hasMessageContaining("tiles differ");
        for (String kind : List.of("actual", "expected", "difference")) {
            assertThat(Path.of("target", "pictures", name + "-" + kind + ".png"))
                    .isNotEmptyFile();
        }
    }
}
