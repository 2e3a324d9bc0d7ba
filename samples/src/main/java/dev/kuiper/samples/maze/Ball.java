package dev.kuiper.samples.maze;

import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.camera.Placement;
import dev.kuiper.spatial.collision.Sweep;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** The player: a sphere that rolls over the floor and slides along whatever stands on it. */
final class Ball {
    /** Less than the lowest piece is tall, so that a contact never lifts the ball. */
    static final float RADIUS = 0.75f;

    /** A sliding sphere stops just short of a wall, so anything within this gap counts as touched. */
    private static final double TOUCH = 1e-3;

    private final Plan plan;
    private final Placement placement = new Placement();
    private final List<Box> boxes = new ArrayList<>();
    private final List<Solid> touched = new ArrayList<>();

    /** A ball that rests on the floor at a spot. */
    Ball(Plan plan, double x, double z) {
        this.plan = plan;
        placement.advance(x, RADIUS, z).beginStep();
    }

    /** Takes one step. The whole path is tested, not just its end, so no speed carries the ball through a wall. */
    void roll(Vector3dc motion) {
        Vector3d position = placement.beginStep().position();
        Vector3d start = new Vector3d(position);
        List<Solid> near = plan.near(start, RADIUS + TOUCH + motion.length());
        boxes.clear();
        near.forEach(solid -> boxes.add(solid.box()));
        new Sweep(start, RADIUS, motion).slide(boxes, position);
        spin(position.x - start.x, position.z - start.z);

        touched.clear();
        for (Solid solid : near) {
            if (solid.distance(position) <= RADIUS + TOUCH) {
                touched.add(solid);
            }
        }
    }

    /** Rolling without slipping turns it by distance over radius, about the level axis across its path. */
    private void spin(double dx, double dz) {
        double distance = Math.sqrt(dx * dx + dz * dz);
        if (distance > 0) {
            double half = distance / RADIUS / 2;
            double sine = StrictMath.sin(half) / distance;
            placement
                    .orientation()
                    .premul(dz * sine, 0, -dx * sine, StrictMath.cos(half))
                    .normalize();
        }
    }

    Placement placement() {
        return placement;
    }

    Vector3dc position() {
        return placement.position();
    }

    /** What it touches after its last step. */
    List<Solid> touched() {
        return touched;
    }
}
