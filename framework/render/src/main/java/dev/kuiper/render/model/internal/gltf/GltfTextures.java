package dev.kuiper.render.model.internal.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.assembly.ImageDecoder;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelSource;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** Reads a glTF file's textures, with their samplers. Each image is decoded once. */
final class GltfTextures {
    private static final int NEAREST = 9728;
    private static final int CLAMP_TO_EDGE = 33071;
    private static final int MIRRORED_REPEAT = 33648;

    private final GltfJson json;
    private final BufferViews views;
    private final ModelSource source;
    private final ImageDecoder decoder;
    private final Consumer<String> warnings;

    /** By the file's name, or else by the image's index. */
    private final Map<String, Optional<Texture>> images = new HashMap<>();

    private final Map<Sampled, Texture> sampled = new HashMap<>();

    private record Sampled(Texture image, Texture.Sampling sampling) {}

    /** How a texture is laid on: by one of a mesh's sets of coordinates, transformed. */
    record UvMapping(int set, Matrix3x2fc transform) {
        /** That of a material's reference to a texture. */
        static UvMapping of(JsonNode reference) {
            JsonNode given = GltfJson.extension(reference, "KHR_texture_transform");
            double[] offset = GltfJson.numbers(given.path("offset"), 0, 0);
            double[] scale = GltfJson.numbers(given.path("scale"), 1, 1);
            double cos = StrictMath.cos(given.path("rotation").asDouble());
            double sin = StrictMath.sin(given.path("rotation").asDouble());
            return new UvMapping(
                    given.path("texCoord").asInt(reference.path("texCoord").asInt()),
                    new Matrix3x2f(
                            (float) (scale[0] * cos),
                            (float) (scale[0] * -sin),
                            (float) (scale[1] * sin),
                            (float) (scale[1] * cos),
                            (float) offset[0],
                            (float) offset[1]));
        }
    }

    GltfTextures(GltfJson json, BufferViews views, ModelSource source, Consumer<String> warnings) {
        this.json = json;
        this.views = views;
        this.source = source;
        this.warnings = warnings;
        decoder = new ImageDecoder(warnings);
    }

    /** The texture that a material refers to. It is null if the reference is missing, or after a warning. */
    @Nullable
    Texture read(JsonNode reference) {
        if (!reference.has("index")) {
            return null;
        }
        try {
            JsonNode texture = json.item("textures", reference.path("index"));
            if (!texture.has("source")) {
                String format = Capabilities.IMAGE_FORMATS.stream()
                        .filter(name -> GltfJson.extension(texture, name).isObject())
                        .findFirst()
                        .map(name -> "needs the extension " + name + ", which is not supported")
                        .orElse("has no image");
                warnings.accept("a texture " + format + ", so a plain colour takes its place.");
                return null;
            }
            JsonNode sampler = json.path("samplers").path(texture.path("sampler").asInt(-1));
            Texture.Sampling sampling = new Texture.Sampling(
                    wrap(sampler.path("wrapS")),
                    wrap(sampler.path("wrapT")),
                    sampler.path("magFilter").asInt() != NEAREST);
            return image(texture.path("source"))
                    .map(image -> sampled.computeIfAbsent(new Sampled(image, sampling), key -> image.withSampling(sampling)))
                    .orElse(null);
        } catch (BadModelException e) {
            warnings.accept("the texture number " + reference.path("index").asText() + " is left out: " + e.getMessage());
            return null;
        }
    }

    private Optional<Texture> image(JsonNode index) {
        JsonNode image = json.item("images", index);
        String uri = image.path("uri").asText();
        if (!image.has("bufferView") && !BufferViews.isEmbedded(uri)) {
            return images.computeIfAbsent(uri, absent -> Optional.ofNullable(decoder.find(uri, source)));
        }
        String name = GltfJson.nameOf(image).isEmpty() ? "number " + index.asInt() : GltfJson.nameOf(image);
        return images.computeIfAbsent(
                "data:" + index.asInt(),
                absent -> Optional.ofNullable(decoder.decode(
                        name,
                        image.has("bufferView")
                                ? views.get(image.path("bufferView"))
                                : ByteBuffer.wrap(BufferViews.embedded(uri)))));
    }

    private static Texture.Wrap wrap(JsonNode mode) {
        return switch (mode.asInt()) {
            case CLAMP_TO_EDGE -> Texture.Wrap.CLAMP;
            case MIRRORED_REPEAT -> Texture.Wrap.MIRROR;
            default -> Texture.Wrap.REPEAT;
        };
    }
}
