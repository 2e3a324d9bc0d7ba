package dev.kuiper.render.app.internal.platform;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_B8G8R8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Vulkan;
import dev.kuiper.render.gpu.internal.DeviceChoice;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkInstance;

/** Everything between the program and the pixels: the window if there is one, the instance, the device and the target. */
public final class Display implements Resource {

    private final Scope scope = new Scope();
    private final @Nullable Window window;
    private final Vulkan vulkan;
    private final Device device;
    private final Target target;
    private final int samples;

    private Display(DisplayOptions options, @Nullable Window window, boolean vsync) {
        this.window = window == null ? null : scope.own(window);
        try {
            vulkan = scope.own(new Vulkan(window == null ? List.of() : window.vulkanExtensions(), options.validate()));
            long surface = window == null ? VK_NULL_HANDLE : window.createSurface(vulkan);
            if (window != null) {
                VkInstance instance = vulkan.handle();
                scope.own(() -> vkDestroySurfaceKHR(instance, surface, null));
            }
            Adapter adapter = DeviceChoice.among(vulkan.adapters(), options.device(), surface, options.required());
            options.requireSizeFits(adapter);
            samples = options.samplesOn(adapter);
            device = scope.own(new Device(
                    adapter,
                    surface,
                    Stream.concat(options.required().stream(), options.optional().stream())
                            .toList()));
            target = scope.own(
                    window == null
                            ? new OffscreenTarget(
                                    device, new Image.Shape(options.width(), options.height(), VK_FORMAT_B8G8R8A8_SRGB))
                            : new WindowTarget(device, window, surface, vsync));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** Renders into an image. */
    public static Display offscreen(DisplayOptions options) {
        chooseLoader(options);
        return new Display(options, null, false);
    }

    /**
     * Renders into a window; empty where there is no display.
     *
     * @param vsync applies unless the options say otherwise
     * @param log takes a line with the reason for each display that is named but cannot be used
     */
    public static Optional<Display> inWindow(DisplayOptions options, boolean vsync, Consumer<String> log) {
        chooseLoader(options);
        return Optional.ofNullable(Window.open(options, log))
                .map(window -> new Display(options, window, Objects.requireNonNullElse(options.vsync(), vsync)));
    }

    private static void chooseLoader(DisplayOptions options) {
        if (options.validate()) {
            MacLoader.prefer();
        }
    }

    /** The device. */
    public Device device() {
        return device;
    }

    /** Whether the user has closed the window. */
    public boolean isClosed() {
        return window != null && window.shouldClose();
    }

    public int width() {
        return target instanceof OffscreenTarget offscreen
                ? offscreen.image().shape().width()
                : Math.max(1, requireNonNull(window).pixelWidth());
    }

    public int height() {
        return target instanceof OffscreenTarget offscreen
                ? offscreen.image().shape().height()
                : Math.max(1, requireNonNull(window).pixelHeight());
    }

    /** The samples a pixel. */
    public int samples() {
        return samples;
    }

    /** {@code headless}, {@code fifo}, {@code mailbox} or {@code immediate}. */
    public String presentMode() {
        return target.presentMode();
    }

    /** What the device lacks for a culling technique; empty if nothing. */
    public Optional<String> lacking(CullingTechnique technique) {
        return Techniques.lacking(technique, device.adapter(), samples);
    }

    public Target target() {
        return target;
    }

    @Nullable
    public Window window() {
        return window;
    }

    public void requireValid() {
        vulkan.requireValid();
    }

    /** With validation on, this fails if any Vulkan object was leaked. */
    @Override
    public void close() {
        scope.own(device::waitIdle);
        scope.close();
    }
}
