package dev.kuiper.render.draw.internal.scene;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code palettes} of {@code shaders/animation.glsl}: those of a field's models, one after another. */
final class Palettes implements Resource {
    /** The largest storage buffer that every device can bind. A float holds any offset in it exactly. */
    private static final long MOST_VEC4S = (1 << 27) / Palette.VEC4_BYTES;

    private final Device device;
    private final List<FieldModel> animated = new ArrayList<>();
    private @Nullable Buffer buffer;

    Palettes(Device device) {
        this.device = device;
    }

    /** Gives each model that has a palette its place. If the buffer must grow, this waits for the GPU. */
    void arrange(FieldModel[] models) {
        animated.clear();
        long size = 0;
        for (FieldModel model : models) {
            if (model.palette != null && model.palette.frameSize > 0) {
                animated.add(model);
                model.paletteStart = (int) size;
                model.paletteIsStale = true;
                size += (long) model.palette.frames * model.palette.frameSize;
            }
        }
        if (size > MOST_VEC4S) {
            throw Failure.ofInput("the clips of a field take " + ((size * Palette.VEC4_BYTES) >> 20)
                    + " MiB, and the most is 128. Play them in several fields.");
        }
        if (size * Palette.VEC4_BYTES > (buffer == null ? 0 : buffer.size())) {
            if (buffer != null) {
                device.waitIdle();
                close();
            }
            buffer = new Buffer(
                    device,
                    "palettes",
                    size * Palette.VEC4_BYTES,
                    VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                    Buffer.Memory.DEVICE);
        }
    }

    /** Records the upload of what has changed, and moves the clips on to a time. */
    void update(Commands commands, double seconds) {
        for (int i = 0; i < animated.size(); i++) {
            FieldModel model = animated.get(i);
            Palette palette = requireNonNull(model.palette);
            model.frame = palette.frameAt(seconds);
            if (model.paletteIsStale) {
                model.paletteIsStale = false;
                ByteBuffer out = commands.upload(requireNonNull(buffer)
                        .slice(
                                (long) model.paletteStart * Palette.VEC4_BYTES,
                                (long) palette.frames * palette.frameSize * Palette.VEC4_BYTES));
                if (model.plays()) {
                    palette.forEachFrame(pose -> palette.writeFrame(pose, out));
                } else {
                    palette.writeFrame(model.pose, out);
                }
            }
        }
    }

    /** The buffer, or null while no model has needed one. */
    @Nullable
    Buffer buffer() {
        return buffer;
    }

    @Override
    public void close() {
        if (buffer != null) {
            buffer.close();
            buffer = null;
        }
    }
}
