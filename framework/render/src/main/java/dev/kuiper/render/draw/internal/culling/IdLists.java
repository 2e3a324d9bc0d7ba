package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.scene.Wireframe;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import java.util.function.IntUnaryOperator;

/** What one view sees of one field: a list of ids for each model and level, all in one buffer. */
public interface IdLists {
    /** The ids, which the vertex shader reads as an attribute that steps once an instance. */
    Slice ids();

    /** Whether anything of a model may be in view. */
    boolean has(int model);

    /** Whether any of a run of the plan's draws may have an instance. */
    boolean hasAny(int firstDraw, int endDraw);

    /** Records a run of the plan's draws, and returns the number of draw calls that it took. */
    int draw(Commands commands, int firstDraw, int endDraw);

    /** Records the drawing of a shape for every instance of a model, whatever its level. */
    void drawOutlines(Commands commands, int model, Wireframe shape);

    /** Records the drawing of six vertices, with no indices, for every instance in the lists. */
    void drawQuads(Commands commands);

    /**
     * Each list's length. The CPU's lists know theirs until they are next filled. The GPU's know theirs from when it finishes
     * the frame until its slot begins again.
     */
    IntUnaryOperator lengths();
}
