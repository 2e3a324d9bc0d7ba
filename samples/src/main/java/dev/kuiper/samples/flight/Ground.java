package dev.kuiper.samples.flight;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_ALL;
import static org.lwjgl.vulkan.VK10.vkCmdBindPipeline;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdPushConstants;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Color;
import java.nio.ByteBuffer;
import org.joml.Vector3dc;
import org.lwjgl.BufferUtils;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The plane y = 0, drawn with a pipeline of its own and three raw Vulkan commands. It has no vertex buffer and no
 * texture: {@code shaders/flight/ground.vert} makes the plane from one triangle, and {@code ground.frag} works out the
 * checker.
 */
final class Ground implements Painter {
    /** The side of a square of the checker. */
    private static final float SQUARE = 400;

    /** The side of a square of a second, fainter checker, which still shows where the first has blurred away. */
    private static final float MEADOW = 16 * SQUARE;

    private static final double PERIOD = 2 * MEADOW;
    private static final Color LIGHT = Color.of(0x9CC462);
    private static final Color DARK = Color.of(0x76A64E);

    private final Pipeline pipeline;

    /** The block of {@code ground.glsl}: three vec3s, which start on multiples of 16 bytes, and two floats in the gaps. */
    private final ByteBuffer constants = BufferUtils.createByteBuffer(44);

    Ground(Stage stage) {
        // A VkPipeline fixes the shaders and nearly all state in advance. This one starts with what the main pass
        // needs: its attachments' formats, its sample count, the reversed depth test, and the view as descriptor set 0.
        // The stage destroys it once the GPU has finished with it.
        pipeline = stage.own(stage.pipeline("flight/ground.vert", "flight/ground.frag")
                .cull(VK_CULL_MODE_NONE)
                .build());
    }

    /** Says where the camera is in the frame that will be painted next. It must be above the ground. */
    Ground seenFrom(Vector3dc eye) {
        // Ten million units out, floats are a whole unit apart and the checker would jitter. It repeats, so the shaders
        // need only the place within one period, which is found here, in doubles.
        constants.clear();
        constants.putFloat((float) (eye.x() % PERIOD));
        constants.putFloat((float) eye.y());
        constants.putFloat((float) (eye.z() % PERIOD));
        constants.putFloat(SQUARE);
        constants.putFloat(LIGHT.red()).putFloat(LIGHT.green()).putFloat(LIGHT.blue());
        constants.putFloat(MEADOW);
        constants.putFloat(DARK.red()).putFloat(DARK.green()).putFloat(DARK.blue());
        constants.flip();
        return this;
    }

    @Override
    public void paint(Commands commands) {
        // Nothing is drawn yet: vkCmd calls append to a command buffer, which the loop submits when the frame is whole.
        VkCommandBuffer buffer = commands.handle();

        // The renderer has begun the pass, set the viewport and bound set 0. That set outlives a change of pipeline,
        // because the layouts agree on it and on the range of push constants.
        vkCmdBindPipeline(buffer, VK_PIPELINE_BIND_POINT_GRAPHICS, pipeline.handle());

        // Push constants are copied into the command buffer, so they need no memory, descriptor or barrier, and the
        // next frame can overwrite ours while the GPU is still drawing this one.
        vkCmdPushConstants(buffer, pipeline.layout(), VK_SHADER_STAGE_ALL, 0, constants);

        // Three vertices of one instance, both counted from 0.
        vkCmdDraw(buffer, 3, 1, 0, 0);
    }
}
