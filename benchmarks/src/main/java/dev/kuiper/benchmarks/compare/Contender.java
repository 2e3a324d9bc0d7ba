package dev.kuiper.benchmarks.compare;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.gpu.FrameSlot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** One configuration while it is measured: its loop, which lives through all the rounds, and its records so far. */
final class Contender {
    /**
     * The frames drawn before a stretch and not measured. Until every slot is in use a frame waits for nothing and looks
     * too fast; the next waits for the first, which found the caches full of another configuration.
     */
    private static final int LEAD_IN = FrameSlot.IN_FLIGHT + 1;

    private final Loop loop;
    private final Settings settings;
    private final int count;
    private final Contender reference;
    private final List<List<FrameRecord>> rounds = new ArrayList<>();
    private final List<HeapUse> heapUses = new ArrayList<>();
    private @Nullable Picture picture;
    private @Nullable Mismatch worst;
    private int differingPixels;

    /** Takes a loop that has not run. With no {@code reference}, it is its own. */
    Contender(Loop loop, @Nullable Contender reference) {
        this.loop = loop;
        this.reference = reference == null ? this : reference;
        settings = loop.settings();
        count = loop.count();
    }

    /** Draws without stepping, so that a fast and a slow configuration both stay at the start of the tour. */
    void warmUp(Duration time, BooleanSupplier interrupted) {
        // The second frame is the one that builds a field's index.
        repeat(2, interrupted, loop::redraw);
        for (BooleanSupplier more = within(time.dividedBy(4), interrupted); more.getAsBoolean(); ) {
            loop.redraw();
        }
        loop.rehearse(within(time.multipliedBy(3).dividedBy(4), interrupted));
    }

    private static BooleanSupplier within(Duration time, BooleanSupplier interrupted) {
        long start = System.nanoTime();
        return () -> System.nanoTime() - start < time.toNanos() && !interrupted.getAsBoolean();
    }

    /** Plays a round and keeps its last picture, unless it is interrupted. It leaves the device idle for the next contender. */
    boolean play(Schedule.Stretch stretch, BooleanSupplier interrupted) {
        List<FrameRecord> records = new ArrayList<>(LEAD_IN + stretch.frames());
        loop.onRecord(records::add);
        repeat(stretch.skipped(), interrupted, () -> {
            loop.skip();
            return true;
        });
        repeat(LEAD_IN, interrupted, loop::redraw);
        HeapUse heap = HeapUse.of(() -> repeat(stretch.frames(), interrupted, loop::frame));
        loop.finish();
        if (records.size() < LEAD_IN + stretch.frames()) {
            return false;
        }
        rounds.add(records.subList(LEAD_IN, records.size()));
        heapUses.add(heap);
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

    /** Compares its picture with the reference's. Both must have played the same round. */
    void comparePictures() {
        String name = settings.get(Setting.CULLING) + "-lod-" + (settings.get(Setting.LOD) ? "on-" : "off-") + count;
        Mismatch pair = new Mismatch(name, picture(), reference.picture());
        int differing = pair.differingPixels();
        if (differing > differingPixels) {
            differingPixels = differing;
            worst = pair;
        }
    }

    /** Its worst round, if that fails the check. Bounds show what was culled, so with them on the pictures may differ. */
    Optional<Mismatch> mismatch() {
        return Optional.ofNullable(worst)
                .filter(pair -> !settings.get(Setting.BOUNDS)
                        && Mismatch.isBeyondTies(
                                differingPixels, picture().width(), picture().height()));
    }

    Picture picture() {
        return requireNonNull(picture, "no round has been played");
    }

    Loop loop() {
        return loop;
    }

    /** The settings with which it started. */
    Settings settings() {
        return settings;
    }

    /** The figures of its first rounds. */
    Run result(int played) {
        boolean isReference = reference == this;
        List<List<FrameRecord>> kept = rounds.subList(0, played);
        return new Run(
                settings.get(Setting.CULLING),
                settings.get(Setting.LOD),
                count,
                isReference,
                kept,
                heapUses.stream().limit(played).reduce(HeapUse.NONE, HeapUse::plus),
                differingPixels,
                isReference
                        ? Speedup.REFERENCE
                        : Speedup.of(Run.totals(reference.rounds.subList(0, played)), Run.totals(kept)));
    }
}
