package dev.kuiper.samples.asteroids;

import dev.kuiper.render.draw.Field;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.Grid;
import dev.kuiper.spatial.collision.Swarm;
import java.util.SplittableRandom;

/** Sets every rock moving and bouncing off the others, and keeps a grid of them usable as they do. */
final class Drift {
    /** The most that a rock starts with along each axis, in units a second. */
    private static final float SPEED = 7;

    /** Filing a million rocks is slow, so the grid's queries reach this much farther, and it is filed only now and then. */
    private static final float SLACK = 25;

    private final Spheres bodies;
    private final Swarm swarm;
    private final Grid grid;
    private float strayed;
    private float fastest;

    /** Moves the spheres of a table that a grid has filed. */
    Drift(Spheres bodies, Grid grid, float period, SplittableRandom random) {
        this.bodies = bodies;
        this.grid = grid;
        swarm = Swarm.wrapping(bodies, period);
        swarm.threads(Runtime.getRuntime().availableProcessors());
        for (int id = 0; id < bodies.count(); id++) {
            swarm.velocity(id, along(random), along(random), along(random));
        }
        fastest = topSpeed();
        grid.allowDrift(SLACK);
    }

    private static float along(SplittableRandom random) {
        return (2 * random.nextFloat() - 1) * SPEED;
    }

    /** Takes a step, and returns the number of touching pairs. */
    int step(float seconds) {
        int pairs = swarm.step(seconds);
        // The margin of a tenth covers the rounding of positions.
        strayed += 1.1f * fastest * seconds;
        fastest = topSpeed();
        if (strayed > SLACK) {
            grid.refile();
            strayed = 0;
        }
        return pairs;
    }

    /** A giant can knock a pebble to many times the starting speed, so this is measured and not assumed. */
    private float topSpeed() {
        float squared = 0;
        for (int id = 0; id < bodies.count(); id++) {
            float own = swarm.vx(id) * swarm.vx(id) + swarm.vy(id) * swarm.vy(id) + swarm.vz(id) * swarm.vz(id);
            squared = own > squared ? own : squared;
        }
        return (float) Math.sqrt(squared);
    }

    /** Puts a field's instances where the rocks were some seconds before the last step ended. */
    void show(Field rocks, float secondsAgo) {
        for (int id = 0; id < bodies.count(); id++) {
            rocks.move(
                    id,
                    bodies.x(id) - swarm.vx(id) * secondsAgo,
                    bodies.y(id) - swarm.vy(id) * secondsAgo,
                    bodies.z(id) - swarm.vz(id) * secondsAgo);
        }
    }

    long hash() {
        return swarm.hash();
    }
}
