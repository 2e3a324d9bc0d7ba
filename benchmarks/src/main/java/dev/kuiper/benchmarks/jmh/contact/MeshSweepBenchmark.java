package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Sweeps the ship past a full-detail rock. It starts clear of the rock, with their spheres overlapping, and moves 10
 * units in a random direction.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class MeshSweepBenchmark extends BenchmarkDefaults {
    /** Whether it meets the rock on the way. */
    @Param({"touching", "apart"})
    public String poses;

    private ContactScene scene;
    private TriangleTree ship;
    private TriangleTree rock;

    /** Picks the poses. */
    @Setup
    public void setUp() {
        ship = ContactScene.ship().tree();
        rock = ContactScene.rock().tree();
        scene = new ContactScene(
                poses, pose -> ship.contact(pose.ship(), rock, pose.rock()).isEmpty(), pose -> firstTouch(pose)
                        .isPresent());
    }

    /** Kuiper's trees. */
    @Benchmark
    public Optional<Touch> tree() {
        return firstTouch(scene.next());
    }

    private Optional<Touch> firstTouch(ContactScene.Pose pose) {
        return ship.sweep(pose.ship(), pose.motion(), rock, pose.rock());
    }
}
