import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_buildMeshlets;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_buildMeshletsBound;
import static org.lwjgl.util.meshoptimizer.MeshOptimizer.meshopt_computeMeshletBounds;
import static org.lwjgl.vulkan.EXTMeshShader.vkCmdDrawMeshTasksEXT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.BiConsumer;
import org.joml.Vector3d;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshoptBounds;
import org.lwjgl.util.meshoptimizer.MeshoptMeshlet;
import org.lwjgl.vulkan.VkPhysicalDeviceMeshShaderFeaturesEXT;

/** A knot, cut into meshlets. A task shader drops those that face away, and a mesh shader draws the others. */
public final class Meshlets implements Sample {
    private static final Capability MESH_SHADERS = Capability.NONE
            .withExtension("VK_EXT_mesh_shader")
            .withFeatures(VkPhysicalDeviceMeshShaderFeaturesEXT.class, "taskShader", "meshShader");

    private static final Setting<Boolean> CONES =
            Setting.toggle("cones", "Drop the meshlets that face away", true).keepingPicture();

    // These three are in meshlets.glsl too.
    private static final int MOST_VERTICES = 64;
    private static final int MOST_TRIANGLES = 96;
    private static final int TASK_GROUP = 32;
    private static final int MESHLET_BYTES = 48;

    /** Every device with mesh shaders can start this many groups along one axis, and 64 times as many in all. */
    private static final int MOST_KNOTS = 65_535;

    private static final int RINGS = 480;
    private static final int SIDES = 48;

    private final FreeCamera camera = new FreeCamera(Lens.of(0.1, 2000), new Vector3d(0, 2, 11), 0, -0.18);
    private final Stage stage;
    private final DescriptorSet knot;
    private final Pipeline pipeline;
    private final ByteBuffer push = BufferUtils.createByteBuffer(2 * Integer.BYTES);
    private final int meshletCount;

    Meshlets(Stage stage) {
        this.stage = stage;
        if (stage.count() > MOST_KNOTS) {
            throw Failure.ofInput("one draw takes up to " + MOST_KNOTS + " knots. Lower --count.");
        }
        // A position and a normal for each vertex, and two triangles between it and its next neighbours.
        ByteBuffer vertices = BufferUtils.createByteBuffer(RINGS * SIDES * 32);
        IntBuffer indices = BufferUtils.createIntBuffer(RINGS * SIDES * 6);
        for (int ring = 0; ring < RINGS; ring++) {
            for (int side = 0; side < SIDES; side++) {
                putVertex(vertices, 2 * Math.PI * ring / RINGS, 2 * Math.PI * side / SIDES);
                for (int corner : new int[] {0, 1, 3, 0, 3, 2}) {
                    indices.put((ring + corner / 2) % RINGS * SIDES + (side + corner % 2) % SIDES);
                }
            }
        }
        FloatBuffer positions = vertices.flip().asFloatBuffer();

        // A meshlet is a short list of the mesh's vertices, and triangles whose corners are bytes that index that list.
        int most = (int) meshopt_buildMeshletsBound(indices.flip().remaining(), MOST_VERTICES, MOST_TRIANGLES);
        MeshoptMeshlet.Buffer meshlets = MeshoptMeshlet.create(most);
        ByteBuffer vertexLists = BufferUtils.createByteBuffer(most * MOST_VERTICES * Integer.BYTES);
        ByteBuffer corners = BufferUtils.createByteBuffer(most * MOST_TRIANGLES * 3);
        meshletCount = (int) meshopt_buildMeshlets(
                meshlets,
                vertexLists.asIntBuffer(),
                corners,
                indices,
                positions,
                RINGS * SIDES,
                32,
                MOST_VERTICES,
                MOST_TRIANGLES,
                0.5f);

        ByteBuffer described = BufferUtils.createByteBuffer(meshletCount * MESHLET_BYTES);
        for (MeshoptMeshlet meshlet : meshlets.limit(meshletCount)) {
            MeshoptBounds bounds = meshopt_computeMeshletBounds(
                    vertexLists.asIntBuffer().slice(meshlet.vertex_offset(), meshlet.vertex_count()),
                    corners.slice(meshlet.triangle_offset(), 3 * meshlet.triangle_count()),
                    positions,
                    RINGS * SIDES,
                    32,
                    MeshoptBounds.create());
            described
                    .asFloatBuffer()
                    .put(bounds.center())
                    .put(bounds.radius())
                    .put(bounds.cone_axis())
                    .put(bounds.cone_cutoff());
            described
                    .position(described.position() + 32)
                    .putInt(meshlet.vertex_offset())
                    .putInt(meshlet.vertex_count())
                    .putInt(meshlet.triangle_offset())
                    .putInt(meshlet.triangle_count());
        }

        int storage = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
        DescriptorLayout layout =
                stage.own(new DescriptorLayout(stage.device(), "knot", storage, storage, storage, storage));
        knot = stage.own(new DescriptorPool(stage.device(), "knot"))
                .allocate(layout)
                .with(0, upload("meshlets", described.flip()))
                .with(1, upload("vertices", vertices))
                .with(2, upload("vertex lists", vertexLists))
                .with(3, upload("corners", corners));
        pipeline = stage.own(stage.pipeline("meshlets.task", "meshlets.mesh", "meshlets.frag")
                .sets(layout)
                .build());
    }

    private static void putVertex(ByteBuffer out, double along, double around) {
        Vector3d center = trefoil(along);
        Vector3d ahead = trefoil(along + 1e-3).sub(center).normalize();
        Vector3d normal = new Vector3d(0, 0, 1).cross(ahead).normalize().rotateAxis(around, ahead.x, ahead.y, ahead.z);
        for (Vector3d vector : List.of(center.fma(0.62, normal), normal)) {
            out.putFloat((float) vector.x)
                    .putFloat((float) vector.y)
                    .putFloat((float) vector.z)
                    .putFloat(0);
        }
    }

    private static Vector3d trefoil(double t) {
        return new Vector3d(2 + StrictMath.cos(3 * t), 0, StrictMath.sin(3 * t)).rotateZ(2 * t);
    }

    private Slice upload(String name, ByteBuffer bytes) {
        Buffer buffer = stage.own(new Buffer(
                stage.device(), name, bytes.remaining(), VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.DEVICE));
        stage.device().runNow(commands -> commands.upload(buffer.whole()).put(bytes));
        return buffer.whole();
    }

    @Override
    public void update(Input input, float seconds) {
        camera.beginStep()
                .turn(input.axis(Key.LEFT, Key.RIGHT) * seconds, 0)
                .move(0, 0, input.axis(Key.UP, Key.DOWN), 6 * seconds);
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.sky(new Sky(Color.of(0x10182E), Color.of(0x2C3A58)));
        frame.paint(commands -> {
            commands.bind(pipeline);
            commands.bind(pipeline, 1, knot);
            commands.push(pipeline, push.putInt(0, meshletCount).putInt(4, stage.get(CONES) ? 1 : 0));
            // No vertex or index buffer is bound. The draw starts groups of task shaders, a row of them for each knot.
            vkCmdDrawMeshTasksEXT(commands.handle(), (meshletCount + TASK_GROUP - 1) / TASK_GROUP, stage.count(), 1);
        });
    }

    @Override
    public void annotate(BiConsumer<String, String> line) {
        line.accept("meshlets a knot", Integer.toString(meshletCount));
    }

    public static void main(String[] arguments) {
        SampleEntry entry = new SampleEntry("meshlets", "Task and mesh shaders, with cone culling.", Meshlets::new)
                .withRequired(MESH_SHADERS)
                .withSettings(CONES)
                .withCounts(400, 4)
                .withKeys("Arrows", "fly and turn")
                .withTour("0-239 DOWN");
        Kuiper.launch(entry, arguments);
    }
}
