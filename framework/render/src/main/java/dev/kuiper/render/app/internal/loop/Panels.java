package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.overlay.internal.Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Describes a running sample to the overlay. */
final class Panels {
    private static final List<Panel.Row> COMMON_KEYS = List.of(
            new Panel.Row("C, L, B", "culling, detail, bounds"),
            new Panel.Row("V", "next view"),
            new Panel.Row("F", "freeze the frustum"),
            new Panel.Row("Tab", "next sample"),
            new Panel.Row("F11, F12", "full screen, screenshot"),
            new Panel.Row("Esc", "release the mouse, or quit"));

    private static final int[] COUNTS = {
        0, 10, 30, 100, 300, 1_000, 3_000, 10_000, 30_000, 100_000, 300_000, 1_000_000, 2_000_000, Field.MOST_INSTANCES
    };

    private Panels() {}

    static Panel of(
            SampleEntry entry,
            Simulation simulation,
            SampleStage stage,
            List<CullingTechnique> modes,
            String device,
            String message) {
        List<Panel.Control> controls = new ArrayList<>();
        if (stage.scene().isEmpty()) {
            controls.add(counter(stage.count()));
        }
        for (Setting<?> setting : entry.settings()) {
            Object value = stage.get(setting);
            Setting.Form form = setting.form();
            if (setting == Setting.CULLING) {
                controls.add(new Panel.Choice(
                        setting.name(),
                        modes.stream().map(CullingTechnique::name).toList(),
                        simulation.settings().technique().name()));
            } else if (!form.choices().isEmpty()) {
                controls.add(new Panel.Choice(setting.name(), form.choices(), Values.text(value)));
            } else if (value instanceof Double number && !setting.restarts()) {
                controls.add(new Panel.Slider(setting.name(), number, form.least(), form.most()));
            }
        }
        stage.clipControl().ifPresent(controls::add);
        List<Panel.Row> notes = new ArrayList<>();
        simulation.sample().annotate((label, value) -> notes.add(new Panel.Row(label, value)));
        Stream<Panel.Row> ownKeys = entry.keys().stream().map(key -> new Panel.Row(key.keys(), key.action()));
        return new Panel(
                entry.name(),
                device,
                controls,
                notes,
                Stream.concat(ownKeys, COMMON_KEYS.stream()).toList(),
                simulation.isFrozen(),
                message);
    }

    private static Panel.Stepper counter(int count) {
        int less = IntStream.of(COUNTS).filter(step -> step < count).max().orElse(count);
        int more = IntStream.of(COUNTS).filter(step -> step > count).min().orElse(count);
        return new Panel.Stepper(Setting.COUNT.name(), count, less, more);
    }
}
