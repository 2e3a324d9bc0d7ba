package dev.kuiper.samples.asteroids;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Pose;
import dev.kuiper.samples.common.Ship;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A ship in an endless field of tumbling rocks. A few models serve them all, and a grid finds those near the ship. */
public final class Asteroids implements Sample {
    private enum Motion {
        STILL,
        DRIFT
    }

    private enum Collision {
        SPHERE,
        EXACT
    }

    private static final Setting<Motion> MOTION = Setting.choice(
                    "motion", "Whether the rocks move and bounce", Motion.STILL)
            .restarting();
    private static final Setting<Collision> COLLISION =
            Setting.choice("collision", "Test the ship by its sphere, or by its triangles too", Collision.SPHERE);

    /** At the most, a step stays well within half of the smallest field. */
    private static final Setting<Double> THRUST =
            Setting.number("thrust", "The ship's speed, in units a second", 90, 0, 6000);

    /** This sample's entry in the list. */
    public static final SampleEntry ENTRY = Ship.addTo(new SampleEntry(
                    "asteroids", "An endless instanced asteroid field with collisions.", Asteroids::new))
            .withSettings(MOTION, COLLISION, THRUST)
            .withCounts(100_000, 3_000)
            .withTour("""
                    0-599 UP
                    20-79 LEFT
                    60-89 PAGE_UP
                    150-269 RIGHT
                    240-299 PAGE_DOWN
                    360-479 LEFT
                    450-479 PAGE_UP
                    """);

    private static final float SHIP_RADIUS = 4;

    private static final Color CLEAR = Color.of(0xFFD93B);
    private static final Color HIT = Color.of(0xFF2A1F);

    private static final Color CONTACT = Color.WHITE;

    private final Stage stage;
    private final Belt belt;
    private final ShipCollider collider;
    private final Space space;
    private final Pose shipPose;
    private final Placement shipPlacement = new Placement();
    private final ChaseCamera camera;
    private final Ship ship;
    private double collisionMs;

    private Asteroids(Stage stage) {
        this.stage = stage;
        shipPose = new Pose(Ship.model(stage, SHIP_RADIUS));
        belt = new Belt(
                stage,
                stage.userModel()
                        .map(model -> List.of(model.centered(1)))
                        .orElseGet(() -> Rocks.generate(stage.seed())),
                stage.get(MOTION) == Motion.DRIFT);
        collider = new ShipCollider(belt, shipPose.model(), SHIP_RADIUS);
        space = new Space(stage);
        camera = new ChaseCamera(
                        Lens.of(0.5, belt.reach()), shipPlacement, new Vector3d(0, 9, 22), new Vector3d(0, 4.5, 0))
                .springiness(0.15);
        ship = new Ship(shipPlacement, camera, stage.get(THRUST), 20);
    }

    @Override
    public void update(Input input, float seconds) {
        ship.speed(stage.get(THRUST));
        ship.fly(input, seconds);
        ship.chase(input, seconds);

        long start = System.nanoTime();
        belt.step(seconds);
        // The ship's position is never wrapped. The grid finds the rocks along its way, across the seam too.
        collider.sweep(shipPlacement, stage.get(COLLISION) == Collision.EXACT);
        collisionMs = (System.nanoTime() - start) / 1e6;
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.light(Space.LIGHTING);
        frame.fog(new Fog(Space.DUST, belt.reach() * 0.15f, belt.reach() * 1.3f));
        belt.draw(frame);
        ship.draw(frame, shipPose);
        frame.paint(space);

        Vector3d center = shipPlacement.positionAt(frame.blend(), new Vector3d());
        Quaterniond orientation = shipPlacement.orientationAt(frame.blend(), new Quaterniond());
        frame.lines().sphere(center, orientation, SHIP_RADIUS, collider.isColliding() ? HIT : CLEAR);
        collider.mark().ifPresent(mark -> {
            frame.lines().sphere(mark.point(), orientation, 0.4, CONTACT);
            frame.lines()
                    .line(mark.point(), mark.normal().mul(3, new Vector3d()).add(mark.point()), CONTACT);
        });
    }

    @Override
    public Map<String, Double> figures() {
        return Map.of("collisionMs", collisionMs, "pairs", (double) belt.pairs());
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        line.accept("collisions", String.format(Locale.ROOT, "%.2f ms a step", collisionMs));
        line.accept("touching pairs", String.format(Locale.ROOT, "%,d", belt.pairs()));
        line.accept("ship's hits", Integer.toString(collider.hits()));
    }

    @Override
    public void describe(State state) {
        ship.describe(state);
        state.put("ship.colliding", collider.isColliding()).put("ship.hits", collider.hits());
        belt.describe(state);
    }
}
