package dev.kuiper.render.draw.internal.resources;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_UINT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_SAMPLED_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_IMAGE_USAGE_TRANSFER_SRC_BIT;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Puts models on the GPU, each mesh, texture and material once, however many parts and models share it. */
public final class ModelCache implements Resource {

    /** It encloses the unit circle. */
    private static final Mesh TRIANGLE = new MeshBuilder()
            .polygon(List.of(new Vector3f(0, 2, 0), new Vector3f(-1.7321f, -1, 0), new Vector3f(1.7321f, -1, 0)))
            .build();

    private final Scope scope = new Scope();
    private final Map<Model, Impostor> impostors = new HashMap<>();
    private final Device device;
    private final Bindings bindings;
    private final DescriptorPool descriptors;
    private final MeshArena arena;
    private final Map<Model, GpuModel> models = new HashMap<>();
    private final Map<Mesh, GpuMesh> meshes = new HashMap<>();
    private final MaterialSets materials;
    private final List<Consumer<Commands>> uploads = new ArrayList<>();

    /** The atlas of a model's pictures, and the one triangle that they are drawn on. */
    public record Impostor(DescriptorSet atlas, GpuMesh triangle) {
        public int firstIndex() {
            return triangle.firstIndex(0);
        }
    }

    public ModelCache(Device device, Bindings bindings) {
        this.device = device;
        this.bindings = bindings;
        arena = scope.own(new MeshArena(device));

        descriptors = scope.own(new DescriptorPool(device, "materials"));
        materials = scope.own(new MaterialSets(device, bindings, descriptors));
    }

    /** The models' resources. They are filled by the next {@link #upload}. */
    public List<GpuModel> get(List<Model> sources) {
        List<Mesh> fresh = sources.stream()
                .flatMap(model -> model.parts().stream())
                .map(Model.Part::mesh)
                .distinct()
                .filter(mesh -> !meshes.containsKey(mesh))
                .toList();
        // Simplifying is the slow part of loading, and each mesh is a job of its own.
        fresh.parallelStream().forEach(Mesh::levels);
        List<GpuMesh> added = arena.add(fresh);
        for (int i = 0; i < fresh.size(); i++) {
            meshes.put(fresh.get(i), added.get(i));
        }
        return sources.stream()
                .map(model -> models.computeIfAbsent(model, this::create))
                .toList();
    }

    /** A model's impostor, or null if none can stand for it. It too is filled by the next {@link #upload}. */
    public @Nullable Impostor impostor(Model model) {
        return ImpostorAtlas.suits(model) ? impostors.computeIfAbsent(model, this::bake) : null;
    }

    private Impostor bake(Model model) {
        byte[] texels = new byte[ImpostorAtlas.SIDE * ImpostorAtlas.SIDE * Integer.BYTES];
        ByteBuffer.wrap(texels).order(ByteOrder.nativeOrder()).asIntBuffer().put(ImpostorAtlas.bake(model));
        Image.Shape shape = new Image.Shape(ImpostorAtlas.SIDE, ImpostorAtlas.SIDE, VK_FORMAT_R32_UINT);
        Image atlas = scope.own(new Image(
                device,
                "impostor of " + model.name(),
                shape,
                VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT));
        uploads.add(commands -> commands.upload(atlas, texels));
        DescriptorSet set = descriptors.allocate(bindings.image).with(0, atlas, bindings.unfiltered);
        return new Impostor(set, meshes.computeIfAbsent(TRIANGLE, mesh -> arena.add(List.of(mesh))
                .get(0)));
    }

    /** Records the uploads of all that is new. */
    public void upload(Commands commands) {
        arena.upload(commands);
        materials.upload(commands);
        uploads.forEach(upload -> upload.accept(commands));
        uploads.clear();
    }

    private GpuModel create(Model model) {
        List<GpuModel.Part> parts = new ArrayList<>();
        for (Model.Part part : model.parts()) {
            GpuMesh mesh = requireNonNull(meshes.get(part.mesh()));
            parts.add(new GpuModel.Part(
                    parts.size(),
                    part,
                    mesh,
                    materials.of(part.material()),
                    materials.extrasOf(part, mesh.firstVertex, model.name()),
                    MaterialSets.usesSecondUvs(part)));
        }
        return new GpuModel(model, parts);
    }

    @Override
    public void close() {
        scope.close();
    }
}
