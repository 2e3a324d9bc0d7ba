package dev.kuiper.samples.freecam;

import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.camera.FreeCamera;
import java.util.Optional;
import org.joml.Vector3dc;

/** What the camera flies or walks through: our own scenery, or the user's level. */
interface World {
    Sky SKY = new Sky(Color.of(0x4A8FDC), Color.of(0xD5E5F0));

    /** A new camera, where the flight begins. */
    FreeCamera start();

    /** What there is to walk on and to point at. */
    Solids solids();

    /** Where the coordinates of its solids start, in the camera's. */
    Vector3dc origin();

    /** How many of its units make a metre. */
    double metre();

    /** Describes the view, the sky, the fog, the shadows and the objects. */
    void draw(Frame frame, FreeCamera camera);

    /** An input script through it, unless the entry's tour will do. */
    default Optional<String> tour() {
        return Optional.empty();
    }
}
