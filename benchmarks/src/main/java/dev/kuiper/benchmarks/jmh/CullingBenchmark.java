package dev.kuiper.benchmarks.jmh;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.culling.Culler;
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
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * Culls spheres into an array of ids. Each call turns the camera by one degree and rebuilds its frustum. Before it is
 * timed, each contestant must find the right spheres.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 3, jvmArgsPrepend = Forks.VECTOR_MODULE, jvmArgs = Forks.HEAP)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class CullingBenchmark {
    private static final int FLOATS_A_CACHE_LINE = 16;

    /** How many spheres there are. */
    @Param("1048576")
    public int count;

    /** How they lie in memory: at random, or along a Z curve. */
    @Param({"shuffled", "sorted"})
    public String order;

    private CullingScene scene;
    private Contestant contestant;
    private int[] visible;

    /** Builds the scene and the one contestant that this fork times, and checks its answers. */
    @Setup
    public void setUp(BenchmarkParams params) {
        scene = new CullingScene(count, CullingScene.Order.parse(order));
        visible = new int[count];
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        if (!method.equals("stream")) {
            contestant = contestant(method, scene);
            scene.check(contestant);
        }
        if (method.equals("simd")) {
            System.err.print("(vector lanes: " + Culler.vectorLanes() + ") ");
        }
    }

    /** JOML's {@code FrustumIntersection.testSphere}. */
    @Peer
    @Benchmark
    public int joml() {
        return cull();
    }

    /** libGDX's {@code Frustum.sphereInFrustum}. */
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

    /** The floor for any culler that looks at every sphere: fetching each cache line of the four columns. */
    @Benchmark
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

    static Contestant contestant(String method, CullingScene scene) {
        return switch (method) {
            case "joml" -> new JomlContestant(scene);
            case "libgdx" -> new LibgdxContestant(scene);
            case "jme" -> new JmeContestant(scene);
            case "scalar" -> kuiper(Culler.scalar(scene.spheres()));
            case "simd" -> kuiper(Culler.simd(scene.spheres()));
            default -> throw new IllegalArgumentException("No contestant is called " + method);
        };
    }

    private static Contestant kuiper(Culler culler) {
        return (orientation, ids) -> culler.cull(CullingScene.frustum(orientation), ids);
    }

    private int cull() {
        return contestant.cull(scene.turn(), visible);
    }
}
