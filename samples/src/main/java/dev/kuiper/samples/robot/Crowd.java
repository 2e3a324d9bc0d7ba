package dev.kuiper.samples.robot;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.samples.common.FieldAnimation;
import dev.kuiper.spatial.camera.Placement;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** The audience: one field, whose instances share one pose or play one clip. It stands in a horseshoe that is open ahead of the robot. */
final class Crowd {
    /** The radians of each row, about the -Z axis. */
    private static final double SWEEP = 1.1 * Math.PI;

    /** The gap between two neighbours' footprints. */
    private static final double ELBOW_ROOM = 0.25;

    private static final int[] TINTS = {0xFFD45C, 0x8FD8FF, 0xFF9A8C, 0x9FE8A8, 0xC9B0FF, 0xFFB8DC, 0x7FE6DC};

    private final Field field;
    private final Rig rig;
    private final @Nullable Fidget fidget;

    Crowd(Stage stage, Figure figure) {
        field = stage.field(List.of(figure.model()), stage.count());
        rig = new Rig(field.pose(0), figure.nodes());
        fidget = figure.fidgets() ? new Fidget(field.pose(0)) : null;

        SplittableRandom random = new SplittableRandom(stage.seed());
        Placement facing = new Placement();
        Vector3f position = new Vector3f();
        Quaternionf rotation = new Quaternionf();
        double spacing = figure.footprint() + ELBOW_ROOM;
        int id = 0;
        for (int row = 0; id < field.count(); row++) {
            double radius = Fairground.RADIUS + spacing * (row + 0.5);
            int places = (int) (SWEEP * radius / spacing);
            double stagger = random.nextDouble(-0.5, 0.5);
            // Each row fills from its middle, so that a small crowd stands behind the robot.
            for (int place = 0; place < places && id < field.count(); place++, id++) {
                int fromMiddle = place / 2;
                double along = (fromMiddle + 0.5) * (place % 2 == 0 ? 1 : -1) + stagger;
                double bearing = along * spacing / radius;
                double distance = radius + random.nextDouble(-0.4, 0.4) * ELBOW_ROOM;
                position.set(-distance * StrictMath.sin(bearing), 0, -distance * StrictMath.cos(bearing));
                rotation.set(facing.turnTo(bearing + random.nextDouble(-0.3, 0.3), 0, 0)
                        .orientation());
                // Those at the front are smaller, so that the rows behind can be seen.
                float scale = Math.min(1, 0.8f + 0.1f * row) * random.nextFloat(0.8f, 1);
                field.place(id, 0, position, rotation, scale);
                int tint = TINTS[random.nextInt(TINTS.length)];
                if (figure.builtIn()) {
                    field.tint(id, tint);
                }
            }
        }
        if (!figure.model().clips().isEmpty()) {
            FieldAnimation.stagger(field, stage.seed());
        }
    }

    Field field() {
        return field;
    }

    /** Has everyone copy the robot's head and arms, and wave on top of that. It costs the same for any count. */
    void cheer(double head, double leftArm, double rightArm, double seconds) {
        double wave = 0.5 * StrictMath.cos(4 * seconds);
        rig.turn(Part.HEAD, head);
        rig.turn(Part.ARM_LEFT, Part.ARM_LEFT.limit(leftArm - 1.8 - wave));
        rig.turn(Part.ARM_RIGHT, Part.ARM_RIGHT.limit(rightArm - 1.8 + wave));
        if (fidget != null) {
            fidget.show(seconds + 1);
        }
    }
}
