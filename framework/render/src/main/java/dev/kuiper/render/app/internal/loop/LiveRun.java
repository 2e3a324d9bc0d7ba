package dev.kuiper.render.app.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.LiveInput;
import dev.kuiper.render.app.internal.platform.Window;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.overlay.internal.FrameHistory;
import dev.kuiper.render.overlay.internal.Overlay;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A run in a window: the clock, the overlay, the window's own keys, and the change from one sample to the next. */
public final class LiveRun implements Resource, Loop.Pilot {
    private static final long NOTICE_NANOS = 4_000_000_000L;
    private static final long SHADER_CHECK_NANOS = 250_000_000;

    private final Scope scope = new Scope();
    private final Display display;
    private final Window window;
    private final Overlay overlay;
    private final List<SampleEntry> samples;
    private final Settings given;
    private final PrintWriter log;
    private final Function<Throwable, Failure> explain;
    private BiConsumer<String, FrameRecord> listener = (sample, frame) -> {};
    private Loop loop;
    private Pacer pacer = new Pacer(System::nanoTime);
    private long lastShaderCheck = System.nanoTime();
    private String shaderError = "";
    private String notice = "";
    private long noticeTime;
    private @Nullable Status shown;

    /** The sample whose load was last cancelled, which the next Tab skips. */
    private @Nullable SampleEntry cancelled;

    /** What the overlay must show at once when it changes. Its figures can wait. */
    private record Status(Settings settings, boolean frozen, String message) {}

    /** Takes over the loop of the first sample. Tab goes on through {@code samples}, with the {@code given} settings. */
    public LiveRun(
            Display display,
            Loop first,
            List<SampleEntry> samples,
            Settings given,
            PrintWriter log,
            Function<Throwable, Failure> explain) {
        this.display = display;
        this.samples = samples;
        this.given = given;
        this.log = log;
        window = requireNonNull(display.window());
        this.explain = explain;
        loop = first;
        overlay = scope.own(new Overlay(display.device(), display.target().format(), this::request));
        window.input().shareWith(overlay);
        // Closing a loop twice does no harm, so whoever made the first may close it too.
        scope.own(() -> loop.close());
        // From here on, a broken shader is a message and not the end of the run.
        reloadShaders();
        adopt();
    }

    private void adopt() {
        window.title("Kuiper: " + loop.entry().name());
        window.input().captureOnClick(loop.entry().capturesMouse());
        pacer = new Pacer(System::nanoTime);
        overlay.refresh();
        List<String> modes =
                loop.entry().techniques().stream().map(CullingTechnique::name).toList();
        String sample = loop.entry().name();
        loop.onRecord(frame -> {
            listener.accept(sample, frame);
            overlay.history()
                    .add(new FrameHistory.Entry(
                            modes.indexOf(frame.culling()),
                            frame.frameMs(),
                            frame.cpuMs(),
                            frame.cullMs(),
                            frame.gpuMs(),
                            frame.passMs(),
                            frame.counters()));
        });
    }

    /** Has each frame's record sent to a listener too, with the name of the sample that was on. */
    public void onRecord(BiConsumer<String, FrameRecord> listener) {
        this.listener = listener;
    }

    /** Runs until the user quits or the frames are done, and returns the loop of the sample that was on. */
    public Loop play(long frames, Interruption interruption) {
        LiveInput input = window.input();
        for (long left = frames; left > 0 && !window.shouldClose() && !interruption.isRequested(); ) {
            left -= loop.frame(this) ? 1 : 0;
            if (input.take(Key.ESCAPE) && !input.releaseMouse()) {
                break;
            }
            if (input.take(Key.F1)) {
                overlay.toggle();
            }
            if (input.take(Key.F11)) {
                window.toggleFullScreen();
            }
            if (input.take(Key.F12)) {
                screenshot();
            }
            if (left > 0 && input.take(Key.TAB)) {
                nextSample();
            }
            if (System.nanoTime() - lastShaderCheck >= SHADER_CHECK_NANOS) {
                reloadShaders();
            }
        }
        loop.finish();
        return loop;
    }

    @Override
    public double advance() {
        return pacer.advance(() -> loop.step(window.input()::feed));
    }

    @Override
    public void drawOver(Commands commands, Image image) {
        String message =
                !shaderError.isEmpty() ? shaderError : System.nanoTime() - noticeTime < NOTICE_NANOS ? notice : "";
        Status now = new Status(loop.settings(), loop.isFrozen(), message);
        if (!now.equals(shown)) {
            shown = now;
            overlay.refresh();
        }
        overlay.draw(commands, image, window.density(), () -> loop.panel(message), loop::crosshair);
    }

    private void request(String option, String value) {
        loop.request(option, value, problem -> notify(explain.apply(problem).getMessage()));
    }

    /** Goes on to the next sample that can be made. */
    private void nextSample() {
        int current = samples.indexOf(cancelled != null ? cancelled : loop.entry());
        cancelled = null;
        Settings now = loop.settings();
        // The next sample has the user's model too, but not a clip of this sample's own.
        Settings common = given.has(Setting.MODEL) && now.has(Setting.ANIMATION)
                ? given.with(Setting.ANIMATION, now.get(Setting.ANIMATION))
                : given.without(Setting.ANIMATION);
        Settings carried = common.with(
                        Techniques.BUILT_IN.contains(now.technique())
                                ? now.technique()
                                : Techniques.of(now.get(Setting.CULLING)))
                .with(Setting.LOD, now.get(Setting.LOD));
        loop.finish();
        for (int ahead = 1; ahead <= samples.size(); ahead++) {
            SampleEntry next = samples.get((current + ahead) % samples.size());
            try {
                switchTo(loop.open(
                        next, next.techniques().contains(now.technique()) ? carried.with(now.technique()) : carried));
                return;
            } catch (LoadCancelled e) {
                cancelled = next;
                show("Cancelled " + next.name() + ". Tab goes on to the sample after it.");
                return;
            } catch (Failure | OutOfMemoryError e) {
                notify("Cannot start " + next.name() + ": " + explain.apply(e).getMessage());
            }
        }
    }

    private void switchTo(Loop opened) {
        loop.close();
        loop = opened;
        adopt();
        log.println(loop.summary());
    }

    private void screenshot() {
        String name = loop.entry().name();
        Path file = Stream.iterate(1, n -> n + 1)
                .map(n -> Path.of(name + "-" + n + ".png"))
                .filter(path -> !Files.exists(path))
                .findFirst()
                .orElseThrow();
        try {
            OutputFile.write(file, loop.picture().png());
            notify("Saved " + file.toAbsolutePath());
        } catch (Failure e) {
            notify(e.getMessage());
        }
    }

    private void reloadShaders() {
        lastShaderCheck = System.nanoTime();
        Device device = display.device();
        if (device.shaders().changed()) {
            device.waitIdle();
            try {
                device.shaders().reload();
                shaderError = "";
                notify("Reloaded the shaders");
            } catch (Failure e) {
                shaderError = String.valueOf(e.getMessage());
                log.println(shaderError);
            }
        }
    }

    private void notify(@Nullable String text) {
        show(String.valueOf(text));
        log.println(text);
    }

    private void show(String text) {
        notice = text;
        noticeTime = System.nanoTime();
    }

    @Override
    public void close() {
        scope.close();
    }
}
