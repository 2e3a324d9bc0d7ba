package dev.kuiper.samples.freecam;

import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.camera.FreeCamera;
import java.util.Optional;

/** What the camera flies through: our own scenery, or the user's level. */
interface World {
    Sky SKY = new Sky(Color.of(0x4A8FDC), Color.of(0xD5E5F0));

    /** A new camera, where the flight begins. */
    FreeCamera start();

    /** Describes the view, the sky, the fog, the shadows and the objects. */
    void draw(Frame frame, FreeCamera camera);

    /** An input script through it, unless the entry's tour will do. */
    default Optional<String> tour() {
        return Optional.empty();
    }
}
