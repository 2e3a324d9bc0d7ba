package dev.kuiper.benchmarks.compare;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A row of balls across the view, which a test can slow down or sabotage. */
final class Row implements Sample {
    static final Setting<Double> DELAY = Setting.number("delay", "Milliseconds that a step sleeps", 0, 0, 1000);
    static final Setting<Boolean> DROP = Setting.toggle("drop", "Make the CPU's cullers drop the first ball", false);
    static final Setting<Boolean> SHORTCUT = Setting.toggle("shortcut", "The same, as a false promise", false)
            .keepingPicture()
            .restarting();
    static final SampleEntry ENTRY = named("row");

    private final Stage stage;
    private final Field balls;

    private Row(Stage stage) {
        this.stage = stage;
        Model ball = Model.of("ball", new MeshBuilder().sphere(64, 1).build(), Material.of(Color.WHITE));
        balls = stage.field(List.of(ball), stage.count());
        for (int id = 0; id < balls.count(); id++) {
            balls.place(id, 0, new Vector3f(3f * id, 0, -10), new Quaternionf(), 1);
        }
        if (stage.get(DROP) || stage.get(SHORTCUT)) {
            balls.spheres().set(0, 0, 0, 100, 1);
        }
    }

    static SampleEntry named(String name) {
        return new SampleEntry(name, "A test's scene.", Row::new)
                .withCounts(10, 10)
                .withSettings(DELAY, DROP, SHORTCUT);
    }

    public static void main(String[] arguments) {
        System.exit(Shell.execute(CompareCommand.over(List.of(ENTRY)), arguments));
    }

    @Override
    public void update(Input input, float seconds) {
        try {
            Thread.sleep(stage.get(DELAY).longValue());
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public void draw(Frame frame) {
        frame.draw(balls);
    }
}
