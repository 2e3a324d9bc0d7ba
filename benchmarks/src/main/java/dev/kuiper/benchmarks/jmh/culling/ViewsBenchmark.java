package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.benchmarks.jmh.Indexed;
import dev.kuiper.benchmarks.jmh.Peer;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Culls shuffled spheres for a camera that jumps at random, and for ones that see none, half and all of them. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters.
public class ViewsBenchmark extends CullingBenchmarkBase {
    /** How many objects there are. */
    @Param("1048576")
    public int count;

    /** What the camera does. */
    @Param({"jumping", "none", "half", "all"})
    public String view;

    @Override
    CullingScene newScene() {
        return new CullingScene(
                count, CullingScene.Order.SHUFFLED, CameraPose.View.parse(view), CullingScene.Shape.SPHERES);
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
    public int indexed() {
        return cull();
    }
}
