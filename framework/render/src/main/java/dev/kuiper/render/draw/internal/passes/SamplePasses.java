package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK10.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_UNDEFINED;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_COMPUTE;
import static org.lwjgl.vulkan.VK10.VK_PIPELINE_BIND_POINT_GRAPHICS;
import static org.lwjgl.vulkan.VK10.VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.draw.SceneImages;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.scene.SamplePass;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pass;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Sampler;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Use;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs the passes that a sample adds, with the barriers and the descriptor sets that they are promised. */
public final class SamplePasses implements Resource {
    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final PassFormat format;
    private final ViewSets viewSets;
    private final Attachments attachments;
    private @Nullable Copier copier;
    private @Nullable DescriptorSet sceneSet;

    private record Copier(Pipeline pipeline, Sampler smooth, Sampler unfiltered) {}

    public SamplePasses(Device device, Bindings bindings, int colorFormat, ViewSets viewSets, Attachments attachments) {
        this.device = device;
        this.bindings = bindings;
        this.viewSets = viewSets;
        this.attachments = attachments;
        format = new PassFormat(colorFormat, VK_FORMAT_UNDEFINED, 1);
    }

    /** Records a pass before culling. */
    public void compute(Commands commands, SamplePass<Consumer<Commands>> pass) {
        commands.pass(pass.name(), same -> {
            commands.barrier(Use.READ, Use.COMPUTE);
            commands.barrier(Use.COMPUTE, Use.COMPUTE);
            viewSets.bind(commands, VK_PIPELINE_BIND_POINT_COMPUTE, viewSets.unshadowed(commands));
            pass.work().accept(commands);
            commands.barrier(Use.COMPUTE, Use.READ);
        });
    }

    /** Starts a pipeline for a pass after the scene. */
    public PipelineBuilder afterScenePipeline(String... shaders) {
        return new PipelineBuilder(device, shaders)
                .into(format)
                .sets(bindings.view, bindings.scene)
                .cull(VK_CULL_MODE_NONE);
    }

    /** Records the passes after the scene. Each reads what the one before left, and draws over a copy of it. */
    public void afterScene(Commands commands, List<SamplePass<BiConsumer<Commands, SceneImages>>> passes) {
        for (int i = 0; i < passes.size(); i++) {
            var pass = passes.get(i);
            SceneImages images = new SceneImages(
                    attachments.pictureAfter(i),
                    attachments.sceneDepth(),
                    new Pass(attachments.pictureAfter(i + 1), null, null, false, true));
            commands.pass(pass.name(), same -> {
                bindAndCopy(commands, images);
                commands.barrier(Use.READ, Use.COMPUTE);
                commands.barrier(Use.COMPUTE, Use.COMPUTE);
                pass.work().accept(commands, images);
                commands.barrier(Use.COMPUTE, Use.READ);
            });
        }
    }

    /** The copy is a draw, because a window's images need not allow transfers. */
    private void bindAndCopy(Commands commands, SceneImages images) {
        Copier copy = copier();
        commands.transition(images.color(), Use.READ);
        commands.transition(images.depth(), Use.READ);
        sceneSet = commands.descriptors(bindings.scene)
                .with(0, images.color(), copy.smooth())
                .with(1, images.depth(), copy.unfiltered());
        viewSets.bind(commands, VK_PIPELINE_BIND_POINT_COMPUTE, viewSets.camera(), sceneSet);
        bindScene(commands);
        commands.begin(new Pass(images.target().color(), null, null, true, true));
        commands.bind(copy.pipeline());
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
        commands.end();
    }

    /** Binds the view and the scene's images for drawing, within a pass after the scene. */
    void bindScene(Commands commands) {
        viewSets.bind(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, viewSets.camera(), requireNonNull(sceneSet));
    }

    /** What passes after the scene draw into. */
    PassFormat format() {
        return format;
    }

    private Copier copier() {
        if (copier == null) {
            copier = new Copier(
                    scope.own(afterScenePipeline("fullscreen.vert", "copy.frag").build()),
                    sampler("scene colour", VK_FILTER_LINEAR),
                    sampler("scene depth", VK_FILTER_NEAREST));
        }
        return copier;
    }

    private Sampler sampler(String name, int filter) {
        return scope.own(new Sampler(device, name, info -> info.magFilter(filter)
                .minFilter(filter)
                .addressModeU(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)
                .addressModeV(VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)));
    }

    @Override
    public void close() {
        scope.close();
    }
}
