package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.input.ViewSetting;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.Window;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.draw.internal.view.Legend;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.overlay.internal.LegendOverlay;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns a sample's world into commands for an image: it has the sample describe a frame, and the renderer record it. */
final class SampleDrawing implements Resource {
    private final Display display;
    private final SampleHost host;
    private final Simulation simulation;
    private final List<CullingTechnique> techniques;
    private @Nullable LegendOverlay legends;

    /** Takes the techniques that the device can run. */
    SampleDrawing(Display display, SampleHost host, Simulation simulation, List<CullingTechnique> techniques) {
        this.display = display;
        this.host = host;
        this.simulation = simulation;
        this.techniques = techniques;
    }

    /** Has the sample describe the frame {@code blend} of the way through the last step, and returns its options. */
    DrawOptions describe(double blend) {
        Settings now = simulation.settings();
        DrawOptions options = new DrawOptions(
                now.technique(),
                now.get(Setting.LOD),
                now.get(Setting.BOUNDS),
                simulation.isFrozen(),
                now.get(ViewSetting.VIEW));
        simulation.sample().draw(host.renderer().begin(simulation.seconds(blend), blend, options));
        return options;
    }

    /** Records the frame that has been described. */
    Renderer.Result render(Commands commands, Image target, DrawOptions options, Consumer<Commands> overlay) {
        CullingTechnique technique = options.culling();
        if (!techniques.contains(technique)) {
            throw Failure.ofDevice("--culling " + technique.name() + " needs "
                    + display.lacking(technique).orElseThrow() + ", which "
                    + display.device().adapter().name() + " lacks. Use --culling cpu.");
        }
        Renderer renderer = host.renderer();
        return renderer.record(commands, target, options, last -> {
            renderer.legend(options).ifPresent(legend -> drawLegend(last, target, legend));
            overlay.accept(last);
        });
    }

    /** A legend belongs to its view, so pictures show it too. */
    private void drawLegend(Commands commands, Image target, Legend legend) {
        if (legends == null) {
            legends = new LegendOverlay(display.device(), display.target().format());
        }
        Window window = display.window();
        legends.draw(commands, target, window == null ? 1 : window.density(), legend);
    }

    /** Draws the world as the last step left it, and waits for the picture. */
    Counters drawLastStep(Image target) {
        try (FrameSlot slot = new FrameSlot(display.device(), "last step")) {
            Renderer.Result result = render(slot.begin(), target, describe(1), overlay -> {});
            slot.submit();
            slot.await();
            return result.counters().get();
        }
    }

    @Override
    public void close() {
        if (legends != null) {
            legends.close();
        }
    }
}
