package dev.kuiper.render.draw.internal.passes;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;
import static org.lwjgl.vulkan.VK10.vkCmdSetViewport;

import dev.kuiper.render.draw.SceneImages;
import dev.kuiper.render.draw.internal.culling.DrawBatch;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.CullingBlock;
import dev.kuiper.render.draw.internal.resources.Packing;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.view.FrameViews;
import dev.kuiper.render.draw.internal.view.Legend;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.spatial.bounds.Box;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.Lens;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkViewport;

/** An overhead map of the frame's objects as culling sees them, with the frustum, and the scene in a corner. -Z is up. */
final class CullingMap implements Resource {
    // shaders/debug/footprint.glsl has these three too.
    private static final int DRAWN = 0x5BD98B;
    private static final int HIDDEN = 0xF0654F;
    private static final int OUTSIDE = 0x4A5468;

    private static final int FRUSTUM = 0xFFE98A;
    private static final int BACKGROUND = 0x10141D;
    private static final int VERTEX_BYTES = 12;
    private static final int MOST_VERTICES = 128;

    private final Scope scope = new Scope();
    private final DescriptorLayout bounds;
    private final Pipeline everything;
    private final Pipeline drawn;
    private final Pipeline flat;
    private final Pipeline inset;
    private final Bindings bindings;
    private final SamplePasses passes;
    private final CullingBlock block = new CullingBlock();
    private final ByteBuffer push = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);
    private final Map<InstanceField, Extent> extents = new WeakHashMap<>();

    /** The box around the centres of a field's spheres, when it had some version. */
    private record Extent(long version, Box box) {}

    /** The part of the world that is shown: its middle, relative to the anchor, and the picture's size in pixels. */
    private record Area(double x, double z, double pixelsAUnit, int width, int height) {
        Vector2d toPixels(Vector3dc point) {
            return new Vector2d(point.x() - x, point.z() - z).mul(pixelsAUnit).add(width / 2.0, height / 2.0);
        }
    }

    CullingMap(Device device, Bindings bindings, SamplePasses passes) {
        this.bindings = bindings;
        this.passes = passes;
        try {
            bounds = scope.own(new DescriptorLayout(
                    device, "bounds", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER));
            everything =
                    scope.own(footprints(device, "debug/every-footprint.vert").build());
            drawn = scope.own(footprints(device, "debug/drawn-footprint.vert")
                    .instances(Integer.BYTES)
                    .attribute(VK_FORMAT_R32_UINT, 0)
                    .build());
            flat = scope.own(passes.afterScenePipeline("debug/flat.vert", "outline.frag")
                    .blend()
                    .vertices(VERTEX_BYTES)
                    .attribute(VK_FORMAT_R32G32_SFLOAT, 0)
                    .attribute(VK_FORMAT_R8G8B8A8_UNORM, 8)
                    .build());
            inset = scope.own(passes.afterScenePipeline("fullscreen.vert", "debug/inset.frag")
                    .build());
        } catch (RuntimeException e) {
            throw scope.abandon(e);
        }
    }

    private PipelineBuilder footprints(Device device, String vertexShader) {
        return new PipelineBuilder(device, vertexShader, "debug/footprint.frag")
                .into(passes.format())
                .sets(bounds, bindings.field)
                .cull(VK_CULL_MODE_NONE);
    }

    Legend draw(Commands commands, SceneImages scene, FrameContents frame, FrameViews views, Visibility visibility) {
        Area area = frame(frame.fields, views, scene.color().shape());
        Map<InstanceField, DescriptorSet> boundsOf = new HashMap<>();
        for (InstanceField field : frame.fields) {
            boundsOf.put(
                    field,
                    commands.descriptors(bounds)
                            .with(0, block.of(commands, views.culled(), field.count(), 0))
                            .with(1, field.models.table(commands)));
        }

        commands.begin(scene.target());
        Triangles background = new Triangles(commands, area);
        background.add(
                new Vector2d(),
                new Vector2d(2.0 * area.width(), 0),
                new Vector2d(0, 2.0 * area.height()),
                BACKGROUND,
                255);
        background.draw();

        // Everything is drawn as outside or hidden, and then what was kept is drawn over that.
        push.clear()
                .putFloat((float) area.x())
                .putFloat((float) area.z())
                .putFloat(area.width())
                .putFloat(area.height());
        commands.push(everything, push.putFloat((float) area.pixelsAUnit()).flip());
        commands.bind(everything);
        for (InstanceField field : frame.fields) {
            commands.bind(everything, 0, requireNonNull(boundsOf.get(field)));
            commands.bind(
                    everything,
                    Bindings.FIELD_SET,
                    field.descriptors(commands, bindings, field.block(views.anchor(), frame.seconds())));
            vkCmdDraw(commands.handle(), 6, field.count(), 0, 0);
        }
        commands.bind(drawn);
        for (DrawBatch batch : Stream.concat(visibility.seen.stream(), visibility.appeared.stream())
                .toList()) {
            DescriptorSet set = boundsOf.get(batch.field());
            if (set != null) {
                commands.bind(drawn, 0, set);
                commands.bind(drawn, Bindings.FIELD_SET, batch.fieldSet());
                commands.bindVertices(0, batch.lists().ids());
                batch.lists().drawQuads(commands);
            }
        }

        drawCameras(commands, area, views);
        drawInset(commands, area);
        commands.end();
        List<Legend.Entry> entries = List.of(
                new Legend.Entry(DRAWN, "drawn"),
                new Legend.Entry(HIDDEN, "in the frustum, but hidden"),
                new Legend.Entry(OUTSIDE, "outside the frustum"),
                new Legend.Entry(FRUSTUM, "the frustum"));
        return new Legend(
                "From above", entries, Legend.rounded(area.height() / area.pixelsAUnit()) + " from top to bottom");
    }

    /** All the objects, if the camera's sight reaches across most of them; otherwise as far as it does reach. */
    private Area frame(List<InstanceField> fields, FrameViews views, Image.Shape shape) {
        Box all = new Box(0, 0, 0, 0, 0, 0);
        for (InstanceField field : fields) {
            float half = field.layout.period() / 2;
            Vector3d shift = field.origin().sub(views.anchor(), new Vector3d());
            all = all.merge(
                    field.layout.wraps()
                            ? new Box(-half, 0, -half, half, 0, half)
                            : extentOf(field).transform(new Matrix4f().translation(new Vector3f().set(shift))));
        }
        Lens lens = views.culledFrom().lens();
        Vector3d middle = all.center(new Vector3d());
        Vector3d size = all.size(new Vector3d());
        double side = Math.max(100 * lens.near(), 1.08 * Math.max(size.z, size.x * shape.height() / shape.width()));
        if (side > 2.5 * lens.far()) {
            middle.zero();
            side = 2.1 * lens.far();
        }
        return new Area(middle.x, middle.z, shape.height() / side, shape.width(), shape.height());
    }

    private Box extentOf(InstanceField field) {
        Extent extent = extents.get(field);
        if (extent == null || extent.version() != field.version()) {
            Spheres spheres = field.spheres();
            float[] xs = Arrays.copyOf(spheres.xs(), spheres.count());
            float[] zs = Arrays.copyOf(spheres.zs(), spheres.count());
            Arrays.sort(xs);
            Arrays.sort(zs);
            // A few stray objects must not shrink all the others to a dot.
            int stray = xs.length / 200;
            int last = xs.length - 1 - stray;
            float margin = xs.length == 0 || xs.length > 200 ? 0 : spheres.radius(0);
            extent = new Extent(
                    field.version(),
                    last < 0
                            ? Box.EMPTY
                            : new Box(
                                    xs[stray] - margin,
                                    0,
                                    zs[stray] - margin,
                                    xs[last] + margin,
                                    0,
                                    zs[last] + margin));
            extents.put(field, extent);
        }
        return extent.box();
    }

    /** The frustum's edges, and a dot for the camera, which is elsewhere when the frustum is frozen. */
    private void drawCameras(Commands commands, Area area, FrameViews views) {
        Viewpoint from = views.culledFrom();
        double depth = Math.min(from.lens().far(), 2 * Math.hypot(area.width(), area.height()) / area.pixelsAUnit());
        double slope = StrictMath.tan(from.lens().fovY() / 2);
        Vector2d apex = area.toPixels(new Vector3d());
        Vector2d[] corners = new Vector2d[4];
        Arrays.setAll(
                corners,
                i -> area.toPixels(
                        new Vector3d((i == 0 || i == 3 ? -slope : slope) * from.aspect(), i < 2 ? -slope : slope, -1)
                                .mul(depth)
                                .rotate(from.orientation())));

        Triangles lines = new Triangles(commands, area);
        double thickness = Math.max(1.2, area.height() / 500.0);
        for (int i = 0; i < corners.length; i++) {
            lines.line(apex, corners[i], thickness, FRUSTUM, 200);
            lines.line(corners[i], corners[(i + 1) % corners.length], thickness, FRUSTUM, 200);
        }
        Vector2d eye = area.toPixels(views.camera().position().sub(views.anchor(), new Vector3d()));
        lines.line(
                new Vector2d(eye).sub(2 * thickness, 0),
                new Vector2d(eye).add(2 * thickness, 0),
                4 * thickness,
                0xFFFFFF,
                255);
        lines.draw();
    }

    /** The footprints' sets have taken the places of the view and the scene, which are bound again here. */
    private void drawInset(Commands commands, Area area) {
        try (MemoryStack stack = stackPush()) {
            float margin = area.height() / 60f;
            float height = area.height() / 4f;
            vkCmdSetViewport(
                    commands.handle(),
                    0,
                    VkViewport.calloc(1, stack)
                            .x(margin)
                            .y(area.height() - height - margin)
                            .width(area.width() / 4f)
                            .height(height)
                            .maxDepth(1));
        }
        passes.bindScene(commands);
        commands.bind(inset);
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
    }

    /** Flat triangles, in pixels. */
    private final class Triangles {
        private final Commands commands;
        private final Area area;
        private final Slice slice;
        private final ByteBuffer out;

        Triangles(Commands commands, Area area) {
            this.commands = commands;
            this.area = area;
            slice = commands.scratch((long) MOST_VERTICES * VERTEX_BYTES);
            out = slice.bytes();
        }

        void add(Vector2d a, Vector2d b, Vector2d c, int rgb, int alpha) {
            for (Vector2d corner : List.of(a, b, c)) {
                out.putFloat((float) (2 * corner.x / area.width() - 1))
                        .putFloat((float) (2 * corner.y / area.height() - 1));
                out.putInt(Packing.rgba(alpha << 24 | rgb));
            }
        }

        void line(Vector2d from, Vector2d to, double thickness, int rgb, int alpha) {
            Vector2d side =
                    new Vector2d(to).sub(from).perpendicular().mul(thickness / 2 / Math.max(1e-9, from.distance(to)));
            add(new Vector2d(from).sub(side), new Vector2d(from).add(side), new Vector2d(to).add(side), rgb, alpha);
            add(new Vector2d(from).sub(side), new Vector2d(to).add(side), new Vector2d(to).sub(side), rgb, alpha);
        }

        void draw() {
            commands.bind(flat);
            commands.bindVertices(0, slice);
            vkCmdDraw(commands.handle(), out.position() / VERTEX_BYTES, 1, 0, 0);
        }
    }

    @Override
    public void close() {
        scope.close();
    }
}
