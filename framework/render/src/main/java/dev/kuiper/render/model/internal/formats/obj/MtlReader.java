package dev.kuiper.render.model.internal.formats.obj;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.formats.shared.MapPlacement;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft.Slot;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelSource;
import dev.kuiper.render.model.internal.source.ModelText;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.joml.Matrix3x2d;

/** Reads an OBJ file's material libraries, with the usual extension for metal and roughness. */
final class MtlReader {
    private static final double GREY = 0.6;
    private static final Pattern BEFORE_NEXT_LIBRARY = Pattern.compile("(?i)(?<=\\.mtl\"?) +");
    private static final Pattern OPTION =
            Pattern.compile("\\G *-(?:([ost]|mm)((?: +[-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?(?= ))+)"
                    + "|(blend[uv]|bm|boost|cc|clamp|colorspace|imfchan|texres|type) +(\\S+))");

    private final ReadContext context;
    private final Set<String> names = new HashSet<>();
    private final Map<String, MaterialDraft> materials = new HashMap<>();
    /** Those that have {@code d}, which counts for more than {@code Tr}, since programs disagree on that one's sense. */
    private final Set<MaterialDraft> dissolved = new HashSet<>();

    private boolean anyMissing;
    private boolean fromBlender;

    MtlReader(ReadContext context) {
        this.context = context;
    }

    /** Reads the libraries that an {@code mtllib} line names. */
    void readAll(String line) {
        BEFORE_NEXT_LIBRARY
                .splitAsStream(line.replaceFirst(" #.*", "").strip())
                .filter(name -> !name.isEmpty() && names.add(name))
                .forEach(this::read);
    }

    MaterialDraft find(String name, MaterialDraft standIn) {
        MaterialDraft found = materials.get(name);
        if (found == null && !materials.isEmpty() && !anyMissing && !name.matches("|None|\\(null\\)|default")) {
            context.warn("the material '" + name + "' is in no library, so a plain colour takes its place.");
        }
        return found == null ? standIn : found;
    }

    private void read(String name) {
        byte[] bytes = context.source.find(name);
        if (bytes == null) {
            // People rename the two files, and the name inside stays as it was.
            String twin = context.source.name().replaceFirst("\\.[^.]*$", ".mtl");
            bytes = context.source.find(twin);
            context.warn("the material library " + name + " " + ModelSource.whyAbsent(name) + ", so "
                    + (bytes == null ? "a plain colour" : twin) + " takes its place.");
        }
        if (bytes == null) {
            anyMissing = true;
            return;
        }
        byte[] text = ModelText.withoutMark(bytes);
        fromBlender = ModelText.startsWith(text, "# Blender");
        TextScanner in = new TextScanner(text, "", line -> context.warn("in " + name + ", " + line));
        MaterialDraft material = new MaterialDraft(context, GREY);
        for (; in.hasMore(); in.skipLine()) {
            String keyword = in.word().toLowerCase(Locale.ROOT);
            try {
                if (keyword.equals("newmtl")) {
                    material = materials.computeIfAbsent(in.restOfLine(), absent -> new MaterialDraft(context, GREY));
                } else if (in.hasMoreOnLine()) {
                    set(material, keyword, in);
                }
            } catch (BadModelException fault) {
                context.warn("a part of " + name + " is left out: " + fault.evidence() + ".");
            }
        }
    }

    private void set(MaterialDraft material, String keyword, TextScanner in) {
        switch (keyword) {
            case "kd" -> material.color = color(in);
            case "ks" -> material.specular = color(in);
            case "ke" -> material.glow = color(in);
            case "ns" -> material.shininess = in.number();
            case "pm" -> material.metallic = in.number();
            case "pr" -> material.roughness = in.number();
            case "d" -> {
                material.opacity = in.number();
                dissolved.add(material);
            }
            case "tr" -> {
                double clear = in.number();
                material.opacity = dissolved.contains(material) || clear >= 1 ? material.opacity : 1 - clear;
            }
            case "ps", "pc", "aniso" -> {
                if (in.number() > 0) {
                    material.omissions.add("sheen, clear coats and anisotropy");
                }
            }
            case "map_kd" -> map(material, Slot.COLOR, in);
            case "map_d" -> map(material, Slot.OPACITY, in);
            case "map_ke", "map_emissive" -> map(material, Slot.GLOW, in);
            case "norm", "map_kn", "map_norm", "map_normal" -> map(material, Slot.NORMAL, in);
            case "bump", "map_bump" -> map(material, Slot.BUMP, in);
            case "map_ao" -> map(material, Slot.OCCLUSION, in);
            case "map_pm" -> map(material, Slot.METAL, in);
            case "map_pr" -> map(material, Slot.ROUGHNESS, in);
            // Blender keeps roughness and metal in these two.
            case "map_ns", "map_refl", "refl" -> {
                if (fromBlender) {
                    map(material, keyword.equals("map_ns") ? Slot.ROUGHNESS : Slot.METAL, in);
                } else {
                    material.omissions.add(keyword.equals("map_ns") ? "shininess maps" : "reflection maps");
                }
            }
            case "map_ka" -> material.omissions.add("ambient maps");
            case "map_ks" -> material.omissions.add("specular maps");
            case "disp", "map_disp" -> material.omissions.add("displacement maps");
            default -> {
                if (keyword.startsWith("map_") || keyword.equals("decal")) {
                    material.omissions.add("'" + keyword + "' maps");
                }
            }
        }
    }

    /** One number stands for a grey. */
    private static Color color(TextScanner in) {
        double red = in.number();
        double green = in.hasMoreOnLine() ? in.number() : red;
        return MaterialDraft.srgb(red, green, in.hasMoreOnLine() ? in.number() : green);
    }

    private void map(MaterialDraft material, Slot slot, TextScanner in) {
        String line = in.restOfLine();
        Map<String, String> options = new HashMap<>();
        int rest = 0;
        for (Matcher option = OPTION.matcher(line); option.find(); rest = option.end()) {
            int name = option.group(1) != null ? 1 : 3;
            options.put(option.group(name), option.group(name + 1).strip());
        }
        String path =
                line.substring(rest).replaceFirst("(\\.\\w{3,4}) +#.*", "$1").strip();
        Matrix3x2d transform = new Matrix3x2d()
                .translate(option(options, "o", 0, 0), option(options, "o", 1, 0))
                .scale(option(options, "s", 0, 1), option(options, "s", 1, 1));
        if (slot == Slot.NORMAL || slot == Slot.BUMP) {
            material.normalScale = option(options, "bm", 0, 1);
        }
        boolean clamped = "on".equalsIgnoreCase(options.get("clamp"));
        material.maps.put(
                slot,
                new MaterialDraft.TextureMap(
                        () -> context.image(path),
                        clamped ? Texture.Sampling.CLAMPED : Texture.Sampling.REPEATED,
                        new MapPlacement("", transform)));
    }

    private double option(Map<String, String> options, String name, int index, double absent) {
        double[] numbers = TextScanner.numbers(options.getOrDefault(name, ""), context::warn);
        return index < numbers.length ? numbers[index] : absent;
    }
}
