package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;

import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.ViewBlock;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.view.FrameViews;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.internal.PipelineLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes and binds the descriptor sets of {@code shaders/view.glsl} for one frame. */
public final class ViewSets implements Resource {
    private final Bindings bindings;
    private final ShadowMap shadowMap;

    /** A layout that starts as that of every pipeline which reads the view. Sets are bound through it. */
    private final PipelineLayout layout;

    private @Nullable Slice uniforms;
    private @Nullable DescriptorSet camera;

    public ViewSets(Device device, Bindings bindings, ShadowMap shadowMap) {
        this.bindings = bindings;
        this.shadowMap = shadowMap;
        layout = new PipelineLayout(device, "view", List.of(bindings.view, bindings.scene));
    }

    /** Writes the camera's uniforms. It comes before all else that is asked for the frame. */
    public void begin(Commands commands, FrameContents frame, FrameViews views) {
        View view = views.isFrozen() ? views.camera().seenFrom(views.anchor()) : views.culled();
        uniforms = write(commands, frame, views, views.camera(), view);
        camera = describe(commands, uniforms, views.sun() != null);
    }

    /** The camera's view. */
    DescriptorSet camera() {
        return requireNonNull(camera);
    }

    /** The same with a blank for the shadow map, for passes that come before the map is drawn. */
    DescriptorSet unshadowed(Commands commands) {
        return describe(commands, requireNonNull(uniforms), false);
    }

    /** The view that the frame is culled from. */
    DescriptorSet culledFrom(Commands commands, FrameContents frame, FrameViews views) {
        return views.isFrozen()
                ? describe(
                        commands,
                        write(commands, frame, views, views.culledFrom(), views.culled()),
                        views.sun() != null)
                : camera();
    }

    /** Binds the view, and perhaps the scene's images, for whichever pipelines a sample binds next. */
    void bind(Commands commands, int bindPoint, DescriptorSet... sets) {
        layout.bind(commands, bindPoint, sets);
    }

    private Slice write(Commands commands, FrameContents frame, FrameViews views, Viewpoint eye, View view) {
        Slice block = commands.scratch(ViewBlock.BYTES);
        ViewBlock.write(
                block.bytes(),
                view,
                eye,
                views.anchor(),
                views.sun(),
                frame.lighting,
                frame.fog,
                frame.sky,
                frame.seconds());

        return block;
    }

    private DescriptorSet describe(Commands commands, Slice block, boolean shadowed) {
        DescriptorSet set = commands.descriptors(bindings.view).with(0, block);
        shadowMap.bind(set, 1, shadowed);
        return set;
    }

    @Override
    public void close() {
        layout.close();
    }
}
