package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import java.util.Random;

/** Ways to move spheres, each hard for some part of a Verlet list. Speeds are the most a step on each axis. */
public enum SphereMotion {
    STILL,
    STRAIGHT,
    ONE_FAST,
    HUNDREDTH_FAST,
    TENTH_FAST,
    HALF_FAST,
    ONE_JUMPS,
    /** The spheres that jump get new radii too. */
    HUNDREDTH_JUMPS,
    TENTH_JUMPS,
    HALF_JUMPS,
    /** Thirty times as fast in one step of seven. */
    BURSTS,
    /** Two steps at rest, and two at twenty times the speed. */
    START_STOP,
    /** Back and forth, every three steps. */
    SWINGING,
    RANDOM_WALK,
    /** Radii double and halve again. */
    PULSING,
    /** All at twenty times the speed in one direction, besides their own motion. */
    TOGETHER,
    /** One sphere is as wide as the scene, and jumps. */
    GIANT_JUMPS;

    private static final float FAST = 20;

    /** A step at each run, for spheres that turn at the walls of a cube from 0 to {@code side}. */
    public Runnable of(Spheres spheres, float side, float speed, Random random) {
        return new Mover(this, spheres, side, speed, random);
    }

    private float pace(int id, int step) {
        return switch (this) {
            case STILL -> 0;
            case ONE_FAST -> id == 5 ? FAST : 1;
            case HUNDREDTH_FAST -> id % 100 == 0 ? FAST : 1;
            case TENTH_FAST -> id % 10 == 0 ? FAST : 1;
            case HALF_FAST -> id % 2 == 0 ? FAST : 1;
            case BURSTS -> step % 7 == 6 ? 30 : 1;
            case START_STOP -> step % 4 < 2 ? 0 : FAST;
            case SWINGING -> step % 6 < 3 ? 1 : -1;
            default -> 1;
        };
    }

    private int jumpers(int count) {
        return switch (this) {
            case ONE_JUMPS -> 1;
            case HUNDREDTH_JUMPS -> count / 100;
            case TENTH_JUMPS -> count / 10;
            case HALF_JUMPS -> count / 2;
            default -> 0;
        };
    }

    private static final class Mover implements Runnable {
        private final SphereMotion motion;
        private final Spheres spheres;
        private final float side;
        private final float speed;
        private final Random random;
        private final float[] velocities;
        private final float[] radii;
        private int step;

        Mover(SphereMotion motion, Spheres spheres, float side, float speed, Random random) {
            this.motion = motion;
            this.spheres = spheres;
            this.side = side;
            this.speed = speed;
            this.random = random;
            velocities = new float[3 * spheres.count()];
            radii = spheres.radii().clone();
            steer();
        }

        @Override
        public void run() {
            if (motion == RANDOM_WALK) {
                steer();
            }
            float drift = motion == TOGETHER ? (step / 50 % 2 == 0 ? FAST : -FAST) * speed : 0;
            float scale = motion == PULSING ? 1 + Math.abs(step % 60 - 30) / 30f : 0;
            for (int id = 0; id < spheres.count(); id++) {
                float pace = motion.pace(id, step);
                spheres.set(
                        id,
                        spheres.x(id) + move(spheres.x(id), 3 * id, pace) + drift,
                        spheres.y(id) + move(spheres.y(id), 3 * id + 1, pace),
                        spheres.z(id) + move(spheres.z(id), 3 * id + 2, pace),
                        scale > 0 ? scale * radii[id] : spheres.radius(id));
            }
            for (int i = 0; i < motion.jumpers(spheres.count()); i++) {
                jump(random.nextInt(spheres.count()), radii[random.nextInt(radii.length)]);
            }
            if (motion == GIANT_JUMPS) {
                jump(0, side / 2);
            }
            step++;
        }

        private float move(float coordinate, int axis, float pace) {
            if (coordinate < 0 || coordinate > side) {
                velocities[axis] = Math.copySign(velocities[axis], -coordinate);
            }
            return pace * velocities[axis];
        }

        private void jump(int id, float radius) {
            spheres.set(id, side * random.nextFloat(), side * random.nextFloat(), side * random.nextFloat(), radius);
        }

        private void steer() {
            for (int axis = 0; axis < velocities.length; axis++) {
                velocities[axis] = speed * (2 * random.nextFloat() - 1);
            }
        }
    }
}
