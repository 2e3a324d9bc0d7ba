package dev.kuiper.samples.robot;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Pose;
import dev.kuiper.samples.common.FieldAnimation;
import dev.kuiper.spatial.camera.Placement;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Everyone who has one figure: the robot in the ring, and the crowd around it. */
final class Cast {
    private final Pose pose;
    private final Rig rig;
    private final @Nullable Fidget fidget;
    private final Crowd crowd;
    private Clip clip = Clip.REST;

    Cast(Stage stage, Figure figure) {
        pose = new Pose(figure.model());
        rig = new Rig(pose, figure.nodes());
        fidget = figure.fidgets() ? new Fidget(pose) : null;
        crowd = new Crowd(stage, figure);
    }

    Rig rig() {
        return rig;
    }

    void play(Clip next) {
        clip = next;
        FieldAnimation.play(crowd.field(), clip);
    }

    /** Draws them all, given each part's angle. */
    void draw(Frame frame, Placement placement, ToDoubleFunction<Part> angles) {
        // The clip moves the nodes, and the named joints turn on top of that. Hands follow, because they are children.
        pose.loop(clip, frame.seconds());
        for (Part part : Part.ALL) {
            rig.turn(part, angles.applyAsDouble(part));
        }
        if (fidget != null) {
            fidget.show(frame.seconds());
        }
        if (clip == Clip.REST) {
            crowd.cheer(
                    angles.applyAsDouble(Part.HEAD),
                    angles.applyAsDouble(Part.ARM_LEFT),
                    angles.applyAsDouble(Part.ARM_RIGHT),
                    frame.seconds());
        }
        frame.draw(pose, placement);
        frame.draw(crowd.field());
    }
}
