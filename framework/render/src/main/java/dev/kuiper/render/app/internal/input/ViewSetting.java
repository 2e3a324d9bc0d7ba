package dev.kuiper.render.app.internal.input;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.draw.internal.view.DebugView;
import java.util.List;

/** The setting that all samples share for the debug views. A sample that has a {@code view} or a V key of its own keeps it. */
public final class ViewSetting {
    public static final Setting<DebugView> VIEW = Setting.choice(
            "view", "What is shown: the scene, a map of the culling, the levels of detail, or depth", DebugView.NORMAL);

    private ViewSetting() {}

    /** Whether the V key goes through the views in a sample. */
    public static boolean hasKey(SampleEntry sample) {
        return sample.settings().contains(VIEW)
                && sample.keys().stream().noneMatch(control -> control.keys().matches(".*\\bV\\b.*"));
    }

    /** Settings with the view after the one that they have. */
    public static Settings next(Settings settings) {
        List<DebugView> views = List.of(DebugView.values());
        return settings.with(VIEW, views.get((views.indexOf(settings.get(VIEW)) + 1) % views.size()));
    }
}
