package dev.kuiper.samples.common;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Placement;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A ship that the player flies, with the camera that chases it. {@code flight} and {@code asteroids} share its keys. */
public final class Ship {
    private static final Setting<Optional<Path>> MODEL =
            Setting.file("ship", "Your own model as the ship; its nose should point along -Z");

    private static final Setting<Double> MODEL_YAW = Setting.number(
                    "ship-yaw", "Degrees to turn that ship by; 180 suits a model that faces +Z", 0, -360, 360)
            .restarting();

    /** Radians a second. */
    private static final double TURN_RATE = 1.5;

    /** Radians for each pixel that the mouse is dragged. */
    private static final double ORBIT_RATE = 0.005;

    private final Placement placement;
    private final ChaseCamera camera;
    private double speed;
    private final double offsetSpeed;
    private double yaw;
    private double pitch;

    /**
     * A ship that faces -Z.
     *
     * @param placement where it is; the camera must follow this
     * @param speed units a second along its nose
     * @param offsetSpeed units a second at which W, A, S and D move the camera
     */
    public Ship(Placement placement, ChaseCamera camera, double speed, double offsetSpeed) {
        this.placement = placement;
        this.camera = camera;
        this.speed = speed;
        this.offsetSpeed = offsetSpeed;
    }

    /** Adds the ship's keys and its option, {@code --ship}, to a sample's entry. */
    public static SampleEntry addTo(SampleEntry sample) {
        return sample.withSettings(MODEL, MODEL_YAW)
                .withKeys("Up, Down", "fly forward and back")
                .withKeys("Left, Right", "turn")
                .withKeys("PgUp, PgDn or X, Z", "pitch")
                .withKeys("W, A, S, D", "move the camera")
                .withKeys("Drag", "swing the camera");
    }

    /** The user's ship or the suite's, centred on the origin within a radius. */
    public static Model model(Stage stage, float radius) {
        return stage.load(MODEL)
                .map(model -> model.turned(Math.toRadians(stage.get(MODEL_YAW))))
                .orElseGet(() -> stage.load("ship.gltf"))
                .centered(radius);
    }

    /** Draws a pose of the ship's model, which plays its first clip if it has one. */
    public void draw(Frame frame, Pose pose) {
        List<Clip> clips = pose.model().clips();
        frame.draw(pose.loop(clips.isEmpty() ? Clip.REST : clips.get(0), frame.seconds()), placement);
    }

    /** Changes the speed, in units a second. */
    public void speed(double speed) {
        this.speed = speed;
    }

    /** Turns and moves the ship. The angles are kept, and the orientation is made from them afresh, so it never drifts. */
    public void fly(Input input, float seconds) {
        yaw += input.axis(Key.LEFT, Key.RIGHT) * TURN_RATE * seconds;
        pitch += input.axis(Key.PAGE_UP, Key.PAGE_DOWN, Key.X, Key.Z) * TURN_RATE * seconds;
        placement.beginStep().turnTo(yaw, pitch, 0).advance(0, 0, -input.axis(Key.UP, Key.DOWN) * speed * seconds);
    }

    /** Moves the camera after the ship. */
    public void chase(Input input, float seconds) {
        double step = offsetSpeed * seconds;
        camera.offset().add(input.axis(Key.D, Key.A) * step, 0, input.axis(Key.S, Key.W) * step);
        camera.orbit(-input.mouseX() * ORBIT_RATE, -input.mouseY() * ORBIT_RATE).update(seconds);
    }

    /** Adds {@code ship.position}, {@code ship.yaw} and {@code ship.pitch}. */
    public void describe(State state) {
        state.put("ship.position", placement.position()).put("ship.yaw", yaw).put("ship.pitch", pitch);
    }
}
