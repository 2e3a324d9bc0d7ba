package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.benchmarks.jmh.Caveat;
import dev.kuiper.benchmarks.jmh.Indexed;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.bounds.Spheres;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Culls spheres around a camera that turns one degree a call. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters.
public class CullingBenchmark extends CullingBenchmarkBase {
    private static final int FLOATS_A_CACHE_LINE = 16;

    /** How many spheres there are. */
    @Param({"1024", "65536", "1048576"})
    public int count;

    /** How they lie in memory: at random, or along a Z curve. */
    @Param({"shuffled", "sorted"})
    public String order;

    @Override
    CullingScene newScene() {
        return new CullingScene(
                count, CullingScene.Order.parse(order), CameraPose.View.TURNING, CullingScene.Shape.SPHERES);
    }

    /** Six planes in plain Java, with no branch on a sphere. */
    @Peer
    @Benchmark
    public int plainLoop() {
        return cull();
    }

    /** A tree of boxes over JOML's {@code intersectAab}, built beforehand. */
    @Peer
    @Indexed
    @Benchmark
    public int jomlTree() {
        return cull();
    }

    /** Kuiper's index, built beforehand. */
    @Indexed
    @Benchmark
    @Caveat("indexed and jomlTree search an index that was built beforehand. IndexBenchmark times the building.")
    public int indexed() {
        return cull();
    }

    /** The floor for any culler that looks at every sphere: fetching each cache line of the four columns. */
    @Benchmark
    @Caveat("stream culls nothing. It only fetches the data, which is the least that a test of every sphere must do.")
    public float stream() {
        Spheres spheres = scene.spheres();
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        float[] radii = spheres.paddedRadii();
        float sum = 0;
        for (int id = 0; id < xs.length; id += FLOATS_A_CACHE_LINE) {
            sum += (xs[id] + ys[id]) + (zs[id] + radii[id]);
        }
        return sum;
    }
}
