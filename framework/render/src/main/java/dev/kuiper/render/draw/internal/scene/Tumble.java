package dev.kuiper.render.draw.internal.scene;

import org.joml.Quaterniond;

/**
 * The turning of an instance as a function of its id and the time, the twin of {@code tumble} in {@code
 * shaders/field.glsl}. The angle is an integer that wraps once a turn, so it is as exact after a day as at the start.
 */
public final class Tumble {
    private static final double TICKS_PER_SECOND = 15_360;

    /** Turns a tick, in units of 2^-32. Up to 2^14 is added, which gives from 0.07 to 0.44 radians a second. */
    private static final int SLOWEST = 3_000;

    private Tumble() {}

    public static int ticks(double seconds) {
        return (int) Math.round(seconds * TICKS_PER_SECOND);
    }

    public static Quaterniond at(int id, int ticks, Quaterniond result) {
        int bits = hash(id);
        // The halves keep the axis from ever being zero.
        double x = (bits & 63) - 31.5;
        double y = (bits >>> 6 & 63) - 31.5;
        double z = (bits >>> 12 & 63) - 31.5;
        int angle = ticks * (SLOWEST + (bits >>> 18));
        double halfAngle = angle * (Math.PI / 0x1p32);
        double sine = StrictMath.sin(halfAngle) / Math.sqrt(x * x + y * y + z * z);
        return result.set(x * sine, y * sine, z * sine, StrictMath.cos(halfAngle));
    }

    private static int hash(int id) {
        int bits = (id + 1) * 0x9E3779B1;
        bits = (bits ^ bits >>> 15) * 0x85EBCA77;
        return bits ^ bits >>> 13;
    }
}
