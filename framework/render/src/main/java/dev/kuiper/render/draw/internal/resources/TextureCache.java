package dev.kuiper.render.draw.internal.resources;

import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_REPEAT;

import dev.kuiper.render.Failure;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts textures on the GPU: one image for each array of pixels and format, and one sampler for each way to read them. */
final class TextureCache implements Resource {
    private static final Texture BLANK = new Texture("blank", 1, 1, new byte[] {-1, -1, -1, -1});

    private final Scope scope = new Scope();
    private final Device device;
    private final Map<Encoded, Image> images = new HashMap<>();
    private final Map<Texture.Sampling, Sampler> samplers = new HashMap<>();
    private final List<Consumer<Commands>> uploads = new ArrayList<>();

    /** The pixels are an array, which equals only itself. */
    private record Encoded(Object pixels, int width, int format) {}

    TextureCache(Device device) {
        this.device = device;
    }

    /** Points a binding at a texture, or at white for none. Its image is filled by the next {@link #upload}. */
    void bind(DescriptorSet set, int binding, @Nullable Texture given, int format) {
        Texture texture = given == null ? BLANK : given;
        set.with(
                binding,
                images.computeIfAbsent(
                        new Encoded(texture.pixels(), texture.width(), format), key -> image(texture, format)),
                samplers.computeIfAbsent(texture.sampling(), this::sampler));
    }

    void upload(Commands commands) {
        uploads.forEach(upload -> upload.accept(commands));
        uploads.clear();
    }

    private Image image(Texture texture, int format) {
        int limit = device.adapter().limits().maxImageDimension2D();
        if (Math.max(texture.width(), texture.height()) > limit) {
            throw Failure.ofInput("the texture " + texture.name() + " is " + texture.width() + "x" + texture.height()
                    + ", and this device allows " + limit + " pixels a side. Scale it down.");
        }
        int usage = VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
        Image.Shape shape = new Image.Shape(texture.width(), texture.height(), format).mipmapped();
        Image image = scope.own(new Image(device, texture.name(), shape, usage));
        uploads.add(commands -> commands.upload(image, texture.pixels()));
        return image;
    }

    private Sampler sampler(Texture.Sampling sampling) {
        return scope.own(Sampler.forTextures(device, info -> {
            info.addressModeU(addressMode(sampling.across())).addressModeV(addressMode(sampling.down()));
            if (!sampling.smooth()) {
                // With anisotropy, a driver may blend whatever the filter is.
                info.magFilter(VK_FILTER_NEAREST).anisotropyEnable(false);
            }
        }));
    }

    private static int addressMode(Texture.Wrap wrap) {
        return switch (wrap) {
            case REPEAT -> VK_SAMPLER_ADDRESS_MODE_REPEAT;
            case MIRROR -> VK_SAMPLER_ADDRESS_MODE_MIRRORED_REPEAT;
            case CLAMP -> VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
        };
    }

    @Override
    public void close() {
        scope.close();
    }
}
