package dev.kuiper.benchmarks.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.app.internal.output.Picture;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** What a scene must end on: the picture and the state that {@code scripts/pictures} has put into the jar. */
record SceneReference(Picture picture, JsonNode state) {

    /** Where a scene's two files are, from this package and with no extension. */
    static String stem(CheckScene scene) {
        return "references/" + scene.sample() + "-" + scene.variant() + "-" + scene.count();
    }

    /** Empty if there is none, or none of the scene's size. */
    static Optional<SceneReference> of(CheckScene scene) {
        try (InputStream picture = SceneReference.class.getResourceAsStream(stem(scene) + ".jpg");
                InputStream state = SceneReference.class.getResourceAsStream(stem(scene) + ".json")) {
            if (picture == null || state == null) {
                return Optional.empty();
            }
            JsonNode expected = new ObjectMapper().readTree(state);
            return Jpeg.decode(picture.readAllBytes())
                    .filter(found -> found.width() == scene.width() && found.height() == scene.height())
                    .map(found -> new SceneReference(found, expected));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
