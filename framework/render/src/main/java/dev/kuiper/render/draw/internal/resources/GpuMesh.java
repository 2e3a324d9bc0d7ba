package dev.kuiper.render.draw.internal.resources;

import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_INDEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_VERTEX_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R16G16B16A16_SNORM;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;
import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;

import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Mesh;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** A mesh in device-local memory: the indices of all its levels one after another, and its vertices. */
public final class GpuMesh implements Resource {
    private static final int VERTEX_BYTES = 32;

    private final Buffer buffer;
    private final Slice vertices;
    private final int[] levelStarts;

    GpuMesh(Device device, String name, Mesh mesh) {
        List<Mesh.Level> levels = mesh.levels();
        levelStarts = new int[levels.size() + 1];
        for (int level = 0; level < levels.size(); level++) {
            levelStarts[level + 1] = levelStarts[level] + levels.get(level).indices().length;
        }
        long vertexBytes = (long) mesh.vertices() * VERTEX_BYTES;
        // The indices come first, because lavapipe 22 ignores the index buffer's offset in an indirect draw.
        long indexBytes = (long) levelStarts[levels.size()] * Integer.BYTES;
        long size = indexBytes + vertexBytes;
        buffer = new Buffer(
                device,
                name,
                size,
                VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT,
                Buffer.Memory.DEVICE);
        vertices = buffer.slice(indexBytes, vertexBytes);
    }

    /** Describes the vertices that {@link #upload} writes, as {@code shaders/mesh.vert} reads them. */
    public static PipelineBuilder describeVertices(PipelineBuilder builder) {
        return builder.vertices(VERTEX_BYTES)
                .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
                .attribute(VK_FORMAT_R16G16B16A16_SNORM, 12)
                .attribute(VK_FORMAT_R32G32_SFLOAT, 20)
                .attribute(VK_FORMAT_R8G8B8A8_UNORM, 28);
    }

    /** The same for {@code shaders/shadow.vert}, which reads no normals. */
    public static PipelineBuilder describeShadowVertices(PipelineBuilder builder) {
        return builder.vertices(VERTEX_BYTES)
                .attribute(VK_FORMAT_R32G32B32_SFLOAT, 0)
                .attribute(VK_FORMAT_R32G32_SFLOAT, 20)
                .attribute(VK_FORMAT_R8G8B8A8_UNORM, 28);
    }

    void upload(Commands commands, Mesh mesh) {
        ByteBuffer out = commands.upload(buffer.whole());
        IntBuffer indices = out.asIntBuffer();
        mesh.levels().forEach(level -> indices.put(level.indices()));
        out.position(indices.position() * Integer.BYTES);
        float[] positions = mesh.positions();
        float[] normals = mesh.normals();
        for (int v = 0; v < mesh.vertices(); v++) {
            out.putFloat(positions[3 * v]).putFloat(positions[3 * v + 1]).putFloat(positions[3 * v + 2]);
            out.putInt(Packing.snorms(normals[3 * v], normals[3 * v + 1]))
                    .putInt(Packing.snorms(normals[3 * v + 2], 0));
            out.putFloat(mesh.uvs()[2 * v]).putFloat(mesh.uvs()[2 * v + 1]);
            out.putInt(Packing.rgba(mesh.colors()[v]));
        }
    }

    public void bind(Commands commands) {
        commands.bindVertices(1, vertices);
        vkCmdBindIndexBuffer(commands.handle(), buffer.handle(), 0, VK_INDEX_TYPE_UINT32);
    }

    int firstIndex(int level) {
        return levelStarts[level];
    }

    public int indexCount(int level) {
        return levelStarts[level + 1] - levelStarts[level];
    }

    @Override
    public void close() {
        buffer.close();
    }
}
