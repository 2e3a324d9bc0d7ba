package dev.kuiper.render.app.internal.loop;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The stage and the renderer of the sample that is running. Making the sample afresh replaces both. */
final class SampleHost implements Resource {
    private final Display display;
    private final ModelFiles models;
    private final SampleEntry entry;
    private @Nullable Running running;

    private record Running(Scope scope, Renderer renderer, SampleStage stage) {}

    /** Fails, with exit status 3, if the device lacks what the sample requires. */
    SampleHost(Display display, ModelFiles models, SampleEntry entry) {
        this.display = display;
        this.models = models;
        this.entry = entry;
        Adapter adapter = display.device().adapter();
        List<String> lacks = entry.required().stream()
                .flatMap(each -> each.lackedBy(adapter).stream())
                .distinct()
                .toList();
        if (!lacks.isEmpty()) {
            throw Failure.ofDevice(entry.name() + " needs " + String.join(" and ", lacks) + ", which " + adapter.name()
                    + " lacks. Try another --device, or a newer driver.");
        }
    }

    /** Makes the sample. If that fails, the one before goes on. */
    Sample start(Supplier<Settings> settings) {
        Device device = display.device();
        Scope scope = new Scope();
        try {
            Renderer renderer = scope.own(new Renderer(device, display.target().format(), display.samples()));
            int count = entry.defaultCount(device.adapter().isSoftware());
            SampleStage stage = scope.own(new SampleStage(device, renderer, models, settings, count));
            Sample sample = entry.create(stage);
            stage.followAnimation();
            stage.warmUp();
            close();
            running = new Running(scope, renderer, stage);
            return sample;
        } catch (RuntimeException | Error e) {
            scope.close();
            throw e;
        }
    }

    Renderer renderer() {
        return requireNonNull(running).renderer();
    }

    SampleStage stage() {
        return requireNonNull(running).stage();
    }

    @Override
    public void close() {
        if (running != null) {
            running.scope().close();
        }
    }
}
