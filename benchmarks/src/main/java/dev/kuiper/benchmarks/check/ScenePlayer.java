package dev.kuiper.benchmarks.check;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.check.Rendering.DrawnFrame;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import dev.kuiper.render.app.internal.loop.Loop;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Plays a scene's tour, and draws its moments in any mode. The modes share one loop, since building its pipelines is most of the work. */
final class ScenePlayer implements Resource {
    /** The parts of a state that depend on how it was drawn, or that the scene fixes. */
    private static final List<String> NOT_SIMULATED =
            List.of("schema", "culling", "lod", "bounds", "visible", "drawCalls", "triangles");

    private final Scope scope = new Scope();
    private final SampleEntry sample;
    private final CheckScene scene;
    private final Display display;
    private final Deque<FrameRecord> records = new ArrayDeque<>();
    private @Nullable Loop loop;
    private int nextStep;

    /** Takes over the display. */
    ScenePlayer(SampleEntry sample, CheckScene scene, Display display) {
        this.sample = sample;
        this.scene = scene;
        this.display = scope.own(display);
    }

    CheckScene scene() {
        return scene;
    }

    Rendering draw(String mode, int step) throws IOException {
        CullingTechnique technique = Settings.technique(sample, mode);
        Optional<String> lack = sample.required().stream()
                .flatMap(need -> need.lackedBy(display.device().adapter()).stream())
                .findFirst()
                .or(() -> display.lacking(technique));
        if (lack.isPresent()) {
            return Rendering.lacking(lack.get());
        }
        boolean fresh = loop == null;
        if (loop == null) {
            loop = scope.own(Loop.stepwise(display, sample, Settings.DEFAULTS, pinned(), InputScript.tourOf(sample)));
            loop.onRecord(records::add);
        }
        for (; nextStep <= step; nextStep++) {
            loop.skip();
        }
        loop.cullWith(technique);
        if (fresh) {
            // A posed crowd counts as still in its first frame, and still things cast shadows at other levels.
            loop.redraw();
            loop.finish();
            records.clear();
        }
        long start = System.nanoTime();
        loop.redraw();
        loop.finish();
        double wallMs = (System.nanoTime() - start) / 1e6;
        FrameRecord record = records.remove();
        DrawnFrame frame = DrawnFrame.of(loop.picture(), record.counters(), record.passMs(), wallMs);
        ObjectNode state = (ObjectNode) new ObjectMapper().readTree(loop.state().toString());
        return new Rendering(null, List.of(frame), state.remove(NOT_SIMULATED));
    }

    private Settings pinned() {
        // Bounds show what was culled.
        Settings settings = Settings.DEFAULTS.with(Setting.COUNT, scene.count()).with(Setting.BOUNDS, false);
        // Rocks that drift are uploaded in each frame and collide, and the state has a hash of them all.
        return sample.name().equals("asteroids") && !scene.variant().equals("msaa")
                ? settings.withText(sample, Settings.named(sample, "motion"), "drift")
                : settings;
    }

    @Override
    public void close() {
        scope.close();
    }
}
