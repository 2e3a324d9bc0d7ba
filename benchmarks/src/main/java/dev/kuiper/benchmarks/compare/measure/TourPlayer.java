package dev.kuiper.benchmarks.compare.measure;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Resource;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One configuration while it is measured: its loop, which lives through the rounds of a tour, and its records so far. */
final class TourPlayer implements Resource {
    /**
     * The fewest frames that are drawn before a stretch and not measured. Until every slot is in use a frame waits for nothing and looks
     * too fast; the next waits for the first, which found the caches full of another configuration.
     */
    private static final int LEAD_IN = FrameSlot.IN_FLIGHT + 1;

    /** A fast GPU draws those frames before its clocks have come back up from the pause between two rounds. */
    private static final Duration LEAD_IN_TIME = Duration.ofMillis(100);

    private final Configuration configuration;
    private final Supplier<Loop> start;
    private final Settings settings;
    private final List<List<FrameRecord>> rounds = new ArrayList<>();
    private final List<HeapUse> heapUses = new ArrayList<>();

    /** By mesh, summed over the last frames of the rounds. */
    private final Map<String, Long> triangles = new HashMap<>();

    private Loop loop;
    private @Nullable Picture picture;

    /** Takes over a loop that has not run. {@code start} makes another like it. */
    TourPlayer(Configuration configuration, Loop loop, Supplier<Loop> start) {
        this.configuration = configuration;
        this.loop = loop;
        this.start = start;
        settings = loop.settings();
    }

    /** Goes back to the start of the tour, with a new copy of the sample. */
    void restart(BooleanSupplier interrupted) {
        loop.close();
        loop = start.get();
        warmUp(Duration.ZERO, interrupted);
    }

    /** Draws without stepping, so that a fast and a slow configuration both stay at the start of the tour. */
    void warmUp(Duration time, BooleanSupplier interrupted) {
        // Each of the two frame slots makes its memory in its first frame.
        repeat(2, interrupted, loop::redraw);
        redrawWhile(within(time.dividedBy(4), interrupted));
        loop.rehearse(within(time.multipliedBy(3).dividedBy(4), interrupted));
    }

    private void redrawWhile(BooleanSupplier more) {
        while (more.getAsBoolean()) {
            loop.redraw();
        }
    }

    private static BooleanSupplier within(Duration time, BooleanSupplier interrupted) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < time.toNanos() && !interrupted.getAsBoolean();
    }

    /** Plays a round and keeps its last picture, unless it is interrupted. It leaves the device idle for the next configuration. */
    boolean play(Schedule.Stretch stretch, BooleanSupplier interrupted) {
        Deque<FrameRecord> records = new ArrayDeque<>(stretch.frames() + 1);
        loop.onRecord(record -> {
            records.add(record);
            // The lead-in's last records arrive during the stretch, and are pushed out by its own.
            if (records.size() > stretch.frames()) {
                records.remove();
            }
        });
        repeat(stretch.skipped(), interrupted, () -> {
            loop.skip();
            return true;
        });
        BooleanSupplier leadingIn = within(LEAD_IN_TIME, interrupted);
        repeat(LEAD_IN, interrupted, loop::redraw);
        redrawWhile(leadingIn);
        HeapUse heap = HeapUse.of(() -> repeat(stretch.frames(), interrupted, loop::frame));
        loop.finish();
        if (interrupted.getAsBoolean()) {
            return false;
        }
        rounds.add(List.copyOf(records));
        heapUses.add(heap);
        if (loop.scene().isPresent()) {
            loop.trianglesByModel().forEach((mesh, drawn) -> triangles.merge(mesh, drawn, Long::sum));
        }
        picture = loop.picture();
        return true;
    }

    /** A window may have no image for a frame, and then it is tried again. */
    private static void repeat(int times, BooleanSupplier interrupted, BooleanSupplier attempt) {
        int done = 0;
        while (done < times && !interrupted.getAsBoolean()) {
            done += attempt.getAsBoolean() ? 1 : 0;
        }
    }

    int tourSteps() {
        return loop.scriptSteps();
    }

    Configuration configuration() {
        return configuration;
    }

    /** The settings with which it started. */
    Settings settings() {
        return settings;
    }

    Picture picture() {
        return requireNonNull(picture, "no round has been played");
    }

    /** The survey of its level, if it has one. It moves the camera, so it comes last. */
    Optional<LevelSurvey> survey() {
        Map<String, Double> means = new HashMap<>();
        triangles.forEach((mesh, sum) -> means.put(mesh, (double) sum / rounds.size()));
        return loop.scene()
                .map(scene -> LevelSurvey.of(
                        loop, scene, rounds.stream().flatMap(List::stream).toList(), means));
    }

    State state() {
        return loop.state();
    }

    /** The figures of its first rounds, against a reference that may be itself. */
    Run result(int played, TourPlayer reference, int differingPixels) {
        boolean isReference = reference == this;
        List<List<FrameRecord>> kept = rounds.subList(0, played);
        return new Run(
                configuration,
                isReference,
                kept,
                heapUses.stream().limit(played).reduce(HeapUse.NONE, HeapUse::plus),
                differingPixels,
                isReference
                        ? Speedup.REFERENCE
                        : Speedup.of(Run.totals(reference.rounds.subList(0, played)), Run.totals(kept)));
    }

    @Override
    public void close() {
        loop.close();
    }
}
