package dev.kuiper.samples.freecam;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.common.FieldAnimation;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The user's model on a paved square. The first copy fills the first frame, and any others stand in rows behind it. */
final class Showroom {
    /** The model's radius over its distance. At sin(22.5 degrees), or 0.383, its sphere would touch the frame. */
    private static final double FILL = 0.36;

    /** From one copy to the next, in radii. */
    private static final float SPACING = 2.4f;

    private Showroom() {}

    /** Frames a model for a camera that looks along -X, and down by {@code -pitch} radians. */
    static Scenery build(Stage stage, Model model, Vector3dc eye, double pitch) {
        stage.defaultCount(1);
        Model unit = model.centered(1);

        // The model's centre lies on the line of sight, and its lowest point on the ground. That fixes its distance.
        double lift = -unit.box().minY();
        double distance = (eye.y() - Paving.LEVEL) / (FILL * lift - StrictMath.sin(pitch));
        float radius = (float) (FILL * distance);
        float x = (float) (eye.x() - distance * StrictMath.cos(pitch));
        // A hair above the ground, so that a flat model does not share its plane.
        float y = (float) (Paving.LEVEL + radius * lift + 0.002);

        // Models face +Z. This turns them by 53 degrees, to a three-quarter view.
        Quaternionf turn = new Quaternionf(0, 1, 0, 2).normalize();
        Field copies = stage.field(List.of(unit), stage.count());
        int side = (int) Math.ceil(Math.sqrt(copies.count()));
        float step = SPACING * radius;
        Vector3f position = new Vector3f();
        for (int id = 0; id < copies.count(); id++) {
            int row = id / side;
            int seat = id % side;
            int column = seat % 2 == 0 ? seat / 2 : -(seat + 1) / 2;
            copies.place(id, 0, position.set(x - row * step, y, (float) eye.z() + column * step), turn, radius);
        }
        FieldAnimation.start(stage, copies, unit);
        float sight = Math.max(150, Math.min(1_000, 1.5f * side * step));
        return new Scenery(
                copies,
                List.of(unit),
                Paving.square(stage),
                new Terrain.Flat(Paving.LEVEL, "flagstones"),
                sight,
                Math.min(30, 8 + side * step));
    }
}
