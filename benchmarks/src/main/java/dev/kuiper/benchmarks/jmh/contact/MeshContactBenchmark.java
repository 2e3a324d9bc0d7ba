package dev.kuiper.benchmarks.jmh.contact;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.benchmarks.jmh.contact.ContactScene.Pose;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import physx.common.PxTransform;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;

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

    /** One ship, and for each pose a rock that is cooked at its size. */
    @State(Scope.Thread)
    public static class Physx {
        private Cycle<Query> queries;

        private record Query(PxGeometry ship, PxTransform shipPose, PxGeometry rock, PxTransform rockPose) {
            boolean overlaps() {
                return PxGeometryQuery.overlap(ship, shipPose, rock, rockPose);
            }
        }

        /** Cooks the meshes, and checks each answer against the tree's. */
        @Setup
        public void setUp(MeshContactBenchmark benchmark) {
            PhysxCooker cooker = new PhysxCooker();
            PxGeometry ship = cooker.cook(benchmark.plainShip, 1);
            IdentityHashMap<Pose, Query> cooked = new IdentityHashMap<>();
            Function<Pose, Query> query = pose -> new Query(
                    ship,
                    PhysxCooker.pose(pose.ship(), 1),
                    cooker.cook(benchmark.plainRock, pose.rockRadius()),
                    PhysxCooker.pose(pose.rock(), 1));
            queries = benchmark.scene.prepare(pose -> cooked.computeIfAbsent(pose, query));
            benchmark.scene.check(
                    "physx", pose -> cooked.computeIfAbsent(pose, query).overlaps());
        }
    }

    /** Takes seconds, so only the forks that time brute force wait for it. */
    @State(Scope.Thread)
    public static class BruteForceCheck {
        /** Checks each answer against the tree's. */
        @Setup
        public void setUp(MeshContactBenchmark benchmark) {
            benchmark.scene.check("bruteForce", benchmark::anyPairTouches);
        }
    }

    /** Picks the poses, and checks that the implementations give the same answer in each. */
    @Setup
    public void setUp() {
        plainShip = ContactScene.ship();
        plainRock = ContactScene.rock();
        ship = plainShip.tree();
        rock = plainRock.tree();
        scene = new ContactScene(
                poses, pose -> ship.contact(pose.ship(), rock, pose.rock()).isPresent());
        scene.check("treeAny", pose -> ship.touches(pose.ship(), rock, pose.rock()));
    }

    /** PhysX's {@code overlap}, which says yes or no. */
    @Peer
    @Benchmark
    public boolean physx(Physx physx) {
        return physx.queries.next().overlaps();
    }

    /** Every pair of triangles, boxes first, until one touches. */
    @Peer
    @Benchmark
    public boolean bruteForce(BruteForceCheck checked) {
        return anyPairTouches(scene.next());
    }

    /** Kuiper's trees, which give a point and a normal too. */
    @Benchmark
    public Optional<Touch> tree() {
        Pose pose = scene.next();
        return ship.contact(pose.ship(), rock, pose.rock());
    }

    /** Kuiper's trees, asked for yes or no as the peers are. */
    @Benchmark
    public boolean treeAny() {
        Pose pose = scene.next();
        return ship.touches(pose.ship(), rock, pose.rock());
    }

    private boolean anyPairTouches(Pose pose) {
        return plainShip.place(pose.ship()).touches(plainRock.place(pose.rock()));
    }
}
