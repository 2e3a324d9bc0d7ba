package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.internal.assembly.ModelAssembler;
import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.assembly.SkinJoint;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import dev.kuiper.render.model.internal.source.ParseGuard;
import dev.kuiper.render.model.internal.source.Purpose;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Reads a glTF or GLB file. */
public final class GltfReader {
    private final GltfJson json;
    private final ModelAssembler assembler;
    private final Accessors accessors;
    private final GltfMeshes meshes;
    private final Purpose purpose;
    private final Consumer<String> warnings;
    private final IdentityHashMap<JsonNode, Optional<Primitive>> primitives = new IdentityHashMap<>();

    private GltfReader(
            GltfJson json,
            BufferViews views,
            ModelSource source,
            Purpose purpose,
            Consumer<String> warnings,
            ParseGuard guard) {
        this.json = json;
        this.purpose = purpose;
        this.warnings = warnings;
        assembler = new ModelAssembler(source.name(), purpose, warnings);
        accessors = new Accessors(json, views);
        GltfMaterials materials = new GltfMaterials(json, new GltfTextures(json, views, source, warnings), warnings);
        meshes = new GltfMeshes(json, views, accessors, materials, guard, warnings);
    }

    /**
     * Reads a file of either form, whatever it is called.
     *
     * @param file the bytes of {@code source}'s own file
     * @param guard watches the Draco decoder
     */
    public static ImportedFile read(
            byte[] file, ModelSource source, Purpose purpose, Consumer<String> warnings, ParseGuard guard) {
        Glb glb = Glb.of(file);
        GltfJson json =
                new GltfJson(ModelText.of(glb == null ? ByteBuffer.wrap(ModelText.withoutMark(file)) : glb.json()));
        Capabilities capabilities = new Capabilities(json, glb == null ? 2 : glb.version());
        Set<String> lines = new LinkedHashSet<>();
        capabilities.warn(lines::add);
        try {
            BufferViews views = new BufferViews(json, glb == null ? null : glb.binary(), source);
            ImportedFile imported = new GltfReader(json, views, source, purpose, lines::add, guard).read();
            lines.forEach(warnings);
            return imported;
        } catch (BadModelException refusal) {
            throw capabilities.explain(refusal);
        }
    }

    private ImportedFile read() {
        ModelLimit.NODES.check(json.path("nodes").size(), purpose);
        GltfNodes nodes = new GltfNodes(json, new GltfScene(json, warnings), accessors, assembler, purpose);
        GltfAnimations animations = new GltfAnimations(json, accessors, nodes, warnings);
        List<GltfNodes.MeshUse> shown =
                nodes.uses.stream().filter(use -> !use.hidden()).toList();
        if (shown.isEmpty() && !nodes.uses.isEmpty()) {
            warnings.accept("all its meshes are marked as hidden, and are shown none the less.");
            shown = nodes.uses;
        }
        shown.forEach(use -> addParts(use, animations.skinOf(use.node())));
        for (JsonNode clip : json.path("animations")) {
            assembler.clip(GltfJson.nameOf(clip), animations.channels(clip));
        }
        return assembler.assemble();
    }

    private void addParts(GltfNodes.MeshUse use, List<SkinJoint> skin) {
        List<Float> weights = new ArrayList<>(0);
        for (JsonNode weight : (use.node().has("weights") ? use.node() : use.mesh()).path("weights")) {
            weights.add((float) weight.asDouble(Double.NaN));
        }
        for (JsonNode primitive : use.mesh().path("primitives")) {
            primitives
                    .computeIfAbsent(
                            primitive, key -> Optional.ofNullable(meshes.read(key, GltfJson.nameOf(use.mesh()))))
                    .ifPresent(read -> assembler.part(use.place(), read, skin, weights));
        }
    }
}
