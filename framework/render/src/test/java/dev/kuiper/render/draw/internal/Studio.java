package dev.kuiper.render.draw.internal;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.draw.internal.view.DebugView;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.FrameSlot;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Vulkan;
import dev.kuiper.render.gpu.internal.DeviceChoice;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Scene;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Renders frames of any size straight through a renderer, under validation, and reads them back. */
final class Studio implements Resource {
    private static final int FORMAT = VK_FORMAT_B8G8R8A8_SRGB;

    final Renderer renderer;
    boolean lod = true;
    DebugView view = DebugView.NORMAL;

    private final Scope scope = new Scope();
    final Device device;
    private final FrameSlot slot;

    static final class Shot {
        int[] pixels;
        Counters counters;
        Set<String> passes;

        long differingFrom(Shot other) {
            return differingFrom(other, 0);
        }

        /** The pixels in which some channel differs by more than {@code slack}. */
        long differingFrom(Shot other, int slack) {
            return IntStream.range(0, pixels.length)
                    .filter(i -> IntStream.of(0, 8, 16, 24)
                            .anyMatch(shift ->
                                    Math.abs((pixels[i] >> shift & 255) - (other.pixels[i] >> shift & 255)) > slack))
                    .count();
        }
    }

    Studio(int samples) {
        Vulkan vulkan = scope.own(new Vulkan(List.of(), true));
        device = scope.own(new Device(DeviceChoice.among(vulkan.adapters(), null, VK_NULL_HANDLE), VK_NULL_HANDLE));
        slot = scope.own(new FrameSlot(device, "test"));
        renderer = scope.own(new Renderer(device, FORMAT, samples));
    }

    Field field(Scene scene) {
        return scope.own(renderer.field(scene));
    }

    Field field(List<Model> models, int count, Layout layout) {
        return scope.own(renderer.field(models, count, layout));
    }

    Shot shoot(int width, int height, Culling mode, boolean frozen, Consumer<Frame> scene) {
        return shoot(width, height, Techniques.of(mode), frozen, scene);
    }

    Shot shoot(int width, int height, CullingTechnique technique, boolean frozen, Consumer<Frame> scene) {
        int usage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
        try (Image target = new Image(device, "target", new Image.Shape(width, height, FORMAT), usage);
                Buffer copy = new Buffer(device, "copy", 4L * width * height, 0, Buffer.Memory.READBACK)) {
            Commands commands = slot.begin();
            DrawOptions options = new DrawOptions(technique, lod, false, frozen, view);
            scene.accept(renderer.begin(3, 1, options));
            Renderer.Result result = renderer.record(commands, target, options, overlay -> {});
            commands.download(target, copy);
            slot.submit();
            Shot shot = new Shot();
            shot.passes = slot.passMillis().keySet();
            shot.counters = result.counters().get();
            shot.pixels = new int[width * height];
            copy.read().asIntBuffer().get(shot.pixels);
            return shot;
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
