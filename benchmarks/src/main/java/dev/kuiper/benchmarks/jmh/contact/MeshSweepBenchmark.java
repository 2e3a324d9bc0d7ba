package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.contact.ContactScene.Pose;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Sweeps the ship past a full-detail rock. It starts clear of the rock, with their spheres overlapping, and moves 10
 * units in a random direction. Or lands one sheet of 20,000 triangles on another.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class MeshSweepBenchmark extends BenchmarkDefaults {
    /** Whether the ship meets the rock on the way, or how the sheet lands: exactly flat, or tilted by 0.01 radians. */
    @Param({"touching", "apart", "flat", "tilted"})
    public String poses;

    private Supplier<Optional<Touch>> sweep;

    /** Picks the poses. */
    @Setup
    public void setUp() {
        sweep = switch (poses) {
            case "touching", "apart" -> flight();
            case "flat" -> landing(0);
            case "tilted" -> landing(0.01);
            default ->
                throw new IllegalArgumentException("The poses are touching, apart, flat or tilted, not " + poses);
        };
    }

    /** Kuiper's trees. */
    @Benchmark
    public Optional<Touch> tree() {
        return sweep.get();
    }

    private Supplier<Optional<Touch>> flight() {
        TriangleTree ship = ContactScene.ship().tree();
        TriangleTree rock = ContactScene.rock().tree();
        Function<Pose, Optional<Touch>> firstTouch = pose -> ship.sweep(pose.ship(), pose.motion(), rock, pose.rock());
        ContactScene scene =
                new ContactScene(poses, pose -> !ship.touches(pose.ship(), rock, pose.rock()), pose -> firstTouch
                        .apply(pose)
                        .isPresent());
        return () -> firstTouch.apply(scene.next());
    }

    private static Supplier<Optional<Touch>> landing(double tilt) {
        TriangleTree sheet = Sheet.of(100, (x, z) -> 0);
        Matrix4d floor = new Matrix4d().scale(1.5);
        Matrix4d above = new Matrix4d().translation(0.3, 5, 0.2).rotate(tilt, 0.6, 0, 0.8);
        Vector3d fall = new Vector3d(0, -10, 0);
        return () -> Optional.of(sheet.sweep(above, fall, sheet, floor).orElseThrow());
    }
}
