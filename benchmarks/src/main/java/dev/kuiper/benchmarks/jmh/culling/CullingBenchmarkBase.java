package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Caveat;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.spatial.culling.Culler;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.infra.BenchmarkParams;

/** The cullers of every culling benchmark. Each call culls the scene's next pose into an array of ids. */
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public abstract class CullingBenchmarkBase extends BenchmarkDefaults {
    CullingScene scene;
    private SceneCuller culler;
    private int[] visible;

    abstract CullingScene newScene();

    /** Builds the scene and the one culler that this fork times, and checks its answers. */
    @Setup
    public void setUp(BenchmarkParams params) {
        scene = newScene();
        visible = new int[scene.spheres().count()];
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        if (!method.equals("stream")) {
            culler = SceneCuller.named(method, scene);
            scene.check(culler);
        }
        if (method.equals("simd")) {
            System.err.print("(vector lanes: " + Culler.vectorLanes() + ") ");
        }
    }

    /** JOML's {@code FrustumIntersection}. */
    @Peer
    @Benchmark
    public int joml() {
        return cull();
    }

    /** libGDX's {@code Frustum}. */
    @Peer
    @Benchmark
    public int libgdx() {
        return cull();
    }

    /** jMonkeyEngine's {@code Camera.contains}. */
    @Peer
    @Benchmark
    public int jme() {
        return cull();
    }

    /** Kuiper's plain culler. */
    @Benchmark
    public int scalar() {
        return cull();
    }

    /** Kuiper's vector culler. */
    @Benchmark
    public int simd() {
        return cull();
    }

    /** Kuiper's vector culler on all processors. It is the only culler with more than one thread. */
    @Benchmark
    @Caveat("parallel is simd on every core, and its peers use one.")
    public int parallel() {
        return cull();
    }

    final int cull() {
        return culler.cull(scene.nextPose(), visible);
    }
}
