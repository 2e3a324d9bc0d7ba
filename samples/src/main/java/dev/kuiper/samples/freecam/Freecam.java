package dev.kuiper.samples.freecam;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Lighting.Light;
import dev.kuiper.spatial.camera.FreeCamera;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A camera that flies anywhere or walks, in a town where the nearest houses hide nearly everything else. */
public final class Freecam implements Sample {
    static final Setting<Double> SPEED =
            Setting.number("speed", "The camera's units a second; a level sets its own default", 3, 0.001, 1e6);

    static final Setting<Boolean> WALK =
            Setting.toggle("walk", "Walk, with gravity, and do not fly through things", false);

    static final String TOUR = """
            # Look up, walk, then run round four corners.
            0-20 MOUSE 0 -3
            21-505 W
            81-599 LEFT_SHIFT
            150-173 MOUSE -13.09 0
            239-262 MOUSE 13.09 0
            328-351 MOUSE -13.09 0
            417-440 MOUSE 13.09 0
            # Turn round, and rise over the roofs.
            506-565 MOUSE 8 0
            540-599 E
            570-599 MOUSE 0 2
            """;

    /** This sample's entry in the list. */
    public static final SampleEntry ENTRY = new SampleEntry(
                    "freecam",
                    "A free mouse camera in a generated town, your level, or around your model.",
                    Freecam::new)
            .withMouseCapture()
            .withFreeCamera()
            .withKeys("Click, then mouse", "look around")
            .withKeys("W, A, S, D", "move")
            .withKeys("Q, E", "down and up")
            .withKeys("Shift", "ten times faster, or run")
            .withSettings(SPEED, Level.SCENE, Level.CAMERA)
            .withToggle(Key.G, WALK, "walk or fly")
            .withKeys("Space", "jump")
            .withCounts(100_000, 1_500)
            .withTour(TOUR);

    /** Radians for each pixel that the mouse moves. */
    private static final double TURN_RATE = 0.005;

    private static final double SPRINT = 10;
    private static final double RUN = 2.5;

    private static final Lighting AFTERNOON = new Lighting(
            new Light(new Vector3f(-0.56f, -0.74f, -0.37f), new Vector3f(0.45f, 0.38f, 0.24f)),
            new Light(new Vector3f(0.45f, 0.3f, 0.84f), new Vector3f(0.17f, 0.13f, 0.07f)),
            new Light(new Vector3f(0.1f, -0.45f, -0.89f), new Vector3f(0.12f, 0.11f, 0.08f)),
            new Vector3f(0.65f, 0.67f, 0.73f));

    private final Stage stage;
    private final World world;
    private final FreeCamera camera;
    private final Vector3d place = new Vector3d();
    private final Vector3d target = new Vector3d();
    private @Nullable Walker walker;

    private Freecam(Stage stage) {
        this.stage = stage;
        world = Level.load(stage).orElseGet(() -> stage.userModel()
                .map(model -> Showroom.build(stage, model, Scenery.START, Scenery.PITCH))
                .orElseGet(() -> Town.build(stage)));
        camera = world.start();
    }

    @Override
    public void update(Input input, float seconds) {
        camera.beginStep();
        if (input.camera(place, target)) {
            new LookAt(place, target).applyTo(camera);
            walker = null;
            return;
        }

        // The mouse gives a distance, so it needs no time. Right lowers the yaw, and down lowers the pitch.
        camera.turn(-input.mouseX() * TURN_RATE, -input.mouseY() * TURN_RATE);

        // Keys give a speed, so they do. The camera moves in its own frame, and no faster along a diagonal.
        boolean sprinting = input.held(Key.LEFT_SHIFT) || input.held(Key.RIGHT_SHIFT);
        int right = input.axis(Key.D, Key.A);
        int ahead = input.axis(Key.W, Key.S);
        if (stage.get(WALK)) {
            walker = walker != null ? walker : new Walker(world, camera);
            // A large level's default speed is for flying over it.
            double speed = stage.has(SPEED) ? stage.get(SPEED) : Walker.PACE * world.metre();
            walker.step(right, ahead, speed * (sprinting ? RUN : 1), input.held(Key.SPACE), seconds);
        } else {
            walker = null;
            camera.move(right, input.axis(Key.E, Key.Q), ahead, stage.get(SPEED) * (sprinting ? SPRINT : 1) * seconds);
        }
    }

    @Override
    public void draw(Frame frame) {
        frame.light(AFTERNOON);
        world.draw(frame, camera);
    }

    /** The viewer shows its one model with nothing over it. */
    @Override
    public Optional<String> crosshair() {
        return walker == null && stage.has(Setting.MODEL) ? Optional.empty() : Optional.of(nameAhead());
    }

    private String nameAhead() {
        Vector3d eye = camera.placement().position().sub(world.origin(), new Vector3d());
        return world.solids().nameAlong(eye, camera.placement().orientation().transform(new Vector3d(0, 0, -1)));
    }

    @Override
    public Optional<String> tour() {
        return world.tour();
    }

    @Override
    public void describe(State state) {
        state.put("camera.yaw", camera.yaw()).put("camera.pitch", camera.pitch());
        state.put("walking", walker != null);
        // Only now, since compare takes the state of every flight, and should build nothing for it.
        if (walker != null) {
            state.put("onGround", walker.isOnGround()).put("crosshair", nameAhead());
        }
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        Vector3d at = camera.placement().position();
        line.accept("Position", String.format(Locale.ROOT, "%.1f, %.1f, %.1f", at.x, at.y, at.z));
        line.accept("Yaw", Math.floorMod(Math.round(Math.toDegrees(camera.yaw())), 360) + " degrees");
        line.accept("Pitch", Math.round(Math.toDegrees(camera.pitch())) + " degrees");
    }
}
