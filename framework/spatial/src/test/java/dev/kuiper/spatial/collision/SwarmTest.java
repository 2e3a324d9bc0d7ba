package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SwarmTest {
    /** Asteroids of radius 2.2 to 36, most of them small. */
    static Swarm asteroids(Spheres spheres, float period, long seed) {
        Random random = new Random(seed);
        Swarm swarm = Swarm.wrapping(spheres, period);
        for (int id = 0; id < spheres.count(); id++) {
            float radius = 1 / (0.028f + 0.427f * random.nextFloat());
            spheres.set(
                    id, period * random.nextFloat(), period * random.nextFloat(), period * random.nextFloat(), radius);
            swarm.velocity(id, speed(random), speed(random), speed(random));
        }
        return swarm;
    }

    @Property(tries = 20, seed = "6")
    void keepsMomentumAndEnergyAndStaysInTheCube(@ForAll long seed) {
        Spheres spheres = new Spheres(500);
        Swarm swarm = asteroids(spheres, 300, seed);
        Totals before = Totals.of(spheres, swarm);
        float[] speeds = new float[spheres.count()];
        for (int id = 0; id < speeds.length; id++) {
            speeds[id] = swarm.vx(id);
        }
        for (int step = 0; step < 60; step++) {
            swarm.step(0.1f);
        }

        Totals after = Totals.of(spheres, swarm);
        assertThat(after.energy()).isCloseTo(before.energy(), withinPercentage(1e-4));
        assertThat(after.momentum().distance(before.momentum())).isLessThan(1e-5 * before.mass());
        int bounced = 0;
        for (int id = 0; id < speeds.length; id++) {
            bounced += speeds[id] == swarm.vx(id) ? 0 : 1;
            assertThat(Math.min(spheres.x(id), Math.min(spheres.y(id), spheres.z(id))))
                    .isNotNegative();
            assertThat(Math.max(spheres.x(id), Math.max(spheres.y(id), spheres.z(id))))
                    .isLessThan(300);
        }
        assertThat(bounced).isGreaterThan(100);
    }

    @Test
    void bouncesAcrossTheSeamByMassAndOnlyOnce() {
        Spheres spheres = new Spheres(2);
        spheres.set(0, 98, 50, 50, 1);
        spheres.set(1, 1, 50, 50, 2);
        Swarm swarm = Swarm.wrapping(spheres, 100);
        swarm.velocity(0, 9, 5, 0);
        for (int step = 0; step < 2; step++) {
            assertThat(swarm.step(0)).isOne();
            assertThat(swarm.vx(0)).isCloseTo(-7, within(1e-6f));
            assertThat(swarm.vx(1)).isCloseTo(2, within(1e-6f));
            assertThat(swarm.vy(0)).isEqualTo(5);
        }
    }

    @Test
    void pointsWithOneCentrePassThroughEachOther() {
        Swarm swarm = Swarm.wrapping(new Spheres(2), 10);
        swarm.velocity(0, 1, 2, 3);
        assertThat(swarm.step(0)).isOne();
        assertThat(new float[] {swarm.vx(0), swarm.vy(0), swarm.vz(0), swarm.vx(1)})
                .containsExactly(1, 2, 3, 0);
    }

    @Test
    void wrapsAHairBelowZeroAndManyPeriods() {
        Spheres spheres = new Spheres(1);
        Swarm swarm = Swarm.wrapping(spheres, 400);
        swarm.velocity(0, -1e-9f, 4001, -4001);
        swarm.step(1);
        assertThat(new float[] {spheres.x(0), spheres.y(0), spheres.z(0)}).containsExactly(0, 1, 399);
    }

    @Test
    void theHashSeesPositionsAndVelocities() {
        Spheres spheres = new Spheres(2);
        Swarm swarm = Swarm.wrapping(spheres, 10);
        long atRest = swarm.hash();
        swarm.velocity(1, 0, 0, 1);
        long moving = swarm.hash();
        spheres.set(0, 0, 1, 0, 0);
        assertThat(new long[] {atRest, moving, swarm.hash()}).doesNotHaveDuplicates();
    }

    @Test
    void allocatesNothing() {
        Swarm swarm = asteroids(new Spheres(1000), 700, 1);
        assertThat(Allocations.onceWarm(() -> swarm.step(1 / 60f))).isZero();
    }

    @Test
    void refusesBadNumbersAndChangesNothing() {
        Swarm swarm = asteroids(new Spheres(10), 400, 1);
        long hash = swarm.hash();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> swarm.velocity(3, 0, Float.NaN, 0))
                .withMessageContaining("Sphere 3");
        assertThatIllegalArgumentException().isThrownBy(() -> swarm.step(-1)).withMessageContaining("seconds");
        assertThatIllegalArgumentException().isThrownBy(() -> swarm.step(Float.NaN));
        assertThat(swarm.hash()).isEqualTo(hash);
    }

    private static float speed(Random random) {
        return 40 * random.nextFloat() - 20;
    }

    private record Totals(double mass, Vector3d momentum, double energy) {
        static Totals of(Spheres spheres, Swarm swarm) {
            double total = 0;
            Vector3d momentum = new Vector3d();
            double energy = 0;
            for (int id = 0; id < spheres.count(); id++) {
                double mass = Math.pow(spheres.radius(id), 3);
                Vector3d velocity = new Vector3d(swarm.vx(id), swarm.vy(id), swarm.vz(id));
                total += mass;
                momentum.fma(mass, velocity);
                energy += mass * velocity.lengthSquared() / 2;
            }
            return new Totals(total, momentum, energy);
        }
    }
}
