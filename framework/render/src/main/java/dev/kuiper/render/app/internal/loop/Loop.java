package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.OffscreenTarget;
import dev.kuiper.render.app.internal.platform.Window;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Runs one sample on a display, a frame at a time: input, steps, draw, cull, record, submit. {@code run} and {@code
 * compare} both drive this loop.
 */
public final class Loop implements Resource {
    private final Scope scope = new Scope();
    private final Display display;
    private final Simulation simulation;
    private final FramesInFlight frames;

    private Consumer<FrameRecord> listener = record -> {};
    private Counters counters = Counters.NONE;

    private boolean idle;

    /** What moves the simulation on before a frame, and may draw over it. */
    interface Pilot {
        /** Runs the steps that are due, and returns how far the frame lies from the last but one to the last. */
        double advance();

        default void drawOver(Commands commands, Image image) {}
    }

    /**
     * A loop in which every frame is exactly one step, and a window's keys are ignored.
     *
     * @param pinned settings that the script cannot change
     */
    public static Loop stepwise(
            Display display, SampleEntry sample, Settings given, Settings pinned, InputScript script) {
        return new Loop(display, new Simulation(display, sample, given, pinned, script));
    }

    private Loop(Display display, Simulation simulation) {
        this.display = display;
        this.simulation = scope.own(simulation);

        try {
            frames = scope.own(new FramesInFlight(display.device(), this::finished));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Has each frame's record sent to a listener once the GPU has finished it, which is two frames later. */
    public void onRecord(Consumer<FrameRecord> listener) {
        this.listener = listener;
    }

    private void finished(FrameRecord record) {
        counters = record.counters();
        listener.accept(record);
    }

    /** Runs one frame. Returns false, having done nothing, while a window has no image to draw into. */
    public boolean frame() {
        return frame(() -> {
            skip();
            return 1;
        });
    }

    /** Like {@link #frame()}, but draws the world as it stands, with no step. */
    public boolean redraw() {
        return frame(() -> 1);
    }

    /** Runs one step of the script and draws nothing. */
    public void skip() {
        simulation.step(input -> {});
    }

    public boolean frame(Pilot pilot) {
        FrameSlot slot = frames.awaitSlot();
        Window window = display.window();
        if (window != null) {
            window.poll(idle);
        }
        Image image = display.target().acquire();
        idle = image == null;
        if (image == null) {
            return false;
        }
        display.lastShape = image.shape();

        long start = System.nanoTime();
        double blend = pilot.advance();
        Commands commands = slot.begin();
        Renderer.Result result = simulation.render(commands, image, blend);
        pilot.drawOver(commands, image);
        long cpuNanos = System.nanoTime() - start;

        display.target().submit(slot);
        frames.submitted(cpuNanos, simulation, result);
        display.requireValid();
        return true;
    }

    /**
     * Records the last frame again and again while {@code more} says so, and submits nothing. However slow the device is,
     * the JIT then sees the culling and the recording thousands of times. Call it after {@link #redraw}, so that nothing
     * still waits to be uploaded.
     */
    public void rehearse(BooleanSupplier more) {
        finish();
        Image.Shape lastShape = display.lastShape;
        if (lastShape != null) {
            try (OffscreenTarget unseen = new OffscreenTarget(display.device(), lastShape);
                    FrameSlot slot = new FrameSlot(display.device(), "rehearsal")) {
                while (more.getAsBoolean()) {
                    simulation.render(slot.begin(), unseen.image(), 1);
                }
            }
        }
    }

    /** Waits for the frames in flight and sends their records. The next frame's time starts when this returns. */
    public void finish() {
        frames.drain();
        display.requireValid();
    }

    /** The triangles that the camera's view would draw now, worked out on the CPU. Occlusion is not counted on. */
    public long weigh() {
        return simulation.weigh(display.width(), display.height());
    }

    /** The last frame. A window's images belong to the display, so there the last step is drawn again, offscreen. */
    public Picture picture() {
        Image.Shape lastShape = display.lastShape;
        if (lastShape == null) {
            throw Failure.ofRun("there is no picture, because no frame was drawn");
        }
        finish();
        Device device = display.device();
        if (display.target() instanceof OffscreenTarget offscreen) {
            return Picture.read(device, offscreen.image());
        }
        try (OffscreenTarget again = new OffscreenTarget(device, lastShape)) {
            drawLastStep(again);
            return Picture.read(device, again.image());
        }
    }

    /** The state after the last step. */
    public State state() {
        Image.Shape lastShape = display.lastShape;
        finish();
        if (display.window() != null && lastShape != null) {
            // A window's frame lies between two steps, and would not be the one that a replay ends on.
            try (OffscreenTarget again = new OffscreenTarget(display.device(), lastShape)) {
                drawLastStep(again);
            }
        }
        return simulation.state(counters);
    }

    private void drawLastStep(OffscreenTarget target) {
        try (FrameSlot slot = new FrameSlot(display.device(), "last step")) {
            Renderer.Result result = simulation.render(slot.begin(), target.image(), 1);
            slot.submit();
            slot.await();
            counters = result.counters().get();
        }
    }

    /** The number of objects that the sample was asked for, by {@code --count} or by default. */
    public int count() {
        return simulation.count();
    }

    /** The settings in force now. */
    public Settings settings() {
        return simulation.settings();
    }

    /** A line that says what is running, on what. */
    public String summary() {
        return String.format(
                Locale.ROOT,
                "%s: count %,d on %s",
                simulation.entry.name(),
                count(),
                display.device().adapter().name());
    }

    public Simulation simulation() {
        return simulation;
    }

    @Override
    public void close() {
        scope.own(display.device()::waitIdle);
        scope.close();
    }
}
