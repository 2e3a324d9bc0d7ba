package dev.kuiper.render.draw.internal;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;

import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.culling.FrameCounters;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.passes.Attachments;
import dev.kuiper.render.draw.internal.passes.BlendPass;
import dev.kuiper.render.draw.internal.passes.DebugViews;
import dev.kuiper.render.draw.internal.passes.SamplePasses;
import dev.kuiper.render.draw.internal.passes.ScenePass;
import dev.kuiper.render.draw.internal.passes.ShadowMap;
import dev.kuiper.render.draw.internal.passes.ShadowPass;
import dev.kuiper.render.draw.internal.passes.ViewSets;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.SceneField;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.draw.internal.view.FrameViews;
import dev.kuiper.render.draw.internal.view.Legend;
import dev.kuiper.render.draw.internal.view.SunView;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.PassFormat;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.Scene;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns a frame into its ordered list of named passes. It keeps the GPU's copies of models until it is closed. */
public final class Renderer implements Resource {
    private static final Color FRUSTUM_COLOR = Color.of(0x6BFF8E);

    /** An impostor takes over a megabyte, and tens of milliseconds to make. */
    private static final int MOST_IMPOSTORS = 32;

    private static final int FEWEST_FOR_IMPOSTORS = 1000;

    private final Scope scope = new Scope();
    private final Device device;
    private final PassFormat format;
    private final Bindings bindings;
    private final ModelCache models;
    private final Visibility visibility;
    private final ShadowMap shadowMap;
    private final ViewSets viewSets;
    private final Attachments attachments;
    private final ShadowPass shadows;
    private final ScenePass scene;
    private final BlendPass blending;
    private final SamplePasses samplePasses;
    private final DebugViews debugViews;
    private final FrameContents frame;
    private @Nullable Viewpoint culledFrom;
    private long cullStart;
    private long cullNanos;

    /**
     * What recording a frame came to.
     *
     * @param counters what it draws. Ask once the GPU has finished the frame, and before its slot begins again.
     * @param cullStart when culling began, by {@link System#nanoTime()}
     * @param cullNanos the CPU's time for finding what is visible and choosing its levels, or for telling the GPU to
     */
    public record Result(FrameCounters counters, long cullStart, long cullNanos) {}

    /** A renderer for targets of one {@code VkFormat}, with a number of samples a pixel that the device supports. */
    public Renderer(Device device, int colorFormat, int samples) {
        this.device = device;
        format = new PassFormat(colorFormat, VK_FORMAT_D32_SFLOAT, samples);
        try {
            bindings = scope.own(new Bindings(device));
            models = scope.own(new ModelCache(device, bindings));
            visibility = scope.own(new Visibility(device, bindings, samples));
            shadowMap = scope.own(new ShadowMap(device));
            viewSets = scope.own(new ViewSets(device, bindings, shadowMap));
            attachments = scope.own(new Attachments(device, format));
            shadows = scope.own(new ShadowPass(device, bindings, shadowMap, viewSets));
            scene = scope.own(new ScenePass(device, bindings, format, viewSets, attachments));
            blending = scope.own(new BlendPass(device, bindings, format, viewSets, attachments));
            samplePasses = scope.own(new SamplePasses(device, bindings, colorFormat, viewSets, attachments));
            debugViews = scope.own(new DebugViews(device, bindings, samplePasses, visibility));
            frame = scope.own(new FrameContents());
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /**
     * Starts a frame, for a sample to describe.
     *
     * @param seconds the simulated time to show
     * @param blend see {@link Frame#blend()}
     */
    public Frame begin(double seconds, double blend, DrawOptions options) {
        frame.reset(seconds, blend, options.bounds());
        return frame;
    }

    /**
     * Records the frame that has been described.
     *
     * @param target is left as a colour attachment
     * @param overlay records the last pass, if there is to be one
     */
    public Result record(Commands commands, Image target, DrawOptions options, Consumer<Commands> overlay) {
        CullingTechnique technique = options.culling();
        FrameViews views = chooseViews(target, options);
        debugViews.addTo(frame, views, options);

        scene.begin(options);

        commands.pass("upload", pass -> upload(pass, views, options));
        attachments.fit(target, technique.readsDepth(), frame.blends(), frame.afterScenePasses.size());
        frame.computePasses.forEach(own -> samplePasses.compute(commands, own));
        commands.pass("culling", pass -> cull(pass, views, technique));
        if (views.sun() != null) {
            commands.pass("shadows", pass -> shadows.draw(pass, visibility.casters));
        }
        if (technique.readsDepth()) {
            commands.pass("occluders", pass -> scene.drawOccluders(pass, frame, views, visibility));
            commands.pass("occlusion test", pass -> visibility.cullAgain(pass, frame, technique, attachments.depth()));
        }
        boolean blends = blending.plan(visibility, options);
        commands.pass("scene", pass -> scene.draw(pass, frame, views, visibility, blends));
        if (blends) {
            commands.pass("blending", pass -> blending.draw(pass, visibility, frame.shadowRadius > 0));
        }
        samplePasses.afterScene(commands, frame.afterScenePasses);
        overlay.accept(commands);

        return new Result(visibility.counters(frame, scene.drawCalls() + blending.drawCalls()), cullStart, cullNanos);
    }

    private FrameViews chooseViews(Image target, DrawOptions options) {
        Viewpoint camera =
                frame.viewpoint(target.shape().width(), target.shape().height());
        Viewpoint from = options.frozen() && culledFrom != null ? culledFrom : camera;
        culledFrom = from;
        if (options.frozen()) {
            frame.lines().frustum(from, from.lens().near() * 1e7, FRUSTUM_COLOR);
        }
        SunView sun = frame.shadowRadius > 0
                ? shadowMap.view(
                        frame.shadowCenter,
                        frame.shadowRadius,
                        frame.lighting.key().direction(),
                        from.position(),
                        frame.detail(options, from))
                : null;
        return new FrameViews(camera, from, from.seenFrom(from.position()), sun);
    }

    private void upload(Commands commands, FrameViews views, DrawOptions options) {
        frame.upload(commands, device, models, frame.detail(options, views.culledFrom()));
        shadowMap.prepare(commands, views.sun() != null);
        viewSets.begin(commands, frame, views);
    }

    private void cull(Commands commands, FrameViews views, CullingTechnique technique) {
        cullStart = System.nanoTime();
        visibility.cull(commands, frame, views, technique, shadows.plan(frame, views.sun(), technique));
        cullNanos = System.nanoTime() - cullStart;
    }

    /** The triangles that the camera would draw of the fields that have been described. Occlusion is not counted on. */
    public long estimateTriangles(int width, int height, DrawOptions options) {
        Viewpoint camera = frame.viewpoint(width, height);
        long triangles = 0;
        for (InstanceField field : frame.fields) {
            field.aim(frame.detail(options, camera));
            triangles += visibility.estimateTriangles(field, camera, options.culling());
        }
        return triangles;
    }

    /** What the colours of the frame being recorded mean, once its scene has been. */
    public Optional<Legend> legend(DrawOptions options) {
        return debugViews.legend(frame, options);
    }

    /** Where the last frame's camera was, in the world. */
    public Vector3dc eye() {
        return frame.eye();
    }

    /** A new field, which the caller owns. Its instances start as white, unit-sized copies of the first model at the origin. */
    public Field field(List<Model> sources, int count, Layout layout) {
        List<FieldModel> own = models.get(sources).stream()
                .map(gpu -> new FieldModel(gpu, new Pose(gpu.model)))
                .toList();
        // What tumbles is seen from all sides alike, which is what an impostor's pictures are spent on.
        if (layout.tumbling() && own.size() <= MOST_IMPOSTORS && count >= FEWEST_FOR_IMPOSTORS) {
            own.forEach(model -> model.impostor = models.impostor(model.gpu.model));
        }
        return new InstanceField(device, own, count, layout);
    }

    /** A new field of a scene's objects, which the caller owns. */
    public Field field(Scene source) {
        return SceneField.of(device, models.get(source.models()), source);
    }

    /** Does, for a field that has been placed, the work that would otherwise stall its first frames. */
    public void warmUp(Field field) {
        if (field instanceof InstanceField own && !own.isClosed()) {
            visibility.warmUp(own);
        }
    }

    /** Starts a pipeline whose first descriptor set is the view. Unless it computes, it draws into the scene's pass. */
    public PipelineBuilder pipeline(String... shaders) {
        return new PipelineBuilder(device, shaders).into(format).sets(bindings.view);
    }

    /** Starts a pipeline for a pass after the scene. */
    public PipelineBuilder afterScenePipeline(String... shaders) {
        return samplePasses.afterScenePipeline(shaders);
    }

    @Override
    public void close() {
        scope.close();
    }
}
