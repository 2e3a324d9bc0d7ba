package dev.kuiper.render.draw.internal.resources;

import static java.util.Objects.requireNonNullElse;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_SRGB;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R8G8B8A8_UNORM;

import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pbr;
import dev.kuiper.render.model.Texture;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the descriptor sets of parts: their maps, the numbers that push constants have no room for, and their meshes' extras. */
public final class MaterialSets implements Resource {
    /** From this alpha on, a blended pixel is drawn as opaque. Then it hides what is behind it, as much "blended" foliage must. */
    public static final float SOLID = 0.98f;

    private static final int BLOCK_BYTES = 48;
    private static final Pbr NO_PBR = Pbr.of(0, 1);

    private final Scope scope = new Scope();
    private final Device device;
    private final Bindings bindings;
    private final DescriptorPool descriptors;
    private final TextureCache textures;
    private final Map<Material, DescriptorSet> sets = new HashMap<>();
    private final Map<List<Float>, Buffer> blocks = new HashMap<>();
    private final Map<Mesh, DescriptorSet> extras = new HashMap<>();
    private @Nullable DescriptorSet noExtras;
    private final List<Consumer<Commands>> uploads = new ArrayList<>();

    MaterialSets(Device device, Bindings bindings, DescriptorPool descriptors) {
        this.device = device;
        this.bindings = bindings;
        this.descriptors = descriptors;
        textures = scope.own(new TextureCache(device));
    }

    /** Whether a part lays any map on by second coordinates that differ from its first. */
    public static boolean usesSecondUvs(Model.Part part) {
        return part.mesh().secondUvs() != part.mesh().uvs()
                && otherMaps(part.material()).stream().anyMatch(map -> map != null && map.usesSecondUvs());
    }

    /** The maps at bindings 1 to 4. */
    private static List<@Nullable Texture> otherMaps(Material material) {
        Pbr pbr = requireNonNullElse(material.pbr(), NO_PBR);
        return Arrays.asList(
                material.objectNormals() != null ? material.objectNormals() : pbr.normalMap(),
                pbr.metalRoughMap(),
                pbr.occlusionMap(),
                material.glowMap());
    }

    /** The set of a material, for what push constants do not carry. What it holds is filled by the next {@link #upload}. */
    DescriptorSet of(Material own) {
        Material material = new Material(
                Color.WHITE,
                own.texture(),
                own.objectNormals(),
                Color.BLACK,
                0,
                0,
                false,
                own.glowMap(),
                own.opacity(),
                false,
                false,
                own.pbr());
        return sets.computeIfAbsent(material, key -> {
            DescriptorSet set = descriptors.allocate(bindings.material);
            textures.bind(set, 0, material.texture(), VK_FORMAT_R8G8B8A8_SRGB);
            List<@Nullable Texture> maps = otherMaps(material);
            for (int i = 0; i < maps.size(); i++) {
                textures.bind(
                        set,
                        1 + i,
                        maps.get(i),
                        i == maps.size() - 1 ? VK_FORMAT_R8G8B8A8_SRGB : VK_FORMAT_R8G8B8A8_UNORM);
            }
            Buffer block = blocks.computeIfAbsent(
                    numbersOf(material),
                    numbers -> buffer("material", BLOCK_BYTES, out -> numbers.forEach(out::putFloat)));
            return set.with(5, block.whole());
        });
    }

    /** The set of a part's extras. For a part with none, the binding must still hold some buffer. */
    DescriptorSet extrasOf(Model.Part part, int firstVertex, String model) {
        if (part.mesh().deformation() != null || usesSecondUvs(part)) {
            return extras.computeIfAbsent(
                    part.mesh(),
                    mesh -> extrasSet(buffer(
                            "extras of " + model,
                            MeshExtras.bytes(mesh, model, device.adapter()),
                            out -> MeshExtras.write(mesh, firstVertex, out))));
        }
        if (noExtras == null) {
            noExtras = extrasSet(buffer("no extras", BLOCK_BYTES, out -> out.put(new byte[BLOCK_BYTES])));
        }
        return noExtras;
    }

    private DescriptorSet extrasSet(Buffer buffer) {
        return descriptors.allocate(bindings.extras).with(0, buffer.whole());
    }

    /** The {@code Material} block of {@code shaders/material.frag}. */
    private static List<Float> numbersOf(Material material) {
        Pbr pbr = requireNonNullElse(material.pbr(), NO_PBR);
        return Stream.concat(
                        otherMaps(material).stream().map(map -> map != null && map.usesSecondUvs() ? 1f : 0f),
                        Stream.of(
                                pbr.metallic(),
                                pbr.roughness(),
                                pbr.normalScale(),
                                pbr.occlusionStrength(),
                                material.opacity(),
                                beforeOpacity(SOLID, material)))
                .toList();
    }

    /** The alpha of texture and vertices that a material's opacity turns into a given one. */
    public static float beforeOpacity(float alpha, Material material) {
        return alpha / Math.max(material.opacity(), 1e-6f);
    }

    private Buffer buffer(String name, long bytes, Consumer<ByteBuffer> fill) {
        int usage = VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
        Buffer buffer = scope.own(new Buffer(device, name, bytes, usage, Buffer.Memory.DEVICE));
        uploads.add(commands -> fill.accept(commands.upload(buffer.whole())));
        return buffer;
    }

    void upload(Commands commands) {
        textures.upload(commands);
        uploads.forEach(upload -> upload.accept(commands));
        uploads.clear();
    }

    @Override
    public void close() {
        scope.close();
    }
}
