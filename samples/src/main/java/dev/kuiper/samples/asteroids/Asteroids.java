package dev.kuiper.samples.asteroids;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Model;
import dev.kuiper.samples.common.Ship;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A ship in an endless field of tumbling rocks. A few models serve them all, and a grid finds those near the ship. */
public final class Asteroids implements Sample {
    /** This sample's entry in the list. */
    public static final SampleEntry ENTRY = Ship.addTo(new SampleEntry(
                    "asteroids", "An endless instanced asteroid field with collisions.", Asteroids::new))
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
    private static final double SHIP_SPEED = 90;
    private static final Color CLEAR = Color.of(0xFFD93B);
    private static final Color HIT = Color.of(0xFF2A1F);

    private final Belt belt;
    private final Space space;
    private final Model shipModel;
    private final Placement shipPlacement = new Placement();
    private final ChaseCamera camera;
    private final Ship ship;
    private boolean colliding;
    private int hits;

    private Asteroids(Stage stage) {
        shipModel = Ship.model(stage, SHIP_RADIUS);
        belt = new Belt(
                stage,
                stage.userModel()
                        .map(model -> List.of(model.centered(1)))
                        .orElseGet(() -> Rocks.generate(stage.seed())));
        space = new Space(stage);
        camera = new ChaseCamera(
                        Lens.of(0.5, belt.reach()), shipPlacement, new Vector3d(0, 9, 22), new Vector3d(0, 4.5, 0))
                .springiness(0.15);
        ship = new Ship(shipPlacement, camera, SHIP_SPEED, 20);
    }

    @Override
    public void update(Input input, float seconds) {
        ship.fly(input, seconds);
        ship.chase(input, seconds);

        // The ship's position is never wrapped. The grid finds the rocks around it, across the seam too.
        boolean touching = belt.touches(shipPlacement.position(), SHIP_RADIUS);
        hits += touching && !colliding ? 1 : 0;
        colliding = touching;
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.light(Space.LIGHTING);
        frame.fog(new Fog(Space.DUST, belt.reach() * 0.15f, belt.reach() * 1.3f));
        frame.draw(belt.rocks());
        frame.draw(shipModel, shipPlacement);
        frame.paint(space);

        Vector3d center = shipPlacement.positionAt(frame.blend(), new Vector3d());
        Quaterniond orientation = shipPlacement.orientationAt(frame.blend(), new Quaterniond());
        frame.lines().sphere(center, orientation, SHIP_RADIUS, colliding ? HIT : CLEAR);
    }

    @Override
    public void describe(State state) {
        ship.describe(state);
        state.put("ship.colliding", colliding).put("ship.hits", hits).put("pairs", 0);
    }
}
