package dev.kuiper.samples.flight;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Pose;
import dev.kuiper.samples.common.Ship;
import dev.kuiper.spatial.camera.ChaseCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.Locale;
import java.util.function.BiConsumer;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A ship over an endless checker, and a camera that chases it on a spring. The landmarks are there to be culled. */
public final class Flight implements Sample {
    private static final Setting<Double> SPRINGINESS = Setting.number(
            "springiness", "The share of the gap to its goal that the camera closes in a step", 0.015, 0, 1);

    /** This sample's entry in the list. */
    public static final SampleEntry ENTRY = Ship.addTo(
                    new SampleEntry("flight", "A spaceship and a chase camera over a vast checker.", Flight::new))
            .withSettings(SPRINGINESS)
            .withCounts(50_000, 1_500)
            .withTour("""
                    0-599 UP
                    60-71 PAGE_UP
                    140-151 PAGE_DOWN
                    150-209 LEFT
                    250-309 LEFT
                    370-429 LEFT
                    450-455 PAGE_DOWN
                    490-495 PAGE_UP
                    510-549 RIGHT
                    """);

    /** Ten million to one. A reversed float depth buffer resolves that; a fixed-point one cannot. */
    private static final Lens LENS = Lens.of(0.1, 1_000_000);

    private static final float SHIP_RADIUS = 340;
    private static final double LOWEST_CAMERA = 40;

    private static final double SHIP_SPEED = 4_000;
    private static final double OFFSET_SPEED = 600;

    /** The shadows cover a ball of at least this radius, whose centre lies this far ahead of the ship's own shadow. */
    private static final double SHADOW_RADIUS = 8_000;

    private static final double SHADOW_LEAD = 3_000;

    private static final Sky SKY = new Sky(Color.of(0x2468C8), Color.of(0xD3E4EE));

    /** An afternoon sun over the left shoulder, so that the ship's shadow falls where the camera sees it. */
    private static final Lighting DAYLIGHT = new Lighting(
            new Lighting.Light(new Vector3f(0.62f, -0.6f, -0.5f), new Vector3f(0.72f, 0.64f, 0.48f)),
            new Lighting.Light(new Vector3f(-0.6f, 0.5f, -0.3f), new Vector3f(0.1f, 0.12f, 0.1f)),
            new Lighting.Light(new Vector3f(-0.55f, -0.6f, 0.55f), new Vector3f(0.2f, 0.23f, 0.27f)),
            new Vector3f(0.44f, 0.47f, 0.55f));

    private final Stage stage;
    private final Pose shipPose;
    private final Placement shipPlacement = new Placement();
    private final ChaseCamera camera;
    private final Ship ship;
    private final Field landmarks;
    private final Ground ground;

    private final Vector3d eye = new Vector3d();
    private final Vector3d shadowCenter = new Vector3d();
    private final Vector3d lead = new Vector3d();
    private final Quaterniond gaze = new Quaterniond();

    private Flight(Stage stage) {
        this.stage = stage;
        shipPose = new Pose(Ship.model(stage, SHIP_RADIUS));
        shipPlacement.advance(0, 400, 0).beginStep();

        // Both vectors are in the ship's frame. The camera starts at rest on its goal, (0, 800, 1500).
        camera = new ChaseCamera(LENS, shipPlacement, new Vector3d(0, 400, 1_500), new Vector3d(0, 200, 0))
                .floor(LOWEST_CAMERA);
        ship = new Ship(shipPlacement, camera, SHIP_SPEED, OFFSET_SPEED);

        landmarks = Countryside.generate(stage);
        ground = new Ground(stage);
    }

    @Override
    public void update(Input input, float seconds) {
        ship.fly(input, seconds);

        // The ship lies within its sphere however it is turned, so a dive ends in a glide along the ground.
        Vector3d position = shipPlacement.position();
        position.y = Math.max(position.y, SHIP_RADIUS);

        camera.springiness(stage.get(SPRINGINESS));
        ship.chase(input, seconds);
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        camera.placement().positionAt(frame.blend(), eye);

        frame.light(DAYLIGHT);
        frame.sky(SKY);
        frame.fog(hazeSeenFrom(eye.y));
        aimShadows(frame);

        // The ship, like each landmark, is drawn only if its sphere touches the camera's frustum.
        ship.draw(frame, shipPose);
        frame.draw(landmarks);
        frame.paint(ground.seenFrom(eye));
    }

    /** Haze hugs the ground, so the view opens out as the camera climbs, until it reaches the far plane. */
    private static Fog hazeSeenFrom(double height) {
        return new Fog(SKY.horizon(), 2_000, (float) Math.min(130_000 + 20 * height, LENS.far()));
    }

    /** Spends the shadow map on the ground around the ship's shadow, and mostly ahead of it. */
    private void aimShadows(Frame frame) {
        Vector3fc sunbeam = DAYLIGHT.key().direction();
        shipPlacement.positionAt(frame.blend(), shadowCenter);
        double toGround = shadowCenter.y / -sunbeam.y();
        shadowCenter.fma(toGround, sunbeam);

        camera.placement().orientationAt(frame.blend(), gaze).transform(lead.set(0, 0, -SHADOW_LEAD));
        shadowCenter.add(lead.x, 0, lead.z);

        // The map must reach up to the ship. It grows in jumps, because texels that change size make edges crawl.
        double radius = SHADOW_RADIUS;
        while (radius < toGround / 2) {
            radius *= 2;
        }
        frame.shadows(shadowCenter, radius);
    }

    @Override
    public void describe(State state) {
        ship.describe(state);
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        Vector3dc position = shipPlacement.position();
        line.accept("Altitude", units(position.y()));
        line.accept("Camera to ship", units(position.distance(camera.placement().position())));
    }

    private static String units(double length) {
        return String.format(Locale.ROOT, "%,d", Math.round(length));
    }
}
