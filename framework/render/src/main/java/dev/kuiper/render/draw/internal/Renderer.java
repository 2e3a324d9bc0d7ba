package dev.kuiper.render.draw.internal;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;

import dev.kuiper.render.Failure;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.culling.Counters;
import dev.kuiper.render.draw.internal.culling.FrameCounters;
import dev.kuiper.render.draw.internal.culling.Requirements;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.passes.Attachments;
import dev.kuiper.render.draw.internal.passes.ScenePass;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.FieldBlock;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.draw.internal.resources.ViewBlock;
import dev.kuiper.render.draw.internal.scene.FieldLimits;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.SingleModels;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Model;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns frames into commands: upload, cull, draw. It keeps the GPU's copies of models until it is closed. */
public final class Renderer implements Resource {
    /** The shaders that a renderer compiles only when a frame first needs them. */
    public static final List<String> SHADERS = List.of(
            "mesh.vert",
            "mesh.frag",
            "shadow.vert",
            "shadow.frag",
            "culling/test.comp",
            "culling/place.comp",
            "culling/scatter.comp",
            "culling/base.comp",
            "culling/base-msaa.comp",
            "culling/halve.comp");

    private static final Color FRUSTUM_COLOR = Color.of(0x6BFF8E);

    private final Scope scope = new Scope();
    private final Scope perSize = scope.own(new Scope());
    private final Device device;
    private final PassFormat format;
    private final Bindings bindings;
    private final ModelCache models;
    private final Visibility visibility;
    private final ScenePass passes;
    private final FrameContents frame;
    private @Nullable Attachments attachments;
    private @Nullable Viewpoint cullingFrom;

    /**
     * What recording a frame came to.
     *
     * @param counters what it draws. Ask once the GPU has finished the frame, and before its slot begins again.
     * @param cullNanos the CPU's time for finding what is visible and choosing its levels, or for telling the GPU to
     */
    public record Result(Supplier<Counters> counters, long cullNanos) {}

    /** A renderer for targets of one {@code VkFormat}, with a number of samples a pixel that the device supports. */
    public Renderer(Device device, int colorFormat, int samples) {
        this.device = device;
        format = new PassFormat(colorFormat, VK_FORMAT_D32_SFLOAT, samples);
        try {
            bindings = scope.own(new Bindings(device));
            models = scope.own(new ModelCache(device, bindings));
            visibility = scope.own(new Visibility(device, bindings));
            passes = scope.own(new ScenePass(device, bindings, format));
            frame = new FrameContents(scope.own(new SingleModels(device, models)));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** A new field, which the caller owns. Its instances start as white, unit-sized copies of the first model at the origin. */
    public Field field(List<Model> kinds, int count, Layout layout) {
        if (kinds.isEmpty() || kinds.size() > Field.MOST_MODELS) {
            throw new IllegalArgumentException(
                    "a field has from 1 to " + Field.MOST_MODELS + " models, not " + kinds.size());
        }
        FieldLimits.require(count, device.adapter().memory(), device.adapter().name());
        return new InstanceField(device, kinds.stream().map(models::get).toList(), count, layout);
    }

    /** Starts a pipeline for a {@link Painter}: it draws into the main pass, and its first descriptor set is the view. */
    public PipelineBuilder pipeline(String vertexShader, String fragmentShader) {
        return new PipelineBuilder(device, vertexShader, fragmentShader)
                .into(format)
                .sets(bindings.view);
    }

    /**
     * Has a frame described, and records the commands that draw it.
     *
     * @param target is left as a colour attachment
     * @param seconds the simulated time to show
     * @param blend see {@link Frame#blend()}
     */
    public Result render(
            Commands commands, Image target, DrawOptions options, double seconds, double blend, Consumer<Frame> scene) {
        Requirements.lacking(options.culling(), device.adapter(), format.samples())
                .ifPresent(lack -> {
                    throw Failure.ofDevice("--culling " + options.culling() + " needs " + lack + ", which "
                            + device.adapter().name() + " lacks. Use --culling cpu.");
                });
        frame.reset(seconds, blend, options.bounds());
        scene.accept(frame);
        Viewpoint camera =
                frame.viewpoint(target.shape().width(), target.shape().height());
        Viewpoint from = options.frozen() && cullingFrom != null ? cullingFrom : camera;
        cullingFrom = from;
        if (options.frozen()) {
            frame.lines().frustum(from, from.lens().near() * 1e7, FRUSTUM_COLOR);
        }
        Vector3dc anchor = from.position();
        upload(commands, focalLength(from, options));

        View sun = frame.shadowRadius > 0
                ? passes.shadowMap.view(
                        frame.shadowCenter,
                        frame.shadowRadius,
                        frame.lighting.key().direction(),
                        anchor)
                : null;
        View culledView = from.seenFrom(anchor);
        long start = System.nanoTime();
        visibility.cull(commands, frame, anchor, culledView, sun, options.culling());
        long cullNanos = System.nanoTime() - start;

        Slice uniforms =
                uniforms(commands, options.frozen() ? camera.seenFrom(anchor) : culledView, camera, anchor, sun);
        if (sun != null) {
            passes.drawShadows(commands, uniforms, visibility.casters);
            commands.lap("shadows");
        }

        DescriptorSet view = passes.viewSet(commands, uniforms, sun != null);
        boolean twoPhases = options.culling() == Culling.OCCLUSION;
        Attachments images = attachmentsFor(target, twoPhases);
        long drawCalls = 0;
        if (twoPhases) {
            // What is hidden depends on where the frame is culled from. If that is frozen, the first phase is drawn
            // from
            // there for its depth alone, and then again for the camera.
            DescriptorSet first = options.frozen()
                    ? passes.viewSet(commands, uniforms(commands, culledView, from, anchor, sun), sun != null)
                    : view;
            drawCalls += drawFirstPhase(commands, images, target, first);
            visibility.findAppeared(commands, culledView, images.pyramid());
            commands.lap("occlusion test");
        }
        boolean afresh = !twoPhases || options.frozen();
        commands.begin(images.finalPass(target, afresh));
        drawCalls += afresh ? passes.drawMeshes(commands, view, frame, visibility.seen) : 0;
        drawCalls += passes.drawMeshes(commands, view, frame, visibility.appeared);
        passes.drawTheRest(commands, view, frame, visibility, anchor);
        commands.end();
        commands.lap("scene");
        return new Result(new FrameCounters(frame, visibility, drawCalls), cullNanos);
    }

    /** The triangles of a frame's fields that the camera would draw, worked out on the CPU without recording anything. */
    public long weigh(int width, int height, DrawOptions options, Consumer<Frame> scene) {
        frame.reset(0, 1, false);
        scene.accept(frame);
        Viewpoint camera = frame.viewpoint(width, height);
        View view = camera.seenFrom(camera.position());
        long triangles = 0;
        for (InstanceField field : frame.fields) {
            field.aim(focalLength(camera, options));
            triangles += visibility.weigh(field, FieldBlock.of(field, camera.position(), 0), view, options.culling());
        }
        return triangles;
    }

    private static float focalLength(Viewpoint camera, DrawOptions options) {
        return options.lod() ? camera.focalLength() : Float.POSITIVE_INFINITY;
    }

    /** Where the last frame's camera was, in the world. */
    public Vector3dc eye() {
        return frame.viewpoint(1, 1).position();
    }

    private void upload(Commands commands, float focalLength) {
        models.upload(commands);
        for (InstanceField field : frame.fields) {
            field.prepare(commands, focalLength);
        }
        for (InstanceField single : frame.singleFields) {
            single.prepare(commands, focalLength);
        }
        passes.shadowMap.prepare(commands);
        commands.lap("upload");
    }

    private Slice uniforms(Commands commands, View view, Viewpoint camera, Vector3dc anchor, @Nullable View sun) {
        Slice uniforms = commands.scratch(ViewBlock.BYTES);
        ViewBlock.write(uniforms.bytes(), view, camera, anchor, sun, passes.shadowMap.texel(frame.shadowRadius), frame);
        return uniforms;
    }

    /** Draws what was visible in the last frame, and builds the depth pyramid from it. */
    private long drawFirstPhase(Commands commands, Attachments images, Image target, DescriptorSet view) {
        commands.begin(images.firstPass(target));
        long drawCalls = passes.drawMeshes(commands, view, frame, visibility.seen);
        commands.end();
        commands.lap("occluders");
        images.pyramid().build(commands);
        commands.lap("pyramid");
        return drawCalls;
    }

    private Attachments attachmentsFor(Image target, boolean readsDepth) {
        if (attachments == null || !attachments.fit(target, readsDepth)) {
            device.waitIdle();
            perSize.close();
            attachments = perSize.own(new Attachments(
                    device, format, target.shape().width(), target.shape().height(), readsDepth));
        }
        return attachments;
    }

    @Override
    public void close() {
        scope.close();
    }
}
