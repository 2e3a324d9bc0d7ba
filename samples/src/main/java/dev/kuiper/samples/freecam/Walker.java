package dev.kuiper.samples.freecam;

import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.collision.CharacterController;
import dev.kuiper.spatial.collision.PlacedMeshes;
import dev.kuiper.spatial.collision.RayHit;
import org.joml.Vector3d;

/** A person who carries the camera: a capsule under gravity. The constants are in metres and seconds. */
final class Walker {
    static final double PACE = 3;

    private static final double RADIUS = 0.3;
    private static final double HEIGHT = 1.8;
    private static final double STEP = 0.45;
    private static final double STEEPEST = Math.toRadians(50);

    /** Twice the real one, as in most games, since a true jump feels like floating. A jump rises a metre. */
    private static final double GRAVITY = 20;

    private static final double JUMP = 6.5;
    private static final double FASTEST = 60;

    /** It collides with what lies within the reach of an anchor, which follows before a step could leave that. */
    private static final double REACH = 8;

    private static final double LEASH = 3;

    /** The camera may have flown farther than a controller can go. */
    private static final double FARTHEST = 1e8;

    /** The eyes follow a kerb or a stair with this share of the way left after each step, and so do not jolt. */
    private static final double EASING = 0.75;

    private final World world;
    private final FreeCamera camera;
    private final double metre;
    private final CharacterController body;
    private final Vector3d anchor = new Vector3d();
    private final Vector3d motion = new Vector3d();
    private PlacedMeshes nearby;
    private double rise;
    private double eyeLag;

    /** Hangs below the camera, but with its feet in no floor, and not under the ground. */
    Walker(World world, FreeCamera camera) {
        this.world = world;
        this.camera = camera;
        metre = world.metre();
        body = new CharacterController(RADIUS * metre, HEIGHT * metre, STEP * metre, STEEPEST);
        double eyes = LevelScale.EYE_IN_METRES * metre;
        camera.placement().position().sub(world.origin(), anchor);
        anchor.min(new Vector3d(FARTHEST * metre)).max(new Vector3d(-FARTHEST * metre));
        anchor.y = Math.max(anchor.y, world.solids().bottom() + eyes);
        nearby = world.solids().around(anchor, REACH * metre);
        // The controller leaves a floor by the shorter way, which from a low camera is down.
        double drop = nearby.castRay(new Ray(anchor, new Vector3d(0, -1, 0)), eyes)
                .map(RayHit::distance)
                .orElse(eyes);
        body.teleport(new Vector3d(anchor).sub(0, drop, 0));
    }

    /**
     * Takes one step, on the level whatever the camera's pitch.
     *
     * @param right from -1 to 1, like {@code ahead}
     * @param speed in the world's units a second
     */
    void step(int right, int ahead, double speed, boolean jump, double seconds) {
        if (body.position().distance(anchor) > LEASH * metre) {
            nearby = world.solids().around(anchor.set(body.position()), REACH * metre);
        }
        boolean stood = body.isOnGround();
        if (stood || body.hitCeiling()) {
            rise = stood && jump ? JUMP : 0;
        }
        rise = Math.max(-FASTEST, rise - GRAVITY * seconds);

        double pace = Math.min(speed, FASTEST * metre) / Math.max(1, Math.sqrt(right * right + ahead * ahead));
        double sin = StrictMath.sin(camera.yaw());
        double cos = StrictMath.cos(camera.yaw());
        motion.set((right * cos - ahead * sin) * pace, rise * metre, (-right * sin - ahead * cos) * pace);
        double before = body.position().y();
        body.move(nearby, motion.mul(seconds));

        double climbed = stood && body.isOnGround() ? (body.position().y() - before) / metre : 0;
        eyeLag = EASING * Math.max(-STEP, Math.min(STEP, eyeLag + climbed));
        camera.placement()
                .position()
                .set(body.position())
                .add(0, (LevelScale.EYE_IN_METRES - eyeLag) * metre, 0)
                .add(world.origin());
    }

    boolean isOnGround() {
        return body.isOnGround();
    }
}
