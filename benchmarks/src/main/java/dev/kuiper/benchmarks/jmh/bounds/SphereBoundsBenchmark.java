package dev.kuiper.benchmarks.jmh.bounds;

import com.jme3.bounding.BoundingSphere;
import com.jme3.math.Vector3f;
import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Merges two spheres or transforms one, and writes out the result's numbers. libGDX can do neither. */
@OperationsPerInvocation(BoundsOperands.COUNT)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class SphereBoundsBenchmark extends BenchmarkDefaults {
    /** What is done to each volume. */
    @Param({"merge", "transform"})
    public String operation;

    private final BoundsOperands operands = new BoundsOperands();
    private final Matrix4f[] matrices = operands.matrices();
    private final Sphere[] ours = Stream.of(operands.volumes)
            .map(v -> new Sphere(v[0], v[1], v[2], v[3]))
            .toArray(Sphere[]::new);
    private final BoundingSphere[] jmes = Stream.of(operands.volumes)
            .map(v -> new BoundingSphere(v[3], new Vector3f(v[0], v[1], v[2])))
            .toArray(BoundingSphere[]::new);
    private final BoundingSphere jmeResult = new BoundingSphere();
    private final float[] results = new float[4 * BoundsOperands.COUNT];
    private boolean merges;

    /** Checks that the libraries agree. */
    @Setup
    public void setUp() {
        merges = BoundsOperands.isMerge(operation);
        BoundsOperands.requireSame("jMonkeyEngine", jme().clone(), kuiper());
    }

    /** jMonkeyEngine's {@code BoundingSphere}, into a lasting result. */
    @Peer
    @Benchmark
    public float[] jme() {
        for (int i = 0; i < BoundsOperands.COUNT; i++) {
            if (merges) {
                jmes[i].clone(jmeResult).mergeLocal(jmes[BoundsOperands.partner(i)]);
            } else {
                jmes[i].transform(operands.poses[i], jmeResult);
            }
            Vector3f center = jmeResult.getCenter();
            write(i, center.x, center.y, center.z, jmeResult.getRadius());
        }
        return results;
    }

    /** Kuiper's {@code Sphere}, which rounds outwards and takes any affine matrix. */
    @Benchmark
    public float[] kuiper() {
        for (int i = 0; i < BoundsOperands.COUNT; i++) {
            Sphere result = merges ? ours[i].merge(ours[BoundsOperands.partner(i)]) : ours[i].transform(matrices[i]);
            write(i, result.x(), result.y(), result.z(), result.radius());
        }
        return results;
    }

    private void write(int i, float x, float y, float z, float radius) {
        results[4 * i] = x;
        results[4 * i + 1] = y;
        results[4 * i + 2] = z;
        results[4 * i + 3] = radius;
    }
}
