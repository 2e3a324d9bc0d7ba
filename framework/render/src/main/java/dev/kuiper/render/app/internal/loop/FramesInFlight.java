package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3dc;

/** Takes turns with the frame slots, and completes each frame's record when the GPU has finished that frame. */
final class FramesInFlight implements Resource {
    private final Scope scope = new Scope();
    private final List<FrameSlot> slots = new ArrayList<>();
    private final Deque<Submitted> pending = new ArrayDeque<>();
    private final Consumer<FrameRecord> listener;
    private long submitted;
    private long lastEnd = System.nanoTime();

    private record Submitted(
            FrameSlot slot,
            long step,
            FrameStages stages,
            String culling,
            Renderer.Result result,
            Map<String, Double> figures,
            Vector3dc eye) {}

    FramesInFlight(Device device, Consumer<FrameRecord> listener) {
        this.listener = listener;
        try {
            for (int i = 0; i < FrameSlot.IN_FLIGHT; i++) {
                slots.add(scope.own(new FrameSlot(device, "frame " + i)));
            }
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** The slot for the next frame, once the GPU has finished with it. This wait is what holds the CPU back. */
    FrameSlot awaitSlot() {
        if (pending.size() == slots.size()) {
            retire();
        }
        return nextSlot();
    }

    private FrameSlot nextSlot() {
        return slots.get((int) (submitted % slots.size()));
    }

    /** When the time of the next frame starts. */
    long lastEnd() {
        return lastEnd;
    }

    void submitted(FrameStages stages, Simulation simulation, Renderer.Result result, Vector3dc eye) {
        pending.add(new Submitted(
                nextSlot(),
                simulation.steps() - 1,
                stages,
                simulation.settings().technique().name(),
                result,
                simulation.sample().figures(),
                eye));
        submitted++;
        lastEnd = stages.submitted();
    }

    void drain() {
        while (!pending.isEmpty()) {
            retire();
        }
        lastEnd = System.nanoTime();
    }

    private void retire() {
        Submitted frame = pending.remove();
        Map<String, Double> passes = frame.slot().passMillis();
        Renderer.Result result = frame.result();
        FrameStages stages = frame.stages();
        listener.accept(new FrameRecord(
                frame.step(),
                frame.culling(),
                (stages.submitted() - stages.start()) / 1e6,
                (stages.recorded() - stages.acquired()) / 1e6,
                result.cullNanos() / 1e6,
                passes,
                result.counters().get(),
                frame.figures(),
                frame.eye(),
                stages));
    }

    @Override
    public void close() {
        scope.close();
    }
}
