package dev.kuiper.render.draw.internal.passes;

import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.draw.DepthGrid;
import dev.kuiper.render.draw.SceneImages;
import dev.kuiper.render.draw.internal.culling.Visibility;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.FrameContents;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.SamplePass;
import dev.kuiper.render.draw.internal.view.DebugView;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.draw.internal.view.FrameViews;
import dev.kuiper.render.draw.internal.view.Legend;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.spatial.camera.Lens;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** The views that show what culling does, and their legends. The map and the depth are passes after the scene. */
public final class DebugViews implements Resource {
    /** From the finest level to the coarsest. */
    private static final int[] LEVEL_COLORS = {
        0xD8DCE4, 0x9DB4E8, 0x4F8FF0, 0x38C8D8, 0x1F9E94, 0x45C46A, 0x8FD04A, 0xD2E64A, 0xF5D23A, 0xF5A62E, 0xEE7430,
        0xE5484D, 0xB8305E, 0xF08CB8, 0xD65FD0, 0x8657E0
    };

    /** The ramp of {@code shaders/debug/depth.frag}, from near to far. */
    private static final int[] DEPTH_COLORS = {0xFFF3B0, 0xFB9A45, 0xD0446E, 0x6C2A8C, 0x221A52};

    /** From one colour of the ramp to the next, the distance grows by this factor. */
    private static final double DEPTH_STEP = 5;

    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final SamplePasses passes;
    private final Visibility visibility;
    private final ByteBuffer push = BufferUtils.createByteBuffer(Pipeline.PUSH_BYTES);
    private @Nullable CullingMap map;
    private @Nullable DepthPainter depth;
    private @Nullable Legend legend;

    private record DepthPainter(DescriptorLayout grid, Pipeline pipeline) {}

    public DebugViews(Device device, Bindings bindings, SamplePasses passes, Visibility visibility) {
        this.device = device;
        this.bindings = bindings;
        this.passes = passes;
        this.visibility = visibility;
    }

    /** A material in the colour of a level of detail. */
    static Material ofLevel(int level) {
        return Material.of(colorOf(level)).withSpecular(0);
    }

    static Color colorOf(int level) {
        return Color.of(LEVEL_COLORS[level]);
    }

    /** Adds the pass that a frame's view needs, if it needs one. */
    public void addTo(FrameContents frame, FrameViews views, DrawOptions options) {
        legend = null;
        if (options.view() == DebugView.CULLING) {
            frame.afterScenePasses.add(new SamplePass<>(
                    "view", (commands, scene) -> legend = map().draw(commands, scene, frame, views, visibility)));
        } else if (options.view() == DebugView.DEPTH) {
            frame.afterScenePasses.add(
                    new SamplePass<>("view", (commands, scene) -> legend = drawDepth(commands, scene, views, options)));
        }
    }

    /** What the colours of the frame that has just been recorded mean. The normal view has no legend. */
    public Optional<Legend> legend(FrameContents frame, DrawOptions options) {
        return Optional.ofNullable(options.view() == DebugView.LOD ? levelLegend(frame, options) : legend);
    }

    private static Legend levelLegend(FrameContents frame, DrawOptions options) {
        int levels = 1;
        boolean impostors = false;
        for (InstanceField field : frame.fields) {
            for (int model = 0; model < field.models.count(); model++) {
                levels = Math.max(levels, field.models.get(model).meshLevels());
                impostors |= field.models.get(model).impostor != null;
            }
        }
        for (InstanceField single : frame.singles.fields()) {
            levels = Math.max(levels, single.models.get(0).gpu.levels());
        }
        List<Legend.Entry> entries = IntStream.range(0, options.lod() ? levels : 1)
                .mapToObj(level ->
                        new Legend.Entry(LEVEL_COLORS[level], level == 0 ? "0, full detail" : Integer.toString(level)))
                .collect(Collectors.toCollection(ArrayList::new));
        if (impostors && options.lod()) {
            entries.add(new Legend.Entry(LEVEL_COLORS[FieldModel.IMPOSTOR_LEVEL], "impostor"));
        }
        return new Legend("Level of detail", entries, options.lod() ? "" : "They are turned off (L)");
    }

    private Legend drawDepth(Commands commands, SceneImages scene, FrameViews views, DrawOptions options) {
        if (depth == null) {
            DescriptorLayout layout =
                    scope.own(new DescriptorLayout(device, "depth grid", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER));
            depth = new DepthPainter(
                    layout,
                    scope.own(passes.afterScenePipeline("fullscreen.vert", "debug/depth.frag")
                            .sets(layout)
                            .build()));
        }
        Optional<DepthGrid> used = visibility.depthUsed(commands, options.culling());
        // With no columns the shader reads the scene's depth, but the binding must still hold some buffer.
        DepthGrid grid = used.orElseGet(() -> new DepthGrid(commands.scratch(Float.BYTES), 0, 1, 1));
        Lens lens = (used.isPresent() ? views.culledFrom() : views.camera()).lens();
        double farthest = Math.min(lens.far(), 1e5 * lens.near());
        double nearest = farthest / Math.pow(DEPTH_STEP, DEPTH_COLORS.length - 1);

        commands.begin(scene.target());
        commands.bind(depth.pipeline());
        commands.bind(depth.pipeline(), 2, commands.descriptors(depth.grid()).with(0, grid.depths()));
        Image.Shape picture = scene.color().shape();
        push.clear()
                .putFloat(grid.cellPixels() > 0 ? 1f / grid.cellPixels() : (float) grid.columns() / picture.width())
                .putFloat(grid.cellPixels() > 0 ? 1f / grid.cellPixels() : (float) grid.rows() / picture.height())
                .putInt(grid.columns())
                .putFloat((float) lens.near())
                .putFloat((float) (lens.near() / lens.far()));
        commands.push(
                depth.pipeline(),
                push.putFloat((float) nearest).putFloat((float) DEPTH_STEP).flip());
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
        commands.end();

        List<Legend.Entry> entries = new ArrayList<>();
        for (int stop = 0; stop < DEPTH_COLORS.length; stop++) {
            entries.add(new Legend.Entry(
                    DEPTH_COLORS[stop], Legend.rounded(nearest * Math.pow(DEPTH_STEP, stop)) + " away"));
        }
        entries.add(new Legend.Entry(0, "nothing"));
        return used.isPresent()
                ? new Legend("Depth that occlusion used", entries, grid.columns() + "x" + grid.rows() + " cells")
                : new Legend(
                        "The scene's depth",
                        entries,
                        options.culling().readsDepth() ? "" : options.culling().name() + " hides nothing by depth");
    }

    private CullingMap map() {
        if (map == null) {
            map = scope.own(new CullingMap(device, bindings, passes));
        }
        return map;
    }

    @Override
    public void close() {
        scope.close();
    }
}
