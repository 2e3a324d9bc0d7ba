package dev.kuiper.samples.freecam;

import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Pipeline;
import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;

/** The ground is two triangles. Its cobbles, kerbs, crossings and lawns are all in {@code shaders/town/ground.frag}. */
final class Paving implements Painter {
    /** The height of the street. */
    static final float LEVEL = -1.7f;

    /** How much higher the pavement is. */
    static final float KERB = 0.12f;

    private final Pipeline pipeline;
    private final ByteBuffer push = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);

    private Paving(Stage stage, boolean streets, int remoteness) {
        pipeline = stage.own(stage.pipeline("town/ground.vert", "town/ground.frag")
                .constants(streets ? 1 : 0)
                .build());
        push.putFloat(LEVEL).putFloat(streets ? KERB : 0).putFloat(Block.CELL).putFloat(Block.ORIGIN_X);
        push.putInt(remoteness).flip();
    }

    /** Streets between blocks that are built up to some {@link Block#remoteness}, and meadows beyond. */
    static Paving streets(Stage stage, int remoteness) {
        return new Paving(stage, true, remoteness);
    }

    /** Flagstones without end. */
    static Paving square(Stage stage) {
        return new Paving(stage, false, 0);
    }

    @Override
    public void paint(Commands commands) {
        commands.bind(pipeline);
        commands.push(pipeline, push);
        vkCmdDraw(commands.handle(), 6, 1, 0, 0);
    }
}
