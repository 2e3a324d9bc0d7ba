package dev.kuiper.samples.robot;

import dev.kuiper.render.model.Joint;
import dev.kuiper.render.model.Pose;

/** What the suite's robot does by itself. Its eyes and its drone, between them, use all four steps of a joint. */
final class Fidget {
    /** Seconds from one blink to the next, and those that a blink takes. */
    private static final double BLINK_PERIOD = 4;

    private static final double BLINK = 0.2;

    /** Radians a second. */
    private static final double ORBIT_RATE = 1.2;

    private static final double SPIN_RATE = 9;

    private final Joint eyes;
    private final Joint drone;

    Fidget(Pose pose) {
        eyes = pose.joint("eyes");
        drone = pose.joint("drone");
    }

    /** Both are functions of the time alone, so nothing adds up from frame to frame. */
    void show(double seconds) {
        double open = Math.abs(seconds % BLINK_PERIOD - BLINK_PERIOD / 2) / (BLINK / 2);
        eyes.scale(1, (float) Math.min(1, 0.1 + open), 1);

        // The drone is a child of the head: it spins on the spot, is lifted, and is then swung round the neck.
        drone.rotate(SPIN_RATE * seconds, 0, 0.2)
                .translate(0, 0.06 * StrictMath.sin(3 * seconds), 0)
                .orbit(ORBIT_RATE * seconds, 0, 0);
    }
}
