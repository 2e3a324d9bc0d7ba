package dev.kuiper.samples.common;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import java.util.SplittableRandom;

/** Has the copies of a model that fill a field play its clip, each at its own phase. */
public final class FieldAnimation {
    private FieldAnimation() {}

    /** Plays the clip of {@code --animation} from now on, in a field of one model whose instances have been placed. */
    public static void start(Stage stage, Field field, Model model) {
        if (!model.clips().isEmpty()) {
            stagger(field, stage.seed());
        }
        stage.animate(model, clip -> play(field, clip));
    }

    /** Has a field of one model play a clip, or follow its pose again. At rest it can use impostors and tighter bounds. */
    public static void play(Field field, Clip clip) {
        if (clip == Clip.REST) {
            field.pose(0);
        } else {
            field.play(0, clip);
        }
    }

    /** Gives the instances random phases. The first keeps 0, so that a lone copy starts where the clip does. */
    public static void stagger(Field field, long seed) {
        SplittableRandom random = new SplittableRandom(seed).split();
        for (int id = 1; id < field.count(); id++) {
            field.phase(id, random.nextFloat());
        }
    }
}
