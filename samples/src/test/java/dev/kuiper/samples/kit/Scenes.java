package dev.kuiper.samples.kit;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.function.Consumer;
import java.util.function.Function;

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

    /** A cube from -1 to 1. */
    public static Model cube(Material material) {
        return Model.of("cube", new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build(), material);
    }
}
