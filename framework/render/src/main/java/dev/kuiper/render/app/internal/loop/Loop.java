package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.LoadedScene;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.State;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Recorder;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.StepInput;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.OffscreenTarget;
import dev.kuiper.render.app.internal.platform.Window;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.draw.internal.culling.FrameCounters;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.overlay.internal.Panel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Runs one sample on a display, a frame at a time: input, steps, draw, cull, record, submit. {@code run} and {@code
 * compare} both drive this loop.
 */
public final class Loop implements Resource {
    private final Scope scope = new Scope();
    private final Display display;
    private final ModelFiles models;
    private final SampleEntry entry;
    private final List<CullingTechnique> techniques;
    private final SampleHost host;
    private final Simulation simulation;
    private final SampleDrawing drawing;
    private final FramesInFlight frames;

    private Consumer<FrameRecord> listener = record -> {};
    private Counters counters = Counters.NONE;

    private @Nullable FrameCounters lastCounters;
    private boolean idle;

    /** That of the last image drawn into. */
    private Image.@Nullable Shape lastShape;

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
        return new Loop(display, new ModelFiles(display), sample, given, pinned, script);
    }

    /** Like {@link #stepwise}, for one of several loops that read the same files. */
    public Loop(
            Display display,
            ModelFiles models,
            SampleEntry entry,
            Settings given,
            Settings pinned,
            InputScript script) {
        this.display = display;
        this.models = models;
        this.entry = entry;
        techniques = entry.techniques().stream()
                .filter(each -> display.lacking(each).isEmpty())
                .toList();
        try {
            host = scope.own(new SampleHost(display, models, entry));
            simulation = new Simulation(entry, host::start, techniques, given, pinned, script);
            drawing = scope.own(new SampleDrawing(display, host, simulation, techniques));
            frames = scope.own(new FramesInFlight(display.device(), this::finished));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** A loop of another sample on the same display, with no script. */
    Loop open(SampleEntry next, Settings given) {
        Loop loop = new Loop(display, models, next, given, Settings.DEFAULTS, InputScript.NONE);
        loop.lastShape = lastShape;
        return loop;
    }

    /** Has each frame's record sent to a listener once the GPU has finished it, which is two frames later. */
    public void onRecord(Consumer<FrameRecord> listener) {
        this.listener = listener;
    }

    private void finished(FrameRecord record) {
        counters = record.counters();
        listener.accept(record);
    }

    /** Runs one frame. Returns false, having drawn nothing, while a window has no image to draw into. */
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

    /** Changes the culling technique without a step, so that several can draw one moment. */
    public void cullWith(CullingTechnique technique) {
        simulation.cullWith(technique);
    }

    /** Runs one step of the script and draws nothing. */
    public void skip() {
        step(input -> {});
    }

    /** Runs one step, with the script's input and whatever {@code live} adds to it. */
    void step(Consumer<StepInput> live) {
        simulation.step(live);
        host.stage().followAnimation();
    }

    /** Changes a setting at the next step, or tells {@code refused} why not. */
    void request(String option, String value, Consumer<Throwable> refused) {
        simulation.request(option, value, refused);
    }

    /** Starts a recording of the input. Call it before the first step. */
    public Recorder record() {
        return simulation.record(countIsFixed() ? settings() : settings().with(Setting.COUNT, count()));
    }

    /** Whether the objects are a level's, so that their number cannot be chosen. */
    public boolean countIsFixed() {
        return host.stage().scene().isPresent();
    }

    /** The length in steps of the script that it plays, which may be a tour that the sample made. */
    public int scriptSteps() {
        return simulation.scriptSteps();
    }

    public boolean frame(Pilot pilot) {
        FrameSlot slot = frames.awaitSlot();
        long slotFree = System.nanoTime();
        Window window = display.window();
        if (window != null) {
            window.poll(idle);
        }
        idle = display.target().acquire() == null;
        if (idle) {
            return false;
        }

        long acquired = System.nanoTime();
        double blend = pilot.advance();
        // A step that loads a file may have used the image for its progress bar.
        Image image = display.target().acquire();
        if (image == null) {
            return false;
        }
        lastShape = image.shape();
        long stepped = System.nanoTime();
        DrawOptions options = drawing.describe(blend);
        long described = System.nanoTime();
        Renderer.Result result = drawing.render(slot.begin(), image, options, last -> pilot.drawOver(last, image));
        long recorded = System.nanoTime();

        display.target().submit(slot);
        FrameStages stages = new FrameStages(
                frames.lastEnd(),
                slotFree,
                acquired,
                stepped,
                described,
                result.cullStart(),
                recorded,
                System.nanoTime());
        lastCounters = result.counters();
        frames.submitted(stages, simulation, result, host.renderer().eye());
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

        if (lastShape != null) {
            try (OffscreenTarget unseen = new OffscreenTarget(display.device(), lastShape);
                    FrameSlot slot = new FrameSlot(display.device(), "rehearsal")) {
                while (more.getAsBoolean()) {
                    drawing.render(slot.begin(), unseen.image(), drawing.describe(1), overlay -> {});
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
    public long estimateTriangles() {
        return host.renderer().estimateTriangles(display.width(), display.height(), drawing.describe(1));
    }

    /** The last frame. A window's images belong to the display, so there the last step is drawn again, offscreen. */
    public Picture picture() {
        if (lastShape == null) {
            throw Failure.ofRun("there is no picture, because no frame was drawn");
        }
        finish();
        Device device = display.device();
        if (display.target() instanceof OffscreenTarget offscreen) {
            return Picture.read(device, offscreen.image());
        }
        try (OffscreenTarget again = new OffscreenTarget(device, lastShape)) {
            counters = drawing.drawLastStep(again.image());
            return Picture.read(device, again.image());
        }
    }

    /** The state after the last step. */
    public State state() {
        finish();
        if (display.window() != null && lastShape != null) {
            // A window's frame lies between two steps, and would not be the one that a replay ends on.
            try (OffscreenTarget again = new OffscreenTarget(display.device(), lastShape)) {
                counters = drawing.drawLastStep(again.image());
            }
        }
        State state = new State()
                .put("sample", entry.name())
                .put("steps", simulation.steps())
                .put("seed", host.stage().seed())
                .put("count", count())
                .put("culling", settings().technique().name())
                .put("lod", settings().get(Setting.LOD))
                .put("bounds", settings().get(Setting.BOUNDS))
                .put("total", counters.total())
                .put("visible", counters.visible())
                .put("drawCalls", counters.drawCalls())
                .put("triangles", counters.triangles())
                .put("camera.position", host.renderer().eye());
        simulation.sample().describe(state);
        return state;
    }

    /** The level that the sample shows, if it shows one. */
    public Optional<Scene> scene() {
        return host.stage().scene().map(LoadedScene::scene);
    }

    /** That level from straight above, with -Z up: a square of so many pixels that reaches {@code halfSide} from a point. */
    public Picture overhead(Vector3dc center, double halfSide, int pixels) {
        finish();
        return OverheadPicture.of(
                display, host.renderer(), host.stage().scene().orElseThrow(), center, halfSide, pixels);
    }

    /** The triangles that the last frame drew of each of its fields' models, by name. Ask before anything else is drawn. */
    public Map<String, Long> trianglesByModel() {
        finish();
        return lastCounters == null ? Map.of() : lastCounters.trianglesByModel();
    }

    /** The number of objects that the sample was asked for, by {@code --count} or by default. */
    public int count() {
        return host.stage().count();
    }

    /** The number that it made of them. */
    public int built() {
        return host.stage().built();
    }

    /** The settings in force, with the defaults that the sample chose once it had loaded. */
    public Settings settingsWithDefaults() {
        return host.stage().defaults().overriddenBy(settings());
    }

    /** The settings in force now. */
    public Settings settings() {
        return simulation.settings();
    }

    /** A line that says what is running, on what. */
    public String summary() {
        return String.format(
                Locale.ROOT,
                "%s: count %s on %s",
                entry.name(),
                Values.count(count(), built()),
                display.device().adapter().name());
    }

    boolean isFrozen() {
        return simulation.isFrozen();
    }

    SampleEntry entry() {
        return entry;
    }

    Optional<String> crosshair() {
        return simulation.sample().crosshair();
    }

    /** What the overlay shows of this loop. */
    Panel panel(String message) {
        return Panels.of(
                entry,
                simulation,
                host.stage(),
                techniques,
                display.device().adapter().name(),
                message);
    }

    @Override
    public void close() {
        scope.own(display.device()::waitIdle);
        scope.close();
    }
}
