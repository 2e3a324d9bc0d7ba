package dev.kuiper.benchmarks.jmh;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.culling.SphereIndex;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** What an index of shuffled spheres costs to make and to keep, on all processors. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 3, jvmArgsPrepend = Forks.VECTOR_MODULE, jvmArgs = Forks.HEAP)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class IndexBenchmark {
    /** How many spheres there are. */
    @Param({"65536", "1048576", "4000000"})
    public int count;

    private Spheres spheres;
    private SphereIndex index;

    /** Builds the scene and an index, and prints the index's size. */
    @Setup
    public void setUp() {
        spheres = new CullingScene(count, CullingScene.Order.SHUFFLED, Shot.View.TURNING, CullingScene.Shape.SPHERES)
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
