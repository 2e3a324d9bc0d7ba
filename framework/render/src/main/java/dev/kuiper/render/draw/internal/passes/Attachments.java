package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The images that go with a frame's target: depth, multisampled colour, and what the passes after the scene read. */
public final class Attachments implements Resource {
    private static final int COLOR = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    private static final int DEPTH = VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
    private static final int SAMPLED = VK_IMAGE_USAGE_SAMPLED_BIT;

    private final Scope scope = new Scope();
    private final Device device;
    private final PassFormat format;
    private @Nullable Image target;
    private @Nullable Image depth;
    private @Nullable Image multisampled;
    private @Nullable Image resolvedDepth;
    private final @Nullable Image[] canvases = new Image[2];
    private boolean depthIsSampled;
    private int passesAfter;

    /** Once a frame has had a pass after the scene, the images for one are kept. */
    private boolean keepsCanvases;

    /** Once a frame has blended, the depth has memory behind it, since that pass reads what the scene's left. */
    private boolean depthOutlivesScene;

    public Attachments(Device device, PassFormat format) {
        this.device = device;
        this.format = format;
    }

    /**
     * Gets ready for a frame. If the images must be made afresh, this waits for the GPU.
     *
     * @param cullingReadsDepth some GPUs give up compressing a depth buffer that shaders may read
     * @param blends whether a {@link BlendPass} may follow the scene
     * @param passesAfter how many passes follow the scene
     */
    public void fit(Image target, boolean cullingReadsDepth, boolean blends, int passesAfter) {
        this.target = target;
        this.passesAfter = passesAfter;
        keepsCanvases |= passesAfter > 0;
        boolean sampled = cullingReadsDepth || (keepsCanvases && format.samples() == 1);
        if (depth == null
                || depth.shape().width() != target.shape().width()
                || depth.shape().height() != target.shape().height()
                || sampled != depthIsSampled
                || (blends && !depthOutlivesScene)
                || (keepsCanvases && canvases[0] == null)) {
            depthOutlivesScene |= blends;
            depthIsSampled = sampled;
            create();
        }
    }

    private void create() {
        device.waitIdle();
        scope.close();
        depth = null;
        int samples = format.samples();
        // What lives for one render pass alone can stay in a tiled GPU's own memory, and need none behind it.
        int fleeting = depthIsSampled ? 0 : VK_IMAGE_USAGE_TRANSIENT_ATTACHMENT_BIT;
        multisampled = samples == 1 ? null : image("multisampled colour", format.color(), samples, COLOR | fleeting);
        if (keepsCanvases) {
            resolvedDepth = samples == 1 ? null : image("resolved depth", format.depth(), 1, DEPTH | SAMPLED);
            Arrays.setAll(canvases, i -> image("scene colour " + i, format.color(), 1, COLOR | SAMPLED));
        }
        depth = image(
                "depth",
                format.depth(),
                samples,
                DEPTH | (depthIsSampled ? SAMPLED : depthOutlivesScene ? 0 : fleeting));
    }

    private Image image(String name, int imageFormat, int samples, int usage) {
        Image.Shape size = requireNonNull(target).shape();
        return scope.own(
                new Image(device, name, new Image.Shape(size.width(), size.height(), imageFormat, 1, samples), usage));
    }

    /** The depth buffer that the scene is drawn with. */
    public Image depth() {
        return requireNonNull(depth);
    }

    /** The finished scene's depth, with one sample a pixel. */
    Image sceneDepth() {
        return resolvedDepth == null ? depth() : resolvedDepth;
    }

    /** The picture once the scene and so many passes after it have drawn. The last to draw gets the frame's target. */
    Image pictureAfter(int passes) {
        return requireNonNull(passes == passesAfter ? target : canvases[passes % 2]);
    }

    /** A pass that the scene's will go on from. */
    Pass occluderPass() {
        return new Pass(multisampled == null ? pictureAfter(0) : multisampled, null, depth, true, true);
    }

    /** A pass that draws into {@code color} against the finished scene's depth. */
    Pass passOverScene(Image color, @Nullable Image resolve) {
        return new Pass(color, resolve, depth, false, passesAfter > 0 && multisampled == null);
    }

    /** Begins the pass that finishes the scene. */
    void beginScene(Commands commands, boolean clear, boolean keepDepth) {
        if (multisampled == null) {
            commands.begin(new Pass(pictureAfter(0), null, depth, clear, keepDepth || passesAfter > 0));
        } else {
            commands.begin(
                    new Pass(multisampled, pictureAfter(0), depth, clear, keepDepth),
                    passesAfter > 0 ? resolvedDepth : null);
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
