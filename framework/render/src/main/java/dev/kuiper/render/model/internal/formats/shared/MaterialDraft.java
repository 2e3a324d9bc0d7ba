package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Pbr;
import dev.kuiper.render.model.Texture;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A material as the older formats describe it. Colours are sRGB, and a number that is not given is NaN. */
public final class MaterialDraft {
    private static final float HALF = 0.5f;

    /** What a map sets. */
    public enum Slot {
        COLOR,
        OPACITY,
        GLOW,
        NORMAL,
        /** A height map, or a normal map: programs write both as this. */
        BUMP,
        OCCLUSION,
        METAL,
        ROUGHNESS,
        GLOSS
    }

    /** An image, which is read only if a mesh uses the material, and how it is laid on. */
    public record TextureMap(Supplier<@Nullable Texture> image, Texture.Sampling sampling, MapPlacement mapping) {}

    public final Map<Slot, TextureMap> maps = new EnumMap<>(Slot.class);
    /** What it has that cannot be drawn, in the plural. */
    public final Set<String> omissions = new LinkedHashSet<>();

    public Color color;
    public Color specular = Color.BLACK;
    public Color glow = Color.BLACK;
    double glowStrength = 1;
    public double opacity = 1;
    public double shininess = Double.NaN;
    public double metallic = Double.NaN;
    public double roughness = Double.NaN;
    public double normalScale = 1;
    public boolean twoSided;
    public boolean unlit;
    /** Whether it only stands in for a material, so that it must not darken the vertices' own colours. */
    public boolean standIn;

    private final ReadContext context;
    private final Map<Boolean, Look> looks = new HashMap<>();
    private final List<MapPlacement> mappings = new ArrayList<>();

    /** A matte material of a grey from 0 to 1. */
    public MaterialDraft(ReadContext context, double grey) {
        this.context = context;
        color = srgb(grey, grey, grey);
    }

    /** The material of faces that have none. */
    public static MaterialDraft standIn(ReadContext context, double grey) {
        MaterialDraft draft = new MaterialDraft(context, grey);
        draft.standIn = true;
        return draft;
    }

    /** A colour from its first three numbers. */
    public static Color srgb(double... rgb) {
        return new Color(
                Color.toLinear(share(rgb[0], 0)), Color.toLinear(share(rgb[1], 0)), Color.toLinear(share(rgb[2], 0)));
    }

    private static float share(double value, double absent) {
        return (float) Math.max(0, Math.min(1, Double.isNaN(value) ? absent : value));
    }

    /** Adds a map that is a file of its own, laid on plainly. */
    public void map(Slot slot, String path) {
        if (!path.isEmpty()) {
            maps.putIfAbsent(
                    slot, new TextureMap(() -> context.image(path), Texture.Sampling.REPEATED, MapPlacement.PLAIN));
        }
    }

    /** The material on meshes that have vertex colours, or on those that have none. */
    Look look(boolean colored) {
        return looks.computeIfAbsent(standIn && colored, this::finish);
    }

    private Look finish(boolean white) {
        omissions.forEach(context::leaveOut);
        Texture colors = texture(Slot.COLOR);
        Texture mask = alongWith(Slot.OPACITY, colors == null ? Slot.OPACITY : Slot.COLOR);
        Texture base = mask == null ? colors : TexturePacking.masked(colors, mask);
        // Exporters leave the factor beside a map at any value, and mean opaque by 0 more often than unseen.
        float alpha = mask != null ? 1 : share(opacity, 1);
        if (alpha == 0) {
            context.warn("a material that is wholly clear is drawn opaque.");
            alpha = 1;
        }
        boolean blended = alpha < 0.999f || (mask != null && base != null && TexturePacking.isTranslucent(base));
        Texture glowMap = texture(Slot.GLOW);
        Color light = glowMap != null && glow.equals(Color.BLACK) ? Color.WHITE : glow;
        Material material = new Material(
                // A texture replaces the colour, which exporters leave grey or black.
                white || colors != null ? Color.WHITE : color,
                base,
                null,
                // Without the map that masks it, the glow would light up the whole surface.
                glowMap == null && maps.containsKey(Slot.GLOW)
                        ? Color.BLACK
                        : light.times(glowStrength >= 0 && glowStrength < 1e9 ? (float) glowStrength : 1),
                highlight(),
                !blended && base != null && TexturePacking.hasHoles(base) ? HALF : 0,
                twoSided,
                glowMap,
                blended ? alpha : 1,
                blended,
                unlit,
                pbr());
        return new Look(
                material, mappings.isEmpty() ? null : mappings.get(0), mappings.size() < 2 ? null : mappings.get(1));
    }

    private float highlight() {
        return (specular.red() + specular.green() + specular.blue()) / 3;
    }

    private @Nullable Pbr pbr() {
        Texture normals = texture(Slot.NORMAL);
        Texture bumps = texture(Slot.BUMP);
        if (bumps != null && normals == null && TexturePacking.holdsNormals(bumps)) {
            normals = bumps;
        } else if (bumps != null && (normals == null || normals.pixels() != bumps.pixels())) {
            context.leaveOut("height maps (bump maps that hold no normals)");
        }
        Texture occlusion = texture(Slot.OCCLUSION);
        Texture metal = texture(Slot.METAL);
        Slot roughSlot = maps.containsKey(Slot.ROUGHNESS) ? Slot.ROUGHNESS : Slot.GLOSS;
        Texture rough = alongWith(roughSlot, metal == null ? roughSlot : Slot.METAL);
        if (Stream.of(normals, occlusion, metal, rough).allMatch(Objects::isNull)
                && Double.isNaN(metallic)
                && Double.isNaN(roughness)) {
            return null;
        }
        // The roughness whose highlight is as wide as that of Blinn's exponent.
        double alike = highlight() > 0 && shininess >= 0 ? StrictMath.pow(2 / (shininess + 2), 0.25) : 1;
        return new Pbr(
                metal != null ? 1 : share(metallic, 0),
                rough != null ? 1 : share(roughness, alike),
                TexturePacking.metalRough(metal, rough, roughSlot == Slot.GLOSS),
                normals,
                Math.abs(normalScale) < 1e9 ? (float) normalScale : 1,
                occlusion,
                1);
    }

    /** The map of a slot that will share a texture with another's, and so must lie where that does. */
    private @Nullable Texture alongWith(Slot slot, Slot leader) {
        TextureMap own = maps.get(slot);
        TextureMap other = maps.get(leader);
        if (own != null && other != null && !own.mapping().equals(other.mapping())) {
            context.warn("a material's " + wordFor(slot) + " map is laid on as its " + wordFor(leader) + " map is.");
            maps.put(slot, new TextureMap(own.image(), own.sampling(), other.mapping()));
        }
        return texture(slot);
    }

    private static String wordFor(Slot slot) {
        return slot == Slot.COLOR ? "colour" : slot.name().toLowerCase(Locale.ROOT);
    }

    private @Nullable Texture texture(Slot slot) {
        TextureMap map = maps.get(slot);
        Texture image = map == null ? null : map.image().get();
        if (map == null || image == null) {
            return null;
        }
        if (!mappings.contains(map.mapping())) {
            mappings.add(map.mapping());
        }
        int set = mappings.indexOf(map.mapping());
        if (set > 1) {
            context.leaveOut(wordFor(slot) + " maps that need a third set of texture coordinates");
            return null;
        }
        Texture sampled = image.withSampling(map.sampling());
        return set == 0 ? sampled : sampled.onSecondUvs();
    }
}
