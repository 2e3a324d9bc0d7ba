package dev.kuiper.render.draw;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_D32_SFLOAT;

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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Turns frames into commands: upload, cull, draw. It keeps the GPU's copies of models until it is closed. */
public final class Renderer implements Resource {
    private static final Color FRUSTUM_COLOR = Color.of(0x6BFF8E);

    private final Scope scope = new Scope();
    private final Scope perSize = scope.own(new Scope());
    private final Device device;
    private final PassFormat format;
    private final Bindings bindings;
    private final ModelCache models;
    private final MeshPainter meshes;
    private final MeshPainter casters;
    private final ShadowMap shadowMap;
    private final SkyPainter sky;
    private final LinePainter lines;
    private final CpuCulling cpuCulling = new CpuCulling();
    private final Frame frame;
    private final List<Culled> culled = new ArrayList<>();
    private @Nullable Attachments attachments;
    private @Nullable Viewpoint cullingFrom;

    /** A field that is ready to be drawn. */
    private record Culled(
            Field field,
            DescriptorSet set,
            CpuLists lists,
            @Nullable IdLists casters) {}

    /**
     * What recording a frame came to.
     *
     * @param counters what it draws
     * @param cullNanos the CPU's time for finding what is visible and choosing its levels
     */
    public record Result(Counters counters, long cullNanos) {}

    /** A renderer for targets of one {@code VkFormat}, with a number of samples a pixel that the device supports. */
    public Renderer(Device device, int colorFormat, int samples) {
        this.device = device;
        format = new PassFormat(colorFormat, VK_FORMAT_D32_SFLOAT, samples);
        try {
            bindings = scope.own(new Bindings(device));
            models = scope.own(new ModelCache(device, bindings));
            meshes = scope.own(new MeshPainter(device, bindings, format));
            casters = scope.own(new MeshPainter(device, bindings, ShadowMap.FORMAT));
            shadowMap = scope.own(new ShadowMap(device));
            sky = scope.own(new SkyPainter(new PipelineBuilder(device, "sky.vert", "sky.frag")
                    .into(format)
                    .sets(bindings.view)));
            lines = scope.own(new LinePainter(device, bindings, format));
            frame = new Frame(scope.own(new Singles(device, models)));
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    /** A new field, which the caller owns. Its instances start as white, unit-sized copies of the first model at the origin. */
    public Field field(List<Model> kinds, int count, Layout layout) {
        if (kinds.isEmpty() || kinds.size() > 256) {
            throw new IllegalArgumentException("a field has from 1 to 256 models, not " + kinds.size());
        }
        FieldLimits.require(count, device.adapter().memory(), device.adapter().name());
        return new Field(device, kinds.stream().map(models::get).toList(), count, layout);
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
        frame.reset(seconds, blend, options.bounds());
        scene.accept(frame);
        Viewpoint camera =
                frame.viewpoint(target.shape().width(), target.shape().height());
        Viewpoint from = options.frozen() && cullingFrom != null ? cullingFrom : camera;
        cullingFrom = from;
        if (options.frozen()) {
            frame.lines().frustum(from, from.lens().near() * 1e7, FRUSTUM_COLOR);
        }

        int counted = frame.fields.size();
        frame.fields.addAll(frame.singleFields);
        models.upload(commands);
        for (Field field : frame.fields) {
            field.prepare(commands, options.lod() ? from.focalLength() : Float.POSITIVE_INFINITY);
        }
        shadowMap.prepare(commands);
        commands.lap("upload");

        View sun = frame.shadowRadius > 0
                ? shadowMap.view(
                        frame.shadowCenter,
                        frame.shadowRadius,
                        frame.lighting.key().direction(),
                        from.position())
                : null;
        long start = System.nanoTime();
        cull(commands, from, sun, options.culling());
        long cullNanos = System.nanoTime() - start;

        Slice uniforms = commands.scratch(ViewBlock.BYTES);
        ViewBlock.write(uniforms.bytes(), camera, from.position(), sun, shadowMap.texel(frame.shadowRadius), frame);
        if (sun != null) {
            drawShadows(commands, viewSet(commands, uniforms, false));
            commands.lap("shadows");
        }
        long drawCalls =
                draw(commands, target, viewSet(commands, uniforms, sun != null), from.position(), options.bounds());
        commands.lap("scene");
        return new Result(count(counted, drawCalls), cullNanos);
    }

    /** Where the last frame's camera was, in the world. */
    public Vector3dc eye() {
        return frame.viewpoint(1, 1).position();
    }

    private void cull(Commands commands, Viewpoint from, @Nullable View sun, Culling mode) {
        View view = from.seenFrom(from.position());
        culled.clear();
        for (Field field : frame.fields) {
            FieldBlock block = FieldBlock.of(field, from.position(), frame.seconds());
            Slice uniforms = commands.scratch(FieldBlock.BYTES);
            block.write(uniforms.bytes());
            DescriptorSet set =
                    commands.descriptors(bindings.field).with(0, uniforms).with(1, field.buffer.whole());
            CpuLists seen = cpuCulling.cull(commands, field, block, view, mode);
            IdLists casting = null;
            if (sun != null && field.castsShadows) {
                casting = mode == Culling.OFF ? seen : cpuCulling.cull(commands, field, block, sun, mode);
            }
            culled.add(new Culled(field, set, seen, casting));
        }
    }

    private DescriptorSet viewSet(Commands commands, Slice uniforms, boolean shadowed) {
        DescriptorSet set = commands.descriptors(bindings.view).with(0, uniforms);
        shadowMap.bind(set, 1, shadowed);
        return set;
    }

    private void drawShadows(Commands commands, DescriptorSet view) {
        shadowMap.begin(commands);
        for (Culled each : culled) {
            if (each.casters() != null) {
                casters.paint(commands, view, each.field(), each.set(), each.casters(), false);
            }
        }
        shadowMap.end(commands);
    }

    private long draw(Commands commands, Image target, DescriptorSet view, Vector3dc anchor, boolean bounds) {
        commands.begin(attachmentsFor(target).finalPass(target, true));
        long drawCalls = 0;
        for (Culled each : culled) {
            drawCalls += meshes.paint(commands, view, each.field(), each.set(), each.lists(), frame.shadowRadius > 0);
        }
        for (Painter painter : frame.painters) {
            lines.bindView(commands, view);
            painter.paint(commands);
        }
        if (frame.sky != null) {
            sky.paint(commands, view, frame.sky);
        }
        lines.bindView(commands, view);
        for (int i = 0; bounds && i < culled.size(); i++) {
            lines.paintOutlines(
                    commands,
                    culled.get(i).field(),
                    culled.get(i).set(),
                    culled.get(i).lists());
        }
        lines.paint(commands, frame.lines(), anchor);
        commands.end();
        return drawCalls;
    }

    private Counters count(int counted, long drawCalls) {
        long total = 0;
        long visible = 0;
        long triangles = 0;
        for (int i = 0; i < culled.size(); i++) {
            Field field = culled.get(i).field();
            total += i < counted ? field.count() : 0;
            for (int model = 0; model < field.kinds.length; model++) {
                GpuModel gpu = field.kinds[model].gpu;
                for (int level = 0; level < gpu.levels(); level++) {
                    long instances = culled.get(i).lists().length(IdLists.list(model, level));
                    visible += i < counted ? instances : 0;
                    for (GpuModel.Part part : gpu.parts) {
                        triangles += instances * gpu.indexCount(part, level) / 3;
                    }
                }
            }
        }
        return new Counters(total, visible, triangles, drawCalls);
    }

    private Attachments attachmentsFor(Image target) {
        if (attachments == null || !attachments.fit(target)) {
            device.waitIdle();
            perSize.close();
            attachments = perSize.own(new Attachments(
                    device, format, target.shape().width(), target.shape().height()));
        }
        return attachments;
    }

    @Override
    public void close() {
        scope.close();
    }
}
