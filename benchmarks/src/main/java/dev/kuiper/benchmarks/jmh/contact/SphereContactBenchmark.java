package dev.kuiper.benchmarks.jmh.contact;

import com.jme3.bounding.BoundingSphere;
import com.jme3.collision.CollisionResults;
import com.jme3.math.Matrix4f;
import com.jme3.math.Vector3f;
import com.jme3.scene.Mesh;
import com.jme3.scene.VertexBuffer;
import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Tests the ship's sphere against a full-detail rock's triangles, in poses whose spheres overlap. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class SphereContactBenchmark extends BenchmarkDefaults {
    /** Whether the sphere touches the triangles too. */
    @Param({"touching", "apart"})
    public String poses;

    private final Mesh jmeRock = new Mesh();
    private final BoundingSphere jmeSphere = new BoundingSphere(ContactScene.SHIP_RADIUS, new Vector3f());
    private final Matrix4d toRock = new Matrix4d();
    private final Vector3d scratch = new Vector3d();
    private final CollisionResults results = new CollisionResults();
    private ContactScene scene;
    private TriangleTree rock;

    /** Picks the poses, and checks that both implementations give the same answer in each. */
    @Setup
    public void setUp() {
        BruteForceMesh mesh = ContactScene.rock();
        rock = mesh.tree();
        jmeRock.setBuffer(VertexBuffer.Type.Position, 3, mesh.xyz);
        jmeRock.setBuffer(VertexBuffer.Type.Index, 3, mesh.indices);
        jmeRock.updateBound();
        jmeRock.createCollisionData();
        scene = new ContactScene(
                poses, pose -> rock.contact(pose.rock(), pose.sphere()).isPresent());
        scene.check("jme", this::jmeTouches);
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
        ContactScene.Pose pose = scene.next();
        return rock.contact(pose.rock(), pose.sphere());
    }

    /** Asks in the rock's own space, which spares jMonkeyEngine a looser box and the placing of each triangle. */
    private boolean jmeTouches(ContactScene.Pose pose) {
        pose.rock().invertAffine(toRock).transformPosition(pose.sphere().center(scratch));
        jmeSphere.getCenter().set((float) scratch.x, (float) scratch.y, (float) scratch.z);
        jmeSphere.setRadius(ContactScene.SHIP_RADIUS * (float) toRock.getScale(scratch).x);
        results.clear();
        return jmeRock.collideWith(jmeSphere, Matrix4f.IDENTITY, jmeRock.getBound(), results) > 0;
    }
}
