package dev.kuiper.samples.robot;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Clip;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.joml.Vector3d;

/** A robot that is one model, whose parts are found by name and turned by angles, on top of any clip. A crowd joins in. */
public final class Robot implements Sample {
    /** This sample's entry in the list. */
    public static final SampleEntry ENTRY = new SampleEntry(
                    "robot", "A robot whose named parts move, and a crowd that shares a pose.", Robot::new)
            .withCounts(10_000, 14)
            .withSettings(Figure.PARTS)
            .withKeys("Up, Down", "drive")
            .withKeys("Left, Right", "turn on the spot")
            .withKeys("P, O", "turn the head")
            .withKeys("U, I", "swing the right arm")
            .withKeys("J, K", "swing the left arm")
            .withKeys("Drag", "swing the camera")
            .withTour("""
                    0-79 I
                    20-49 P
                    60-119 O
                    80-159 U
                    120-149 P
                    100-479 UP
                    120-371 LEFT
                    200-319 MOUSE 2 0
                    340-539 MOUSE -2 0.2
                    480-559 K
                    500-579 I
                    540-599 RIGHT
                    """);

    /** Units a second. */
    private static final double SPEED = 2;

    /** Radians a second, for the robot and its joints. */
    private static final double TURN_RATE = 1.5;

    /** Radians for each pixel that the mouse is dragged. */
    private static final double ORBIT_RATE = 0.005;

    private static final double SHADOW_RADIUS = 10;

    private final Map<Figure, Cast> casts = new HashMap<>();
    private final Fairground fairground;
    private final ChaseCamera camera;
    private final Placement placement = new Placement();

    /** Where the robot is, without its heading: a camera that turned with it would only ever see its back. */
    private final Placement spot = new Placement();

    /** Matrices are made from these afresh for each frame, so nothing drifts. */
    private final Map<Part, Angle> angles = new EnumMap<>(Part.class);

    private Cast cast;
    private double heading;
    private double tilt;

    /** A part's angle, now and a step ago. */
    private static final class Angle {
        double now;
        double before;
    }

    private Robot(Stage stage) {
        Figure figure = Figure.of(stage);
        Figure animated = figure.animated();
        cast = casts.computeIfAbsent(figure, first -> new Cast(stage, first));
        if (figure.builtIn()) {
            stage.defaultValue(Setting.ANIMATION, Optional.of("none"));
        }
        stage.animate(animated.model(), clip -> {
            cast = casts.computeIfAbsent(clip == Clip.REST ? figure : animated, next -> new Cast(stage, next));
            cast.play(clip);
        });
        fairground = new Fairground(stage);

        double size = figure.model().sphere().radius();
        camera = new ChaseCamera(
                        Lens.of(0.1, Fairground.REACH),
                        spot,
                        new Vector3d(1.45 * size, 2.05, 3.9 * size),
                        new Vector3d(0, 1.15, 0))
                .springiness(0.1);
    }

    @Override
    public void update(Input input, float seconds) {
        double swing = TURN_RATE * seconds;
        double distance = input.axis(Key.UP, Key.DOWN) * SPEED * seconds;
        double turn = input.axis(Key.LEFT, Key.RIGHT) * swing;
        heading += turn;
        placement.beginStep().turnTo(heading, 0, 0).advance(0, 0, distance);

        angles.values().forEach(angle -> angle.before = angle.now);
        move(Part.HEAD, input.axis(Key.P, Key.O) * swing);
        move(Part.ARM_RIGHT, input.axis(Key.U, Key.I) * swing);
        move(Part.ARM_LEFT, input.axis(Key.J, Key.K) * swing);
        for (Part part : Part.ALL) {
            move(part, cast.rig().roll(part, distance, turn));
        }

        // The tilt stops before the camera would go under the ground or over the top.
        double tiltBefore = tilt;
        tilt = Math.max(-1, Math.min(0.15, tilt - input.mouseY() * ORBIT_RATE));
        spot.position().set(placement.position());
        camera.orbit(-input.mouseX() * ORBIT_RATE, tilt - tiltBefore).update(seconds);
    }

    private void move(Part part, double change) {
        angle(part).now = part.limit(angle(part).now + change);
    }

    private Angle angle(Part part) {
        return angles.computeIfAbsent(part, absent -> new Angle());
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.shadows(placement.position(), SHADOW_RADIUS);
        cast.draw(frame, placement, part -> shown(part, frame));
        fairground.draw(frame);
    }

    /** A part's angle in a frame, which lies between two steps. */
    private double shown(Part part, Frame frame) {
        Angle angle = angle(part);
        return angle.now + (angle.before - angle.now) * (1 - frame.blend());
    }

    @Override
    public void describe(State state) {
        state.put("robot.position", placement.position())
                .put("robot.heading", heading)
                .put("parts", parts());
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        line.accept("heading", radians(heading));
        parts().forEach((name, angle) -> line.accept(name, radians(angle)));
    }

    /** The angles of the parts that the model has, by name. */
    private Map<String, Double> parts() {
        Map<String, Double> parts = new LinkedHashMap<>();
        Stream.of(Part.ALL).filter(cast.rig()::has).forEach(part -> parts.put(part.toString(), angle(part).now));
        return parts;
    }

    private static String radians(double angle) {
        return Math.round(angle * 100) / 100.0 + " rad";
    }
}
