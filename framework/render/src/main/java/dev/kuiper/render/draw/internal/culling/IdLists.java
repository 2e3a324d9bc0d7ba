package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Model;
import java.util.function.IntUnaryOperator;

/** What one view sees of one field: a list of ids for each model and level, one after another in one buffer. */
public interface IdLists {
    /** The ids, which the vertex shader reads as an attribute that steps once an instance. */
    Slice ids();

    /** Whether anything of a model may be in view. */
    boolean has(int model);

    /** Records the drawing of one part for one list, and returns the number of draw calls that it took. */
    int draw(Commands commands, int model, int level, GpuModel.Part part);

    /** Records the drawing of a shape for every instance of a model, whatever its level. */
    void drawOutlines(Commands commands, int model, Wireframe shape);

    /** Each list's length in this frame. It can be applied from when the GPU finishes the frame until its slot begins again. */
    IntUnaryOperator lengths();

    /** The number of a model's list for a level. */
    static int list(int model, int level) {
        return model * Model.MOST_LEVELS + level;
    }
}
