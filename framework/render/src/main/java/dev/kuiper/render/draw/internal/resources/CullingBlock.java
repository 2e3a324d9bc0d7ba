package dev.kuiper.render.draw.internal.resources;

import static org.lwjgl.system.MemoryUtil.memAddress0;
import static org.lwjgl.system.MemoryUtil.memCopy;

import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.spatial.bounds.Frustum;
import java.nio.ByteBuffer;
import org.joml.Vector4d;
import org.lwjgl.BufferUtils;

/** Writes the {@code Culling} block of {@code shaders/culling/bounds.glsl}. */
public final class CullingBlock {
    private static final int BYTES = 176;

    /** Filled here and copied whole, since a new view of mapped memory for every test would be garbage. */
    private final ByteBuffer bytes = BufferUtils.createByteBuffer(BYTES);

    private final Vector4d plane = new Vector4d();

    /** The block for a view of so many instances, in so many groups or none, in this frame's memory. */
    public Slice of(Commands commands, View view, int instanceCount, int groupCount) {
        Packing.put(bytes.clear(), view.viewProjection());
        for (int i = 0; i < Frustum.PLANES; i++) {
            view.frustum().plane(i, plane);
            // A frustum without a far plane puts it infinitely far away, and shaders need not handle infinities.
            bytes.putFloat((float) plane.x)
                    .putFloat((float) plane.y)
                    .putFloat((float) plane.z)
                    .putFloat((float) Math.min(plane.w, 1e30));
        }
        bytes.putInt(instanceCount).putInt(groupCount).putFloat(view.lodOffset());
        Slice block = commands.scratch(BYTES);
        memCopy(memAddress0(bytes), block.mapped(), BYTES);
        return block;
    }
}
