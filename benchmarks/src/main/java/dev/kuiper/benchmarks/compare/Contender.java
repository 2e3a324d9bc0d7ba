package dev.kuiper.benchmarks.compare;

import static java.util.Objects.requireNonNull;

import com.sun.management.ThreadMXBean;
import dev.kuiper.render.app.FrameRecord;
import dev.kuiper.render.app.Loop;
import dev.kuiper.render.app.Picture;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Settings;
import dev.kuiper.render.gpu.FrameSlot;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One configuration while it is measured: its loop, which lives through all the rounds, and its records so far. */
final class Contender {
    /**
     * The frames drawn before a stretch and not measured. Until every slot is in use a frame waits for nothing and looks
     * too fast; the next waits for the first, which found the caches full of another configuration.
     */
    private static final int LEAD_IN = FrameSlot.IN_FLIGHT + 1;

    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private final Loop loop;
    private final Settings settings;
    private final int count;
    private final Contender reference;
    private final List<List<FrameRecord>> rounds = new ArrayList<>();
    private @Nullable Picture picture;
    private long allocatedBytes;
    private int differingPixels;

    /** Takes a loop that has not run. With no {@code reference}, it is its own. */
    Contender(Loop loop, @Nullable Contender reference) {
        this.loop = loop;
        this.reference = reference == null ? this : reference;
        settings = loop.settings();
        count = loop.count();
    }

    /** Draws without stepping, so that a fast and a slow configuration both stay at the start of the tour. */
    void warmUp(Duration time) {
        long start = System.nanoTime();
        do {
            loop.redraw();
        } while (System.nanoTime() - start < time.toNanos());
        loop.finish();
    }

    /** Plays a round, and keeps its last picture. It leaves the device idle for the next contender. */
    void play(Schedule.Stretch stretch) {
        List<FrameRecord> records = new ArrayList<>(LEAD_IN + stretch.frames());
        loop.onRecord(records::add);
        repeat(stretch.skipped(), loop::skip);
        repeat(LEAD_IN, loop::redraw);

        long before = THREADS.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < stretch.frames(); frame++) {
            loop.frame();
        }
        allocatedBytes += THREADS.getCurrentThreadAllocatedBytes() - before;

        loop.finish();
        rounds.add(records.subList(LEAD_IN, records.size()));
        picture = loop.picture();
    }

    private static void repeat(int times, Runnable action) {
        for (int i = 0; i < times; i++) {
            action.run();
        }
    }

    /** Compares its picture with the reference's. Both must have played the same round. */
    void comparePictures() {
        Picture ours = picture();
        Picture theirs = reference.picture();
        int differing = 0;
        for (int y = 0; y < ours.height(); y++) {
            for (int x = 0; x < ours.width(); x++) {
                differing += ours.rgb(x, y) == theirs.rgb(x, y) ? 0 : 1;
            }
        }
        differingPixels = Math.max(differingPixels, differing);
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

    Run result() {
        boolean isReference = reference == this;
        return new Run(
                settings.get(Setting.CULLING),
                settings.get(Setting.LOD),
                count,
                isReference,
                rounds.stream().flatMap(List::stream).toList(),
                allocatedBytes,
                differingPixels,
                isReference ? Speedup.REFERENCE : Speedup.of(reference.roundMillis(), roundMillis()));
    }

    private double[] roundMillis() {
        return rounds.stream()
                .mapToDouble(round ->
                        round.stream().mapToDouble(FrameRecord::frameMs).sum())
                .toArray();
    }
}
