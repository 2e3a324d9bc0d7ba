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

/** Tests the ship's triangles against a full-detail rock's, in poses whose spheres overlap. Each call takes the next. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 3, jvmArgsPrepend = Forks.VECTOR_MODULE, jvmArgs = Forks.HEAP)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class MeshContactBenchmark {
    /** Whether the triangles touch too. */
    @Param({"touching", "apart"})
    public String poses;

    private ContactScene scene;
    private TriangleTree ship;
    private TriangleTree rock;
    private PlainMesh plainShip;
    private PlainMesh plainRock;

    /** Picks the poses, and checks that both contestants give the same answer in each. */
    @Setup
    public void setUp() {
        plainShip = ContactScene.ship();
        plainRock = ContactScene.rock();
        ship = plainShip.tree();
        rock = plainRock.tree();
        scene = new ContactScene(
                poses, pose -> ship.contact(pose.ship(), rock, pose.rock()).isPresent());
        scene.check("bruteForce", this::anyPairTouches);
    }

    /** Every pair of triangles, boxes first, until one touches. */
    @Peer
    @Benchmark
    public boolean bruteForce() {
        return anyPairTouches(scene.next());
    }

    /** Kuiper's trees, which give a point and a normal too. */
    @Benchmark
    public Optional<Touch> tree() {
        ContactScene.Pose pose = scene.next();
        return ship.contact(pose.ship(), rock, pose.rock());
    }

    private boolean anyPairTouches(ContactScene.Pose pose) {
        return plainShip.place(pose.ship()).touches(plainRock.place(pose.rock()));
    }
}
