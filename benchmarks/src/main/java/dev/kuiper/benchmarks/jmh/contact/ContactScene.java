package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.samples.asteroids.Rocks;
import dev.kuiper.spatial.bounds.Ray;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Seeded poses of the ship near a rock of radius 2.2 to 36. Both are turned at random, and their spheres overlap by up
 * to 8 units and a fifth of the rock's radius.
 */
final class ContactScene {
    static final float SHIP_RADIUS = 4;

    private static final int POSES = 256;
    private static final double STEP = 10;

    private final boolean touching;
    private final List<Pose> poses;
    private final Cycle<Pose> cycle;

    /** The ship's matrix, sphere and motion, the rock's matrix and radius, and a ray from afar along the ship's path. */
    record Pose(Matrix4dc ship, Sphere sphere, Vector3dc motion, Matrix4dc rock, double rockRadius, Ray ray) {}

    ContactScene(String outcome, Predicate<Pose> touches) {
        this(outcome, pose -> true, touches);
    }

    /** Keeps the first eligible poses that have the outcome, which is {@code touching} or {@code apart}. */
    ContactScene(String outcome, Predicate<Pose> eligible, Predicate<Pose> touches) {
        touching = outcome.equals("touching");
        if (!touching && !outcome.equals("apart")) {
            throw new IllegalArgumentException("The poses are touching or apart, not " + outcome);
        }
        SplittableRandom random = new SplittableRandom(1);
        poses = Stream.generate(() -> pose(random))
                .filter(eligible.and(pose -> touches.test(pose) == touching))
                .limit(POSES)
                .toList();
        cycle = new Cycle<>(poses);
    }

    static BruteForceMesh ship() {
        return new BruteForceMesh(
                ModelLoader.loadAsset("ship.gltf", System.err::println).centered(SHIP_RADIUS));
    }

    static BruteForceMesh rock() {
        return new BruteForceMesh(Rocks.generate(1).get(0));
    }

    /** As in the field, there are many small rocks and a few giants. */
    static float rockRadius(SplittableRandom random) {
        return 1 / random.nextFloat(1 / 36f, 1 / 2.2f);
    }

    static Vector3d direction(SplittableRandom random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }

    Pose next() {
        return cycle.next();
    }

    /** The poses in the form that a peer takes. */
    <T> Cycle<T> prepare(Function<Pose, T> convert) {
        return new Cycle<>(poses.stream().map(convert).toList());
    }

    /** Fails unless an implementation gives the tree's distance, to a float's precision, or NaN for none as it does. */
    void checkDistances(String implementation, ToDoubleFunction<Pose> tree, ToDoubleFunction<Pose> other) {
        requireAll(implementation, pose -> {
            double expected = tree.applyAsDouble(pose);
            double distance = other.applyAsDouble(pose);
            return Double.isNaN(expected)
                    ? Double.isNaN(distance)
                    : Math.abs(distance - expected) < 1e-4 * pose.rockRadius();
        });
    }

    /** Fails unless an implementation gives the scene's outcome in every pose. */
    void check(String implementation, Predicate<Pose> touches) {
        requireAll(implementation, pose -> touches.test(pose) == touching);
    }

    private void requireAll(String implementation, Predicate<Pose> agrees) {
        long wrong = poses.stream().filter(agrees.negate()).count();
        if (wrong > 0) {
            throw new IllegalStateException(
                    "%s and the tree disagree in %s of %s poses".formatted(implementation, wrong, POSES));
        }
    }

    private static Pose pose(SplittableRandom random) {
        double rock = rockRadius(random);
        double distance = random.nextDouble(Math.max(0, 0.8 * rock - SHIP_RADIUS), rock + SHIP_RADIUS);
        Vector3d at = direction(random).mul(distance);
        Matrix4d ship = new Matrix4d().translation(at).rotate(rotation(random));
        Vector3d heading = direction(random);
        return new Pose(
                ship,
                new Sphere((float) at.x, (float) at.y, (float) at.z, SHIP_RADIUS),
                heading.mul(STEP, new Vector3d()),
                new Matrix4d().rotate(rotation(random)).scale(rock),
                rock,
                new Ray(heading.mul(-2 * (rock + SHIP_RADIUS), new Vector3d()).add(at), heading));
    }

    static Quaterniond rotation(SplittableRandom random) {
        return new Quaterniond(
                        random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .normalize();
    }
}
