package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Tests the ship's triangles against a full-detail rock's, in poses whose spheres overlap. Each call takes the next. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class MeshContactBenchmark extends BenchmarkDefaults {
    /** Whether the triangles touch too. */
    @Param({"touching", "apart"})
    public String poses;

    private ContactScene scene;
    private TriangleTree ship;
    private TriangleTree rock;
    private BruteForceMesh plainShip;
    private BruteForceMesh plainRock;

    /** Picks the poses, and checks that both implementations give the same answer in each. */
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
