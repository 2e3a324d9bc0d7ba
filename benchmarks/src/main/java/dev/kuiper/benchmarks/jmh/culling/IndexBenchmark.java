package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.culling.SphereIndex;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** What an index of shuffled spheres costs to make and to keep, on all processors. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class IndexBenchmark extends BenchmarkDefaults {
    /** How many spheres there are. */
    @Param({"65536", "1048576", "4000000"})
    public int count;

    private Spheres spheres;
    private SphereIndex index;

    /** Builds the scene and an index, and prints the index's size. */
    @Setup
    public void setUp() {
        spheres = new CullingScene(
                        count, CullingScene.Order.SHUFFLED, CameraPose.View.TURNING, CullingScene.Shape.SPHERES)
                .spheres();
        index = SphereIndex.of(spheres);
        System.err.print("(index bytes: " + index.bytes() + ") ");
    }

    /** Builds a new index. */
    @Benchmark
    public SphereIndex build() {
        return SphereIndex.of(spheres);
    }

    /** Reads every sphere again, and keeps the groups. */
    @Benchmark
    public void refit() {
        index.refit();
    }
}
