package dev.kuiper.benchmarks.jmh;

import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Sweeps the ship past a full-detail rock. It starts clear of the rock, with their spheres overlapping, and moves 10
 * units in a random direction.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 3, jvmArgsPrepend = Forks.VECTOR_MODULE, jvmArgs = Forks.HEAP)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class MeshSweepBenchmark {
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
