package dev.kuiper.samples.kit;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Small samples that cost nothing to make. */
public final class Scenes {
    private Scenes() {}

    /** A sample that never changes: it is made from the stage, and then only draws. */
    public static SampleEntry still(Function<Stage, Consumer<Frame>> scene) {
        return new SampleEntry("still", "A test's scene.", stage -> {
            Consumer<Frame> drawing = scene.apply(stage);
            return new Sample() {
                @Override
                public void update(Input input, float seconds) {}

                @Override
                public void draw(Frame frame) {
                    drawing.accept(frame);
                }
            };
        });
    }

    /** A little of everything that the renderer does: a field in and out of view, a single model, shadows, sky and lines. */
    public static SampleEntry everything() {
        return still(stage -> {
            Model cube = cube(Material.of(Color.WHITE));
            Field row = stage.field(List.of(cube), 40);
            for (int id = 0; id < row.count(); id++) {
                row.place(id, 0, new Vector3f(3f * id - 60, -2, -12), new Quaternionf(), 1);
            }
            return frame -> {
                frame.sky(new Sky(Color.of(0x3A78D0), Color.WHITE));
                frame.shadows(new Vector3d(0, 0, -12), 10);
                frame.draw(row);
                frame.draw(cube, new Matrix4f().translation(1, 1, -10));
                frame.lines().line(new Vector3d(-1, 0, -3), new Vector3d(1, 1, -3), Color.BLACK);
            };
        });
    }

    /** A cube from -1 to 1. */
    public static Model cube(Material material) {
        return Model.of("cube", new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build(), material);
    }
}
