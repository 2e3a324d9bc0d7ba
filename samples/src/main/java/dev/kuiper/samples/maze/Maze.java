package dev.kuiper.samples.maze;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lines;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Joint;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.maze.Exhibit.Bounds;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A ball in a maze of boxes, with every bounding volume drawn. Two exhibits show how well each kind of volume fits. */
public final class Maze implements Sample {
    private static final Setting<Boolean> GUIDE = Setting.toggle("guide", "Draw the way to the goal", false);

    /** This sample's entry in the list. */
    public static final SampleEntry ENTRY = new SampleEntry(
                    "maze", "A ball in a maze, with its boxes and spheres made visible.", Maze::new)
            .withDefault(Setting.BOUNDS, true)
            .withSettings(GUIDE)
            .withCounts(10_000, 400)
            .withKeys("Arrows or W, A, S, D", "roll")
            .withKeys("Space", "roll towards the goal")
            .withTour("""
                    0-39 LEFT
                    15-169 UP
                    120-149 RIGHT
                    170-599 SPACE
                    """);

    /** Units a second. */
    private static final double SPEED = 8;
    /** Radians a second. */
    private static final double TURN_RATE = 0.6;

    private static final double BLOCK_YAW = 0.35;
    private static final Vector3dc CAMERA_OFFSET = new Vector3d(0, 9.5, 14);
    private static final int GUIDE_CELLS = 60;
    private static final Color CLEAR = Color.of(0xFFD21F);
    private static final Color HIT = Color.of(0xFF1408);

    private final Stage stage;
    private final Plan plan;
    private final Masonry masonry;
    private final Joint beacon;
    private final Garden garden;
    private final Exhibit block;
    private final Exhibit turning;
    private final Model ballModel;
    private final Ball ball;
    /** Goes where the ball goes but does not roll, so the camera always faces north. */
    private final Placement focus = new Placement();

    private final ChaseCamera camera;
    private double time;
    private boolean reached;

    private Maze(Stage stage) {
        this.stage = stage;
        plan = new Plan(stage.count(), stage.seed());
        stage.built(plan.cells());
        masonry = new Masonry(stage, plan);
        beacon = masonry.beacon();
        garden = new Garden(stage);
        block = new Exhibit(stage.load("maze-block.gltf"), -6, -2, 0.5);
        turning = new Exhibit(stage.userModel().orElseGet(() -> stage.load("ship.gltf")), 6, -2, 0.3);
        if (stage.has(Setting.MODEL)) {
            stage.animate(turning.model(), turning::play);
        }
        ballModel = stage.load("maze-ball.gltf").centered(Ball.RADIUS);
        ball = new Ball(plan, 0, 0);
        focus.position().set(ball.position());
        camera = new ChaseCamera(Lens.of(0.5, Garden.HORIZON), focus, CAMERA_OFFSET, new Vector3d(0, 0, -14))
                .springiness(0.12);
    }

    @Override
    public void update(Input input, float seconds) {
        Vector3d heading = new Vector3d(
                input.axis(Key.RIGHT, Key.LEFT, Key.D, Key.A), 0, input.axis(Key.DOWN, Key.UP, Key.S, Key.W));
        if (input.held(Key.SPACE)) {
            plan.middle(plan.towardsGoal(plan.cellAt(ball.position())), heading)
                    .sub(ball.position().x(), 0, ball.position().z());
        }
        // Normalizing keeps a diagonal from being faster.
        ball.roll(heading.lengthSquared() > 0 ? heading.normalize(SPEED * seconds) : heading);
        masonry.redden(ball.touched());
        for (Solid solid : ball.touched()) {
            reached |= solid.piece() == Piece.GOAL;
        }

        time += seconds;
        // Past the exhibits the camera swings up and back, to see over the walls.
        double climb = Math.min(1, Math.max(0, (ball.position().length() - 6) / 12));
        focus.turnTo(0, -0.3 * climb, 0).position().set(ball.position());
        camera.offset().set(CAMERA_OFFSET).mul(1 + 0.25 * climb);
        camera.update(seconds);
    }

    @Override
    public void draw(Frame frame) {
        Vector3d center = ball.placement().positionAt(frame.blend(), new Vector3d());
        frame.lookThrough(camera);
        garden.draw(frame, center);
        beacon.rotate(frame.seconds() * (reached ? 6 : 1), 0, 0).translate(0, reached ? 1.5 : 0, 0);
        masonry.draw(frame);

        // The fields outline their own boxes. The volumes of everything else are drawn as lines.
        frame.outline(Outline.NONE);
        frame.draw(ballModel, ball.placement());
        block.draw(frame, BLOCK_YAW);
        turning.draw(frame, angleAt(frame.seconds()));

        Lines lines = frame.lines();
        if (frame.showsBounds()) {
            lines.sphere(
                    center,
                    ball.placement().orientationAt(frame.blend(), new Quaterniond()),
                    Ball.RADIUS * 1.02,
                    ball.touched().isEmpty() ? CLEAR : HIT);
            ball.touched().forEach(solid -> lines.box(solid.box(), HIT));
        }
        if (stage.get(GUIDE)) {
            drawGuide(lines, center);
        }
    }

    /** The turning exhibit starts with its nose towards the camera. */
    private static double angleAt(double seconds) {
        return 2.2 + TURN_RATE * seconds;
    }

    private void drawGuide(Lines lines, Vector3dc start) {
        Vector3d from = new Vector3d(start);
        Vector3d to = new Vector3d();
        int cell = plan.cellAt(start);
        for (int i = 0; i < GUIDE_CELLS && cell != plan.goal(); i++) {
            cell = plan.towardsGoal(cell);
            lines.line(from, plan.middle(cell, to).add(0, Ball.RADIUS, 0), Color.WHITE);
            from.set(to);
        }
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        Bounds left = block.bounds(BLOCK_YAW);
        Bounds right = turning.bounds(angleAt(time));
        line.accept("Volumes", "block / turning");
        line.accept(
                "Sphere (yellow)", pair(left.sphere().volume(), right.sphere().volume()));
        line.accept(
                "Aligned box (cyan)",
                pair(left.alignedBox().volume(), right.alignedBox().volume()));
        line.accept(
                "Oriented box (pink)",
                pair(left.orientedBox().volume(), right.orientedBox().volume()));
        double away = plan.middle(plan.goal(), new Vector3d()).distance(ball.position());
        line.accept("Goal", reached ? "reached!" : Math.round(away) + " units away");
    }

    private static String pair(double left, double right) {
        return String.format(Locale.ROOT, "%.1f / %.1f", left, right);
    }

    @Override
    public void describe(State state) {
        state.put("cells", plan.cells())
                .put("player.position", ball.position())
                .put("player.touching", !ball.touched().isEmpty())
                .put("goal.position", plan.middle(plan.goal(), new Vector3d()))
                .put("goal.reached", reached);
        describe(state, "exhibits.block", block.bounds(BLOCK_YAW));
        describe(state, "exhibits.turning", turning.restBounds(angleAt(time)));
    }

    private static void describe(State state, String name, Bounds exhibit) {
        state.put(name + ".sphere", exhibit.sphere().volume())
                .put(name + ".alignedBox", exhibit.alignedBox().volume())
                .put(name + ".orientedBox", exhibit.orientedBox().volume());
    }
}
