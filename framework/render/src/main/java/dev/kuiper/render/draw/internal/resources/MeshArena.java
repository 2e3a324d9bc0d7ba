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
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Mesh;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;

/** Meshes in device-local memory. Many share one pair of buffers, so that one call can draw them all. */
public final class MeshArena implements Resource {
    private static final int VERTEX_BYTES = 32;
    private static final long SMALLEST_BUFFER = 1 << 18;

    /** A mesh that is larger still gets a block of its own. */
    private static final long LARGEST_BUFFER = 1 << 26;

    private final Scope scope = new Scope();
    private final Device device;
    private final List<Block> blocks = new ArrayList<>();

    /** A vertex buffer and an index buffer, which are filled from the front. */
    public static final class Block {
        private final Buffer vertices;
        private final Buffer indices;
        private final List<Mesh> pending = new ArrayList<>();
        private int vertexCount;
        private int indexCount;

        private Block(Buffer vertices, Buffer indices) {
            this.vertices = vertices;
            this.indices = indices;
        }

        public void bind(Commands commands) {
            commands.bindVertices(1, vertices.whole());
            vkCmdBindIndexBuffer(commands.handle(), indices.handle(), 0, VK_INDEX_TYPE_UINT32);
        }
    }

    MeshArena(Device device) {
        this.device = device;
    }

    /** Describes the vertices as {@code shaders/mesh.vert} reads them. */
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

    /** The same for a shader that reads positions alone. */
    public static PipelineBuilder describePositions(PipelineBuilder builder) {
        return builder.vertices(VERTEX_BYTES).attribute(VK_FORMAT_R32G32B32_SFLOAT, 0);
    }

    /** Finds room for some meshes, in as few blocks as it can. They are filled by the next {@link #upload}. */
    List<GpuMesh> add(List<Mesh> meshes) {
        long vertexBytesLeft = meshes.stream().mapToLong(MeshArena::vertexBytes).sum();
        long indexBytesLeft = meshes.stream().mapToLong(MeshArena::indexBytes).sum();
        List<GpuMesh> added = new ArrayList<>();
        for (Mesh mesh : meshes) {
            Block block = blocks.isEmpty() ? null : blocks.get(blocks.size() - 1);
            if (block == null
                    || (long) block.vertexCount * VERTEX_BYTES + vertexBytes(mesh) > block.vertices.size()
                    || (long) block.indexCount * Integer.BYTES + indexBytes(mesh) > block.indices.size()) {
                block = new Block(
                        buffer("vertices", vertexBytes(mesh), vertexBytesLeft, VK_BUFFER_USAGE_VERTEX_BUFFER_BIT),
                        buffer("indices", indexBytes(mesh), indexBytesLeft, VK_BUFFER_USAGE_INDEX_BUFFER_BIT));
                blocks.add(block);
            }
            added.add(new GpuMesh(block, block.vertexCount, block.indexCount, mesh));
            block.pending.add(mesh);
            block.vertexCount += mesh.vertices();
            block.indexCount += (int) (indexBytes(mesh) / Integer.BYTES);
            vertexBytesLeft -= vertexBytes(mesh);
            indexBytesLeft -= indexBytes(mesh);
        }
        return added;
    }

    private Buffer buffer(String name, long needed, long wanted, int usage) {
        long size = Math.max(needed, Math.min(LARGEST_BUFFER, Math.max(SMALLEST_BUFFER, wanted)));
        return scope.own(new Buffer(device, name, size, usage, Buffer.Memory.DEVICE));
    }

    private static long vertexBytes(Mesh mesh) {
        return (long) mesh.vertices() * VERTEX_BYTES;
    }

    private static long indexBytes(Mesh mesh) {
        return Integer.BYTES
                * mesh.levels().stream()
                        .mapToLong(level -> level.indices().length)
                        .sum();
    }

    /** Records the upload of what has been added: two copies a block, however many meshes. */
    void upload(Commands commands) {
        for (Block block : blocks) {
            if (!block.pending.isEmpty()) {
                long vertexBytes =
                        block.pending.stream().mapToLong(MeshArena::vertexBytes).sum();
                long indexBytes =
                        block.pending.stream().mapToLong(MeshArena::indexBytes).sum();
                ByteBuffer vertices = commands.upload(
                        block.vertices.slice((long) block.vertexCount * VERTEX_BYTES - vertexBytes, vertexBytes));
                IntBuffer indices = commands.upload(
                                block.indices.slice((long) block.indexCount * Integer.BYTES - indexBytes, indexBytes))
                        .asIntBuffer();
                for (Mesh mesh : block.pending) {
                    writeVertices(mesh, vertices);
                    mesh.levels().forEach(level -> indices.put(level.indices()));
                }
                block.pending.clear();
            }
        }
    }

    private static void writeVertices(Mesh mesh, ByteBuffer out) {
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

    @Override
    public void close() {
        scope.close();
    }
}
