package dev.kuiper.benchmarks.jmh.contact;

import com.jme3.collision.CollisionResult;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.benchmarks.jmh.YesOrNo;
import dev.kuiper.benchmarks.jmh.contact.ContactScene.Pose;
import dev.kuiper.spatial.collision.RayHit;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometryQuery;
import physx.physics.PxHitFlagEnum;
import physx.physics.PxHitFlags;
import physx.physics.PxRaycastHit;

/** Casts a ray from outside at a full-detail rock. Every ray passes through the rock's sphere, so a miss is a near one. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class RayBenchmark extends BenchmarkDefaults {
    private static final float RANGE = 1000;

    /** Whether the ray meets the triangles too. */
    @Param({"touching", "apart"})
    public String poses;

    private final CollisionResults results = new CollisionResults();
    private ContactScene scene;
    private TriangleTree rock;
    private Mesh jmeRock;
    private Cycle<com.jme3.math.Ray> jmeRays;

    /** PhysX's rock and rays. */
    @State(Scope.Thread)
    public static class Physx extends PhysxRock<Physx.Query> {
        private PxHitFlags nearest;
        private PxHitFlags any;
        private PxRaycastHit hit;

        record Query(PxVec3 origin, PxVec3 direction, PxTransform rock, float range) {}

        /** Prepares and checks the queries. */
        @Setup
        public void setUp(RayBenchmark benchmark) {
            PhysxCooker cooker = new PhysxCooker();
            nearest = new PxHitFlags((short) (PxHitFlagEnum.eDEFAULT.value | PxHitFlagEnum.eMESH_BOTH_SIDES.value));
            any = new PxHitFlags((short) (PxHitFlagEnum.eMESH_ANY.value | PxHitFlagEnum.eMESH_BOTH_SIDES.value));
            hit = new PxRaycastHit();
            prepare(cooker, benchmark.scene, benchmark::distance);
        }

        @Override
        Query query(Pose pose, double scale, PxTransform rockPose) {
            return new Query(
                    PhysxCooker.vector(pose.ray().origin(), scale),
                    PhysxCooker.vector(pose.ray().direction(), 1),
                    rockPose,
                    (float) (RANGE * scale));
        }

        @Override
        boolean touches(Query query) {
            return cast(query, any);
        }

        @Override
        double distance(Query query) {
            return cast(query, nearest) ? hit.getDistance() : Double.NaN;
        }

        private boolean cast(Query query, PxHitFlags flags) {
            return PxGeometryQuery.raycast(query.origin, query.direction, rock, query.rock, query.range, flags, 1, hit)
                    > 0;
        }
    }

    /** Picks the poses, and checks that the implementations give the same answer in each. */
    @Setup
    public void setUp() {
        BruteForceMesh mesh = ContactScene.rock();
        rock = mesh.tree();
        jmeRock = mesh.jme();
        scene = new ContactScene(
                poses,
                pose -> pose.ray()
                                .origin()
                                .cross(pose.ray().direction(), new Vector3d())
                                .length()
                        < pose.rockRadius(),
                pose -> !Double.isNaN(distance(pose)));
        jmeRays = scene.prepare(RayBenchmark::jmeRay);
        scene.check("treeAny", pose -> rock.touches(pose.rock(), pose.ray(), RANGE));
        scene.checkDistances("jme", this::distance, pose -> {
            CollisionResult hit = jmeCast(jmeRay(pose));
            return hit == null ? Double.NaN : hit.getDistance() * pose.rockRadius();
        });
    }

    /** PhysX's {@code raycast}. The point, normal and triangle stay in native memory, unread. */
    @Peer
    @Benchmark
    public boolean physx(Physx physx) {
        return physx.cast(physx.queries.next(), physx.nearest);
    }

    /** jMonkeyEngine's {@code Mesh.collideWith}, which lists every hit, with the ray in the rock's own space. */
    @Peer
    @Benchmark
    public @Nullable CollisionResult jme() {
        return jmeCast(jmeRays.next());
    }

    /** Kuiper's tree. */
    @Benchmark
    public Optional<RayHit> tree() {
        Pose pose = scene.next();
        return rock.castRay(pose.rock(), pose.ray(), RANGE);
    }

    /** PhysX's {@code raycast}, told to stop at any hit. */
    @Peer
    @YesOrNo
    @Benchmark
    public boolean physxAny(Physx physx) {
        return physx.touches(physx.queries.next());
    }

    /** Kuiper's line of sight. */
    @YesOrNo
    @Benchmark
    public boolean treeAny() {
        Pose pose = scene.next();
        return rock.touches(pose.rock(), pose.ray(), RANGE);
    }

    private double distance(Pose pose) {
        return rock.castRay(pose.rock(), pose.ray(), RANGE)
                .map(RayHit::distance)
                .orElse(Double.NaN);
    }

    private @Nullable CollisionResult jmeCast(com.jme3.math.Ray ray) {
        results.clear();
        jmeRock.collideWith(ray, Matrix4f.IDENTITY, jmeRock.getBound(), results);
        return results.getClosestCollision();
    }

    private static com.jme3.math.Ray jmeRay(Pose pose) {
        Matrix4d toRock = pose.rock().invertAffine(new Matrix4d());
        Vector3d from = toRock.transformPosition(pose.ray().origin(), new Vector3d());
        Vector3d along = toRock.transformDirection(pose.ray().direction(), new Vector3d())
                .normalize();
        return new com.jme3.math.Ray(
                new Vector3f((float) from.x, (float) from.y, (float) from.z),
                new Vector3f((float) along.x, (float) along.y, (float) along.z));
    }
}
