package dev.kuiper.render.model.internal.formats.fbx;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.formats.shared.MapPlacement;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft.Slot;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Reads FBX's own materials, and the physical ones that 3ds Max, Maya and Blender keep in their properties. */
final class FbxMaterials {
    private static final double GREY = 0.8;

    private final ReadContext context;
    private final boolean fromBlender;
    private final MaterialDraft standIn;
    private final Map<FbxObject, MaterialDraft> drafts = new HashMap<>();
    /** By file name, since a file embeds an image once, however many of its videos name it. */
    private final Map<String, FbxObject> embedded = new HashMap<>();

    FbxMaterials(ReadContext context, List<FbxObject> objects, boolean fromBlender) {
        this.context = context;
        this.fromBlender = fromBlender;
        standIn = MaterialDraft.standIn(context, GREY);
        objects.stream().filter(FbxMaterials::holdsImage).forEach(video -> embedded.putIfAbsent(key(video), video));
    }

    MaterialDraft find(List<FbxObject> materials, int slot) {
        return slot < 0 || slot >= materials.size() ? standIn : drafts.computeIfAbsent(materials.get(slot), this::read);
    }

    private MaterialDraft read(FbxObject material) {
        MaterialDraft draft = new MaterialDraft(context, 1);
        draft.color = color(material.vector("DiffuseColor", 1).mul(material.number("DiffuseFactor", 1)));
        draft.specular = color(material.vector("SpecularColor", 0));
        draft.glow = color(material.vector("EmissiveColor", 0).mul(material.number("EmissiveFactor", 1)));
        draft.shininess = material.number("ShininessExponent", material.number("Shininess", Double.NaN));
        Vector3d clear = material.vector("TransparentColor", 0).mul(material.number("TransparencyFactor", 0));
        draft.opacity = material.number("Opacity", 1 - (clear.x + clear.y + clear.z) / 3);
        for (String prefix : List.of("3dsMax|main|", "3dsMax|Parameters|", "Maya|")) {
            physical(material, prefix, draft);
        }
        for (FbxObject.Link link : material.sources) {
            if (link.object().is("Texture") || link.object().is("LayeredTexture")) {
                map(material, link, draft);
            }
        }
        return draft;
    }

    private static void physical(FbxObject material, String prefix, MaterialDraft draft) {
        for (String name : List.of("basecolor", "base_color", "baseColor")) {
            draft.color = material.sets(prefix + name) ? color(material.vector(prefix + name, 1)) : draft.color;
        }
        draft.metallic = material.number(prefix + "metalness", material.number(prefix + "metallic", draft.metallic));
        draft.roughness = material.number(prefix + "specularRoughness", draft.roughness);
        if (material.sets(prefix + "roughness") || material.sets(prefix + "glossiness")) {
            double value = material.number(prefix + "roughness", material.number(prefix + "glossiness", 0));
            draft.roughness = isGloss(material) ? 1 - value : value;
        }
    }

    private static boolean isGloss(FbxObject material) {
        return material.number("3dsMax|main|useGlossiness", 0) == 1
                || material.number("3dsMax|Parameters|roughness_inv", 0) == 1;
    }

    private static Color color(Vector3dc rgb) {
        return MaterialDraft.srgb(rgb.x(), rgb.y(), rgb.z());
    }

    private @Nullable Slot slot(FbxObject material, String property) {
        return switch (property) {
            case "DiffuseColor", "base_color_map", "TEX_color_map", "baseColor" -> Slot.COLOR;
            case "TransparentColor", "TransparencyFactor", "opacity_map", "cutout_map", "opacity" -> Slot.OPACITY;
            case "EmissiveColor", "emit_color_map", "TEX_emissive_map", "emissionColor" -> Slot.GLOW;
            case "NormalMap", "norm_map", "TEX_normal_map" -> Slot.NORMAL;
            case "Bump", "bump_map", "normalCamera" -> Slot.BUMP;
            case "ao_map", "TEX_ao_map" -> Slot.OCCLUSION;
            case "metalness_map", "TEX_metallic_map", "metalness" -> Slot.METAL;
            case "roughness_map", "glossiness_map", "TEX_roughness_map", "specularRoughness" ->
                isGloss(material) ? Slot.GLOSS : Slot.ROUGHNESS;
            case "ShininessExponent", "Shininess" -> fromBlender ? Slot.ROUGHNESS : Slot.GLOSS;
            case "ReflectionFactor" -> fromBlender ? Slot.METAL : null;
            default -> null;
        };
    }

    private void map(FbxObject material, FbxObject.Link link, MaterialDraft draft) {
        String property = link.property().substring(link.property().lastIndexOf('|') + 1);
        Slot slot = slot(material, property);
        FbxObject texture = withImage(link.object(), draft);
        if (slot == null || texture == null) {
            draft.omissions.add((slot == null ? "'" : "procedural '") + property + "' maps");
            return;
        }
        if (slot == Slot.NORMAL) {
            draft.normalScale = material.number("BumpFactor", 1);
        }
        Vector3d shift = texture.vector("Translation", Double.NaN);
        Vector3d scale = texture.vector("Scaling", Double.NaN);
        FbxRecord oldShift = texture.record.child("ModelUVTranslation");
        FbxRecord oldScale = texture.record.child("ModelUVScaling");
        boolean shifted = texture.sets("Translation");
        boolean scaled = texture.sets("Scaling");
        Matrix3x2d transform = new Matrix3x2d()
                .translate(shifted ? shift.x : oldShift.number(0, 0), shifted ? shift.y : oldShift.number(1, 0))
                .rotate(Math.toRadians(texture.vector("Rotation", 0).z))
                .scale(scaled ? scale.x : oldScale.number(0, 1), scaled ? scale.y : oldScale.number(1, 1));
        draft.maps.putIfAbsent(
                slot,
                new MaterialDraft.TextureMap(
                        () -> image(texture),
                        new Texture.Sampling(wrap(texture, "WrapModeU"), wrap(texture, "WrapModeV"), true),
                        new MapPlacement(texture.text("UVSet").replaceFirst("^default$", ""), transform)));
    }

    private static Texture.Wrap wrap(FbxObject texture, String property) {
        return texture.number(property, 0) == 1 ? Texture.Wrap.CLAMP : Texture.Wrap.REPEAT;
    }

    /** The texture itself, or the first of its layers or inputs that has an image. */
    private static @Nullable FbxObject withImage(FbxObject texture, MaterialDraft draft) {
        List<FbxObject> found = Stream.concat(
                        Stream.of(texture), texture.sources.stream().map(FbxObject.Link::object))
                .filter(each -> each.is("Texture") && !path(each).isEmpty())
                .toList();
        if (found.size() > 1) {
            draft.omissions.add("texture layers after the first");
        }
        return found.isEmpty() ? null : found.get(0);
    }

    private static String path(FbxObject object) {
        return Stream.of("RelativeFilename", "FileName", "Filename")
                .map(name -> object.record.child(name).text(0))
                .filter(path -> !path.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static String key(FbxObject object) {
        return path(object).replaceFirst("(?s).*[/\\\\]", "").toLowerCase(Locale.ROOT);
    }

    private static boolean holdsImage(FbxObject object) {
        return object.is("Video")
                && object.record.child("Content").values().stream()
                        .anyMatch(
                                value -> value instanceof ByteBuffer bytes ? bytes.hasRemaining() : !value.equals(""));
    }

    private @Nullable Texture image(FbxObject texture) {
        FbxObject video = texture.children("Video").stream()
                .filter(FbxMaterials::holdsImage)
                .findFirst()
                .orElse(embedded.get(key(texture)));
        return video == null
                ? context.image(path(texture))
                : context.image(video, path(texture), () -> content(video.record.child("Content")));
    }

    /** A text file has it in pieces of Base64. */
    private static byte[] content(FbxRecord content) {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        for (Object piece : content.values()) {
            if (piece instanceof ByteBuffer bytes) {
                byte[] copy = new byte[bytes.remaining()];
                bytes.get(0, copy);
                all.writeBytes(copy);
            } else {
                try {
                    all.writeBytes(Base64.getMimeDecoder().decode(piece.toString()));
                } catch (IllegalArgumentException damaged) {
                    // With no bytes, the decoder gives the warning for a damaged image.
                    return new byte[0];
                }
            }
        }
        return all.toByteArray();
    }
}
