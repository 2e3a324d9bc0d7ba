package dev.kuiper.benchmarks.jmh.broadphase;

import dev.kuiper.benchmarks.jmh.BenchmarkDefaults;
import dev.kuiper.benchmarks.jmh.Caveat;
import dev.kuiper.benchmarks.jmh.Peer;
import dev.kuiper.benchmarks.jmh.SkippedCaseException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * One whole step of a {@link CollisionScene}: moving the spheres, updating the structure, and writing out every touching
 * pair. Before it is timed, each implementation must write the same pairs as another, and a slow peer is skipped.
 */
// A search comes only every twentieth step or so, and the JIT must have seen many of those.
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 5, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills the parameters and calls setUp.
public class CollisionBenchmark extends BenchmarkDefaults {
    /** How long a peer's step may take: ten seconds, or as many as the property {@code kuiper.bench.patience} says. */
    private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("kuiper.bench.patience", 10));

    private static final Duration FOREVER = Duration.ofDays(1);
    private static final int CHECKED_STEPS = 3;

    /** How many spheres there are. */
    @Param({"100000", "1000000"})
    public int count;

    /** How they lie: evenly, in clumps, or evenly with a few giants. */
    @Param({"uniform", "clustered", "mixed"})
    public String layout;

    /** How they move: up to 0.1, 0.5 or 2 a step on each axis, or slowly but for one that is fast or jumps. */
    @Param({"slow", "medium", "fast", "oneFast", "respawn"})
    public String motion;

    private final FoundPairs pairs = new FoundPairs();
    private BroadPhase implementation;

    /** Builds the one implementation that this fork times, and checks its answers. */
    @Setup
    public void setUp(BenchmarkParams params) throws InterruptedException, ExecutionException {
        String method = params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
        CollisionScene.Layout kind = CollisionScene.Layout.parse(layout);
        CollisionScene.Motion moves = CollisionScene.Motion.parse(motion);
        implementation = implementation(method, new CollisionScene(count, kind, moves));
        boolean ours = implementation instanceof KuiperBroadPhase;
        check(
                implementation,
                implementation(ours ? "plainGrid" : "grid", new CollisionScene(count, kind, moves)),
                ours ? FOREVER : PATIENCE);
    }

    /** A list of objects a cell, and 27 cells a query. */
    @Peer
    @Benchmark
    public int tutorial() {
        return step();
    }

    /** Bullet's dynamic-tree broad phase, in its Java port. */
    @Peer
    @Caveat("bullet is jbullet, the Java port of Bullet, and not the C++ library.")
    @Benchmark
    public int bullet() {
        return step();
    }

    /** A counting sort into cells, and scalar tests against half the neighbours. */
    @Peer
    @Benchmark
    public int plainGrid() {
        return step();
    }

    /** A textbook Verlet list over {@link #plainGrid}, with its spheres in cell order. */
    @Peer
    @Caveat("verlet is given the margin that suits each motion. grid is told nothing.")
    @Benchmark
    public int verlet() {
        return step();
    }

    /** Kuiper's pair finder on one thread. */
    @Benchmark
    @Caveat("grid remembers near pairs between steps, so its time depends on the motion. afresh remembers nothing.")
    public int grid() {
        return step();
    }

    /** Kuiper's pair finder when it remembers nothing from the step before, as {@link #plainGrid} does not. */
    @Benchmark
    public int afresh() {
        return step();
    }

    /** Kuiper's pair finder on two threads. The spheres are still moved by one. */
    @Benchmark
    @Caveat("twoThreads is grid on two threads, and its peers use one.")
    public int twoThreads() {
        return step();
    }

    static BroadPhase implementation(String method, CollisionScene scene) {
        return switch (method) {
            case "tutorial" -> new TutorialBroadPhase(scene);
            case "bullet" -> new BulletBroadPhase(scene);
            case "plainGrid" -> new PlainGridBroadPhase(scene);
            case "verlet" -> new VerletBroadPhase(scene, VerletBroadPhase.bestMargin(scene.motion));
            case "grid" -> new KuiperBroadPhase(scene, 1, true);
            case "afresh" -> new KuiperBroadPhase(scene, 1, false);
            case "twoThreads" -> new KuiperBroadPhase(scene, 2, true);
            default -> throw new IllegalArgumentException("No implementation is called " + method);
        };
    }

    static void check(BroadPhase implementation, BroadPhase reference, Duration patience)
            throws InterruptedException, ExecutionException {
        for (int step = 0; step < CHECKED_STEPS; step++) {
            FoundPairs found = new FoundPairs();
            FutureTask<Boolean> task = new FutureTask<>(() -> implementation.step(found), true);
            Thread thread = new Thread(task, "kuiper-checked-step");
            thread.setDaemon(true);
            thread.start();
            try {
                task.get(patience.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                task.cancel(true);
                throw new SkippedCaseException("a step takes over " + patience.toSeconds() + " s");
            }
            FoundPairs expected = new FoundPairs();
            reference.step(expected);
            if (!Arrays.equals(found.sorted(), expected.sorted())) {
                throw new IllegalStateException("In step %d the implementation's %d pairs are not the reference's %d"
                        .formatted(step, found.size(), expected.size()));
            }
        }
    }

    private int step() {
        pairs.clear();
        implementation.step(pairs);
        return pairs.size();
    }
}
