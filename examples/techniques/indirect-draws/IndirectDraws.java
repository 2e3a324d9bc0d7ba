import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDrawIndexedIndirect;
import static org.lwjgl.vulkan.VK10.vkCmdUpdateBuffer;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.lwjgl.BufferUtils;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.VkDrawIndexedIndirectCommand;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;

/** A compute pass decides how many of each shape to draw, and the CPU never learns the answer. */
public final class IndirectDraws implements Sample {
    /** Each shape's instances start at their own place in the list of ids. */
    private static final Capability FIRST_INSTANCE =
            Capability.NONE.withFeatures(VkPhysicalDeviceFeatures.class, "drawIndirectFirstInstance");

    private static final Capability MULTI_DRAW =
            Capability.NONE.withFeatures(VkPhysicalDeviceFeatures.class, "multiDrawIndirect");

    private static final Setting<Boolean> FRUSTUM =
            Setting.toggle("frustum", "Drop what is outside the frustum", true).keepingPicture();

    private static final List<Mesh> SHAPES = List.of(
            new MeshBuilder().lathe(6, 0, -4, 0.45f, -4, 0.45f, 0, 0, 0).build(),
            new MeshBuilder().box(-0.36f, -4, -0.36f, 0.36f, 0, 0.36f).build(),
            new MeshBuilder()
                    .lathe(12, 0, -4, 0.4f, -4, 0.4f, -0.3f, 0.28f, -0.08f, 0, 0)
                    .build());

    private static final int DRAW_BYTES = VkDrawIndexedIndirectCommand.SIZEOF;
    private static final int VERTEX_BYTES = 6 * Float.BYTES;
    private static final Color HAZE = Color.of(0xF2DCC4);

    private final FreeCamera camera = new FreeCamera(Lens.of(0.1, 300), new Vector3d(0, 7, 0), 0.5, -0.34);
    private final Stage stage;
    private final int count;
    private final boolean multiDraw;
    private final Buffer vertices;
    private final Buffer indices;
    private final Buffer draws;
    private final DescriptorSet lists;
    private final Pipeline cull;
    private final Pipeline paint;

    /** The draws as every frame starts them: each knows its mesh and its list, and has no instances yet. */
    private final VkDrawIndexedIndirectCommand.Buffer emptyDraws = VkDrawIndexedIndirectCommand.create(SHAPES.size());

    private final ByteBuffer push = BufferUtils.createByteBuffer(2 * Integer.BYTES);

    IndirectDraws(Stage stage) {
        this.stage = stage;
        count = stage.count();
        Device device = stage.device();
        multiDraw = device.has(MULTI_DRAW);

        vertices = buffer(
                "vertices",
                (long) SHAPES.stream().mapToInt(Mesh::vertices).sum() * VERTEX_BYTES,
                VK_BUFFER_USAGE_VERTEX_BUFFER_BIT);
        indices = buffer(
                "indices", 12L * SHAPES.stream().mapToInt(Mesh::triangles).sum(), VK_BUFFER_USAGE_INDEX_BUFFER_BIT);
        draws = buffer("draws", (long) SHAPES.size() * DRAW_BYTES, VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT);
        Buffer ids = buffer("ids", 4L * SHAPES.size() * Math.max(1, count), 0);
        device.runNow(this::uploadShapes);

        int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        DescriptorLayout layout = stage.own(new DescriptorLayout(device, "lists", storage, storage));
        lists = stage.own(new DescriptorPool(device, "lists"))
                .allocate(layout)
                .with(0, draws.whole())
                .with(1, ids.whole());
        cull = stage.own(stage.pipeline("columns.comp").sets(layout).build());
        paint = stage.own(stage.pipeline("columns.vert", "columns.frag")
                .sets(layout)
                .vertices(VERTEX_BYTES)
                .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
                .attribute(VK_FORMAT_R32G32B32_SFLOAT, 12)
                .build());
    }

    private Buffer buffer(String name, long bytes, int usage) {
        return stage.own(new Buffer(
                stage.device(), name, bytes, usage | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
    }

    /** All shapes share two buffers, so that nothing is bound between their draws. */
    private void uploadShapes(Commands commands) {
        FloatBuffer vertexData = commands.upload(vertices.whole()).asFloatBuffer();
        IntBuffer indexData = commands.upload(indices.whole()).asIntBuffer();
        for (int shape = 0; shape < SHAPES.size(); shape++) {
            Mesh mesh = SHAPES.get(shape);
            emptyDraws
                    .get(shape)
                    .indexCount(mesh.indices().length)
                    .firstIndex(indexData.position())
                    .vertexOffset(vertexData.position() / 6)
                    .firstInstance(shape * count);
            indexData.put(mesh.indices());
            for (int vertex = 0; vertex < mesh.vertices(); vertex++) {
                vertexData.put(mesh.positions(), 3 * vertex, 3).put(mesh.normals(), 3 * vertex, 3);
            }
        }
    }

    @Override
    public void update(Input input, float seconds) {
        camera.beginStep().turn(input.axis(Key.LEFT, Key.RIGHT) * seconds, input.axis(Key.UP, Key.DOWN) * seconds);
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.sky(new Sky(Color.of(0x6C9BD8), HAZE));
        frame.fog(new Fog(HAZE, (float) Math.sqrt(count) / 4, 1 + (float) Math.sqrt(count) / 2));
        push.putInt(0, count).putInt(4, stage.get(FRUSTUM) ? 1 : 0);
        frame.compute("fill draws", this::fillDraws);
        frame.paint(this::drawAll);
    }

    private void fillDraws(Commands commands) {
        // The last frame's draws must have read the buffer before it is reset, and its shader must have written it.
        commands.barrier(Use.READ, Use.TRANSFER_WRITE);
        commands.barrier(Use.COMPUTE, Use.TRANSFER_WRITE);
        vkCmdUpdateBuffer(commands.handle(), draws.handle(), 0, MemoryUtil.memByteBuffer(emptyDraws));
        commands.barrier(Use.TRANSFER_WRITE, Use.COMPUTE);
        commands.barrier(Use.TRANSFER_WRITE, Use.READ);

        commands.bind(cull);
        commands.bind(cull, 1, lists);
        commands.push(cull, push);
        vkCmdDispatch(commands.handle(), (count + 63) / 64, 1, 1);
    }

    private void drawAll(Commands commands) {
        commands.bind(paint);
        commands.bind(paint, 1, lists);
        commands.push(paint, push);
        commands.bindVertices(0, vertices.whole());
        vkCmdBindIndexBuffer(commands.handle(), indices.handle(), 0, VK_INDEX_TYPE_UINT32);
        int perCall = multiDraw ? SHAPES.size() : 1;
        for (long first = 0; first < SHAPES.size(); first += perCall) {
            vkCmdDrawIndexedIndirect(commands.handle(), draws.handle(), first * DRAW_BYTES, perCall, DRAW_BYTES);
        }
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        line.accept("multiDrawIndirect", multiDraw ? "on" : "missing");
    }

    public static void main(String[] arguments) {
        SampleEntry entry = new SampleEntry("indirect-draws", "Draws that the GPU fills in.", IndirectDraws::new)
                .withRequired(FIRST_INSTANCE)
                .withOptional(MULTI_DRAW)
                .withSettings(FRUSTUM)
                .withCounts(250_000, 10_000)
                .withKeys("Arrows", "look around")
                .withTour("0-359 LEFT");
        Kuiper.launch(entry, arguments);
    }
}
