package dev.kuiper.benchmarks.jmh.bounds;

import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.BoundingBox;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.bounds.Box;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Merges two boxes or transforms one, and writes out the result's corners. */
@OperationsPerInvocation(BoundsOperands.COUNT)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class BoxBoundsBenchmark extends BenchmarkDefaults {
    /** What is done to each volume. */
    @Param({"merge", "transform"})
    public String operation;

    private final BoundsOperands operands = new BoundsOperands();
    private final float[] results = new float[6 * BoundsOperands.COUNT];
    private boolean merges;

    private final Matrix4f[] matrices = operands.matrices();
    private final Box[] ours = Stream.of(operands.volumes)
            .map(v -> new Box(v[0] - v[3], v[1] - v[4], v[2] - v[5], v[0] + v[3], v[1] + v[4], v[2] + v[5]))
            .toArray(Box[]::new);

    private final Matrix4[] gdxMatrices = Stream.of(operands.poses)
            .map(pose -> new Matrix4(BoundsOperands.columns(pose)))
            .toArray(Matrix4[]::new);
    private final BoundingBox[] gdxs = Stream.of(ours)
            .map(b -> new BoundingBox(
                    new Vector3(b.minX(), b.minY(), b.minZ()), new Vector3(b.maxX(), b.maxY(), b.maxZ())))
            .toArray(BoundingBox[]::new);
    private final BoundingBox gdxResult = new BoundingBox();

    private final com.jme3.math.Matrix4f[] jmeMatrices =
            Stream.of(operands.poses).map(Transform::toTransformMatrix).toArray(com.jme3.math.Matrix4f[]::new);
    private final com.jme3.bounding.BoundingBox[] jmes = Stream.of(operands.volumes)
            .map(v -> new com.jme3.bounding.BoundingBox(new Vector3f(v[0], v[1], v[2]), v[3], v[4], v[5]))
            .toArray(com.jme3.bounding.BoundingBox[]::new);
    private final com.jme3.bounding.BoundingBox jmeResult = new com.jme3.bounding.BoundingBox();

    /** Checks that the libraries agree. */
    @Setup
    public void setUp() {
        merges = BoundsOperands.isMerge(operation);
        BoundsOperands.requireSame("jMonkeyEngine", jme().clone(), kuiper());
        BoundsOperands.requireSame("libGDX", libgdx().clone(), kuiper());
    }

    /** libGDX's {@code BoundingBox}, into a lasting result. */
    @Peer
    @Benchmark
    public float[] libgdx() {
        for (int i = 0; i < BoundsOperands.COUNT; i++) {
            gdxResult.min.set(gdxs[i].min);
            gdxResult.max.set(gdxs[i].max);
            BoundingBox box = merges ? gdxResult.ext(gdxs[BoundsOperands.partner(i)]) : gdxResult.mul(gdxMatrices[i]);
            write(i, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
        }
        return results;
    }

    /** jMonkeyEngine's {@code BoundingBox}, into a lasting result. */
    @Peer
    @Benchmark
    public float[] jme() {
        for (int i = 0; i < BoundsOperands.COUNT; i++) {
            if (merges) {
                jmes[i].clone(jmeResult).mergeLocal(jmes[BoundsOperands.partner(i)]);
            } else {
                jmes[i].transform(jmeMatrices[i], jmeResult);
            }
            Vector3f center = jmeResult.getCenter();
            float x = jmeResult.getXExtent();
            float y = jmeResult.getYExtent();
            float z = jmeResult.getZExtent();
            write(i, center.x - x, center.y - y, center.z - z, center.x + x, center.y + y, center.z + z);
        }
        return results;
    }

    /** Kuiper's {@code Box}, which rounds outwards. */
    @Benchmark
    public float[] kuiper() {
        for (int i = 0; i < BoundsOperands.COUNT; i++) {
            Box box = merges ? ours[i].merge(ours[BoundsOperands.partner(i)]) : ours[i].transform(matrices[i]);
            write(i, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ());
        }
        return results;
    }

    private void write(int i, float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        results[6 * i] = minX;
        results[6 * i + 1] = minY;
        results[6 * i + 2] = minZ;
        results[6 * i + 3] = maxX;
        results[6 * i + 4] = maxY;
        results[6 * i + 5] = maxZ;
    }
}
