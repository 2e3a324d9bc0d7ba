package dev.kuiper.render.model.internal.gltf;

import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Compares the version and the extensions that a file uses with those that are read. */
final class Capabilities {
    /** Each offers a texture another image. Where the texture has no plain one too, its own warning names the extension. */
    static final List<String> IMAGE_FORMATS =
            List.of("KHR_texture_basisu", "EXT_texture_webp", "EXT_texture_avif", "EXT_texture_astc", "MSFT_texture_dds");

    /** Those that are read, that offer an alternative to what is, or that hold only metadata. */
    private static final Set<String> HONOURED = Set.of(
            "EXT_mesh_gpu_instancing",
            "EXT_meshopt_compression",
            "KHR_draco_mesh_compression",
            "KHR_materials_emissive_strength",
            "KHR_materials_pbrSpecularGlossiness",
            "KHR_materials_unlit",
            "KHR_materials_variants",
            "KHR_mesh_quantization",
            "KHR_meshopt_compression",
            "KHR_node_visibility",
            "KHR_texture_transform",
            "KHR_xmp",
            "KHR_xmp_json_ld",
            "MSFT_lod");

    private final Set<String> required = new TreeSet<>();
    private final Set<String> optional = new TreeSet<>();
    private final String version;

    /** Refuses what is not glTF 2. */
    Capabilities(GltfJson json, int containerVersion) {
        if (!json.path("asset").isObject()) {
            throw new BadModelException("the file is not glTF: it has no 'asset'.");
        }
        String stated = json.path("asset").path("version").asText();
        if (!stated.startsWith("2")) {
            throw otherVersion(stated.isEmpty() ? "of no stated version" : stated);
        }
        version = Stream.of(json.path("asset").path("minVersion").asText(), stated, String.valueOf(containerVersion))
                .filter(given -> given.matches("[2-9].*") && !given.matches("2(\\.0)*"))
                .findFirst()
                .orElse("");
        json.path("extensionsRequired").forEach(name -> required.add(name.asText()));
        json.path("extensionsUsed").forEach(name -> optional.add(name.asText()));
        optional.addAll(json.extensions);
        optional.removeAll(required);
        for (Set<String> names : List.of(required, optional)) {
            names.removeIf(name -> HONOURED.contains(name) || IMAGE_FORMATS.contains(name));
        }
    }

    static BadModelException otherVersion(String version) {
        return new BadModelException(
                "the file is glTF " + version + ", and only glTF 2 is read. Export the model as that.");
    }

    /** Names each thing that the file has been read without. */
    void warn(Consumer<String> warnings) {
        if (!version.isEmpty()) {
            warnings.accept("it is glTF " + version + ", and is read as 2.0. Whatever is newer is left out.");
        }
        required.forEach(name -> warnings.accept(
                "it requires " + describe(name) + ", which is not supported, so it may look wrong."));
        optional.forEach(name -> warnings.accept(describe(name) + " is not supported, and is left out."));
    }

    private static String describe(String extension) {
        return "the extension " + extension + (extension.contains("_lights") ? " (its lights)" : "");
    }

    /** A file that needs what is not read only seems to be damaged or empty, so that need is the cause to give. */
    BadModelException explain(BadModelException refusal) {
        if (refusal.fitsLevel() || (required.isEmpty() && version.isEmpty())) {
            return refusal;
        }
        String need = required.isEmpty() ? "glTF " + version : "the extension " + String.join(" and ", required);
        return new BadModelException("it requires " + need + ", which is not supported. Without that, " + refusal.getMessage());
    }
}
