package dev.kuiper.benchmarks.jmh.culling;

import org.openjdk.jmh.annotations.Param;

/** Culls the cubes around the spheres of {@link CullingBenchmark}. */
@SuppressWarnings("NullAway.Init") // JMH fills the parameters.
public class BoxesBenchmark extends CullingBenchmarkBase {
    /** How many objects there are. */
    @Param("1048576")
    public int count;

    /** How they lie in memory: at random, or along a Z curve. */
    @Param({"shuffled", "sorted"})
    public String order;

    @Override
    CullingScene newScene() {
        return new CullingScene(
                count, CullingScene.Order.parse(order), CameraPose.View.TURNING, CullingScene.Shape.BOXES);
    }
}
