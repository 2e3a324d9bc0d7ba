package dev.kuiper.benchmarks.jmh.contact;

import com.jme3.bounding.BoundingSphere;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.benchmarks.jmh.YesOrNo;
import dev.kuiper.benchmarks.jmh.contact.ContactScene.Pose;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import physx.common.PxTransform;
import physx.common.PxVec3;
import physx.geometry.PxGeometry;
import physx.geometry.PxGeometryQuery;
import physx.geometry.PxSphereGeometry;

/** Tests the ship's sphere against a full-detail rock's triangles, in poses whose spheres overlap. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class SphereContactBenchmark extends BenchmarkDefaults {
    /** Whether the sphere touches the triangles too. */
    @Param({"touching", "apart"})
    public String poses;

    private final BoundingSphere jmeSphere = new BoundingSphere(ContactScene.SHIP_RADIUS, new Vector3f());
    private final Matrix4d toRock = new Matrix4d();
    private final Vector3d scratch = new Vector3d();
    private final CollisionResults results = new CollisionResults();
    private ContactScene scene;
    private TriangleTree rock;
    private Mesh jmeRock;

    /** PhysX's rock and spheres. */
    @State(Scope.Thread)
    public static class Physx extends PhysxRock<Physx.Query> {
        private PxVec3 nearest;

        /** {@code pointDistance} has no range, so a test for overlap first is quicker where most poses are apart. */
        private boolean overlapFirst;

        record Query(PxGeometry sphere, PxTransform pose, PxVec3 center, float radius, PxTransform rock) {}

        /** Prepares and checks the queries. */
        @Setup
        public void setUp(SphereContactBenchmark benchmark) {
            PhysxCooker cooker = new PhysxCooker();
            nearest = new PxVec3();
            overlapFirst = benchmark.poses.equals("apart");
            prepare(cooker, benchmark.scene, benchmark::distance);
        }

        @Override
        Query query(Pose pose, double scale, PxTransform rockPose) {
            float radius = (float) (pose.sphere().radius() * scale);
            PxTransform at = PhysxCooker.pose(pose.ship(), scale);
            return new Query(new PxSphereGeometry(radius), at, at.getP(), radius, rockPose);
        }

        @Override
        double distance(Query query) {
            return Math.sqrt(distanceSquared(query));
        }

        @Override
        boolean touches(Query query) {
            return PxGeometryQuery.overlap(query.sphere, query.pose, rock, query.rock);
        }

        /** To the nearest point, or NaN when that is not in the sphere. */
        private float distanceSquared(Query query) {
            if (overlapFirst && !touches(query)) {
                return Float.NaN;
            }
            float squared = PxGeometryQuery.pointDistance(query.center, rock, query.rock, nearest);
            return squared <= query.radius * query.radius ? squared : Float.NaN;
        }
    }

    /** Picks the poses, and checks that the implementations give the same answer in each. */
    @Setup
    public void setUp() {
        BruteForceMesh mesh = ContactScene.rock();
        rock = mesh.tree();
        jmeRock = mesh.jme();
        scene = new ContactScene(
                poses, pose -> rock.contact(pose.rock(), pose.sphere()).isPresent());
        scene.check("jme", this::jmeTouches);
        scene.check("treeAny", pose -> rock.touches(pose.rock(), pose.sphere()));
    }

    /** PhysX's {@code pointDistance}, which finds the nearest point. */
    @Peer
    @Benchmark
    public float physx(Physx physx) {
        return physx.distanceSquared(physx.queries.next());
    }

    /** jMonkeyEngine's {@code Mesh.collideWith}, which lists every triangle that is touched. */
    @Peer
    @Benchmark
    public boolean jme() {
        return jmeTouches(scene.next());
    }

    /** Kuiper's tree, which finds the nearest of them. */
    @Benchmark
    public Optional<Touch> tree() {
        Pose pose = scene.next();
        return rock.contact(pose.rock(), pose.sphere());
    }

    /** PhysX's {@code overlap}. */
    @Peer
    @YesOrNo
    @Benchmark
    public boolean physxAny(Physx physx) {
        return physx.touches(physx.queries.next());
    }

    /** Kuiper's tree, stopping at the first triangle. */
    @YesOrNo
    @Benchmark
    public boolean treeAny() {
        Pose pose = scene.next();
        return rock.touches(pose.rock(), pose.sphere());
    }

    private double distance(Pose pose) {
        return rock.contact(pose.rock(), pose.sphere())
                .map(touch -> touch.point().distance(pose.sphere().center(scratch)))
                .orElse(Double.NaN);
    }

    /** Asks in the rock's own space, which spares jMonkeyEngine a looser box and the placing of each triangle. */
    private boolean jmeTouches(Pose pose) {
        pose.rock().invertAffine(toRock).transformPosition(pose.sphere().center(scratch));
        jmeSphere.getCenter().set((float) scratch.x, (float) scratch.y, (float) scratch.z);
        jmeSphere.setRadius(ContactScene.SHIP_RADIUS * (float) toRock.getScale(scratch).x);
        results.clear();
        return jmeRock.collideWith(jmeSphere, Matrix4f.IDENTITY, jmeRock.getBound(), results) > 0;
    }
}
