package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Caveat;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** One frame of occlusion culling in a town: clearing the buffer, and every draw and test. */
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class OcclusionBenchmark extends BenchmarkDefaults {
    private static final int COLUMNS = 320;
    private static final int ROWS = 180;

    private final OcclusionScene scene = new OcclusionScene();
    private OcclusionBuffer buffer;
    private int view;

    /** Makes the one buffer that this fork times, and checks its answers. */
    @Setup
    public void setUp(BenchmarkParams params) {
        buffer = params.getBenchmark().endsWith(".simd")
                ? OcclusionBuffer.simd(COLUMNS, ROWS)
                : OcclusionBuffer.scalar(COLUMNS, ROWS);
        scene.check(buffer);
        scene.settle();
    }

    /** A scalar depth buffer. */
    @Peer
    @Benchmark
    @Caveat("plainRaster is Kuiper's own scalar buffer, without simd's tiles and its path for convex pieces.")
    public int plainRaster() {
        return cull();
    }

    /** Kuiper's vector depth buffer. */
    @Benchmark
    public int simd() {
        return cull();
    }

    private int cull() {
        view = (view + 1) % OcclusionScene.VIEWS;
        return scene.cull(view, buffer);
    }
}
