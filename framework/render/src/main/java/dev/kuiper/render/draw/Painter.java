package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Commands;

/** Records a sample's own Vulkan commands into the frame's main pass, after the fields and before the lines. */
@FunctionalInterface
public interface Painter {
    /**
     * Records the commands. The viewport is set, and descriptor set 0 is bound to the view of {@code shaders/view.glsl}
     * for every pipeline that began as {@code Stage.pipeline}.
     */
    void paint(Commands commands);
}
