package dev.kuiper.spatial.collision;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.internal.pairs.CollisionDomain;
import dev.kuiper.spatial.collision.internal.pairs.PairKernels;
import dev.kuiper.spatial.internal.Workers;

/**
 * The spheres of a table, drifting and bouncing off one another in a cube that repeats along every axis.
 *
 * <p>Bounces are elastic and have no friction, and a sphere's mass is its radius cubed. Spheres are tested where a step
 * leaves them, so two that cross within one step miss each other. The same table, velocities and steps give the same
 * bits on any JDK, processor and number of threads. A step allocates nothing once warm. Use a swarm from one thread at
 * a time.
 */
public final class Swarm {
    /** The greatest speed along an axis and the longest step. Their product is a valid coordinate. */
    private static final float LIMIT = 1e10f;

    private final Spheres spheres;
    private final CollisionDomain domain;
    private final PairFinder finder;
    private final float[] vxs;
    private final float[] vys;
    private final float[] vzs;
    private final Workers.Job moveJob = (part, thread) -> move(part);
    private float stepSeconds;

    private Swarm(Spheres spheres, CollisionDomain domain) {
        this.spheres = spheres;
        this.domain = domain;
        finder = new PairFinder(spheres, domain, PairKernels.fastest());
        vxs = new float[spheres.count()];
        vys = new float[spheres.count()];
        vzs = new float[spheres.count()];
    }

    /** A swarm at rest, which will move the spheres of this table within a cube from 0 to {@code period}. */
    public static Swarm wrapping(Spheres spheres, float period) {
        return new Swarm(spheres, CollisionDomain.wrapping(period));
    }

    /** Lets a step use up to so many threads, the caller's included. The default is 1. Returns this swarm. */
    public Swarm threads(int threads) {
        finder.threads(threads);
        return this;
    }

    /** Sets a sphere's velocity, in units a second. Refuses NaN and numbers beyond 1e10. */
    public void velocity(int id, float x, float y, float z) {
        if (!(Math.abs(x) <= LIMIT && Math.abs(y) <= LIMIT && Math.abs(z) <= LIMIT)) {
            throw new IllegalArgumentException(
                    "Sphere %s needs a velocity within %s, not %s, %s, %s".formatted(id, LIMIT, x, y, z));
        }
        vxs[id] = x;
        vys[id] = y;
        vzs[id] = z;
    }

    /** The x of a sphere's velocity, in units a second. */
    public float vx(int id) {
        return vxs[id];
    }

    /** The y of a sphere's velocity, in units a second. */
    public float vy(int id) {
        return vys[id];
    }

    /** The z of a sphere's velocity, in units a second. */
    public float vz(int id) {
        return vzs[id];
    }

    /**
     * Moves every sphere, then bounces the touching pairs that approach each other, in order of their ids. Each
     * coordinate of a centre ends at least 0 and less than the period.
     *
     * @return how many pairs touch, whether they bounced or not
     */
    public int step(float seconds) {
        if (!(seconds >= 0 && seconds <= LIMIT)) {
            throw new IllegalArgumentException(
                    "A step must last from 0 to %s seconds, not %s".formatted(LIMIT, seconds));
        }
        stepSeconds = seconds;
        Workers.SHARED.run(finder.parts(), moveJob);
        int pairs = finder.find();
        for (int pair = 0; pair < pairs; pair++) {
            bounce(finder.first(pair), finder.second(pair));
        }
        return pairs;
    }

    /** A digest of the bits of every centre and velocity, for telling whether two runs agree. */
    public long hash() {
        long hash = spheres.count();
        for (int id = 0; id < spheres.count(); id++) {
            hash = mix(mix(mix(hash, spheres.x(id), vxs[id]), spheres.y(id), vys[id]), spheres.z(id), vzs[id]);
        }
        return hash;
    }

    private static long mix(long hash, float position, float velocity) {
        long bits =
                (long) Float.floatToIntBits(position) << 32 | Integer.toUnsignedLong(Float.floatToIntBits(velocity));
        long product = (hash ^ bits) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 29);
    }

    private void move(int part) {
        float seconds = stepSeconds;
        for (int id = finder.firstId(part), end = finder.firstId(part + 1); id < end; id++) {
            spheres.set(
                    id,
                    domain.wrap(spheres.x(id) + vxs[id] * seconds),
                    domain.wrap(spheres.y(id) + vys[id] * seconds),
                    domain.wrap(spheres.z(id) + vzs[id] * seconds),
                    spheres.radius(id));
        }
    }

    private void bounce(int a, int b) {
        double dx = domain.offset(spheres.x(a), spheres.x(b));
        double dy = domain.offset(spheres.y(a), spheres.y(b));
        double dz = domain.offset(spheres.z(a), spheres.z(b));
        double closing =
                ((double) vxs[a] - vxs[b]) * dx + ((double) vys[a] - vys[b]) * dy + ((double) vzs[a] - vzs[b]) * dz;
        // Spheres with one centre never approach, and of two that touch from different centres one has a mass.
        if (closing > 0) {
            double massA = mass(a);
            double massB = mass(b);
            double exchange = 2 * closing / (dx * dx + dy * dy + dz * dz);
            push(a, -exchange * (massB / (massA + massB)), dx, dy, dz);
            push(b, exchange * (massA / (massA + massB)), dx, dy, dz);
        }
    }

    private double mass(int id) {
        double radius = spheres.radius(id);
        return radius * radius * radius;
    }

    private void push(int id, double factor, double dx, double dy, double dz) {
        vxs[id] = (float) (vxs[id] + factor * dx);
        vys[id] = (float) (vys[id] + factor * dy);
        vzs[id] = (float) (vzs[id] + factor * dz);
    }
}
