package dev.kuiper.render.model.internal.formats.collada;

import static dev.kuiper.render.model.internal.formats.collada.ColladaDocument.children;
import static java.util.Objects.requireNonNull;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Texture;
import dev.kuiper.render.model.internal.formats.shared.MapPlacement;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft.Slot;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix3x2d;
import org.jsoup.nodes.Attributes;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** Reads the effects of Collada's common profile, with the usual extras. */
final class ColladaMaterials {
    private static final double GREY = 0.6;
    private static final double HIGHLIGHT = 0.4;

    private final ColladaDocument document;
    private final ReadContext context;
    private final MaterialDraft standIn;
    /** Whether the exporter took transparency at its word, as many did, and wrote 0 for what is opaque. */
    private final boolean inverted;

    private final Map<List<Object>, MaterialDraft> drafts = new HashMap<>();

    ColladaMaterials(ColladaDocument document, ReadContext context) {
        this.document = document;
        this.context = context;
        standIn = MaterialDraft.standIn(context, GREY);
        inverted = document.first(document.root, "authoring_tool").text().startsWith("FBX COLLADA")
                || document.root.getElementsByTag("transparency").stream()
                        .anyMatch(each -> document.number(document.child(each, "float"), 1) == 0);
    }

    /** What tells one instance's materials from another's. */
    static List<Attributes> signature(Element binding) {
        return binding.stream().map(Element::attributes).toList();
    }

    /** The material that an instance binds to a mesh's symbol. Exporters get symbols wrong, so its first serves any other. */
    MaterialDraft find(Element binding, String symbol) {
        Element instance = children(binding, "instance_material").stream()
                .filter(each -> each.attr("symbol").equals(symbol))
                .findFirst()
                .orElse(document.child(binding, "instance_material"));
        Element material = document.find("material", document.exists(instance) ? instance.attr("target") : symbol);
        Element effect = document.find(
                "effect", document.child(material, "instance_effect").attr("url"));
        if (!document.exists(effect)) {
            if (document.exists(instance)) {
                context.warn("a material that a mesh names is missing, so a plain colour takes its place.");
            }
            return standIn;
        }
        Map<String, String> sets = new HashMap<>();
        children(instance, "bind_vertex_input")
                .forEach(input -> sets.put(input.attr("semantic"), input.attr("input_set")));
        return drafts.computeIfAbsent(List.of(effect, sets), unread -> read(effect, sets));
    }

    private MaterialDraft read(Element effect, Map<String, String> sets) {
        Element profile = document.child(effect, "profile_COMMON");
        MaterialDraft draft = new MaterialDraft(context, GREY);
        if (effect.children().stream().anyMatch(each -> each.tagName().matches("profile_(?!COMMON).*"))) {
            draft.omissions.add("shader effects");
        }
        draft.unlit = document.exists(document.first(profile, "constant"))
                && !document.exists(document.first(profile, "diffuse"))
                && document.exists(document.first(profile, "emission"));
        draft.color = MaterialDraft.srgb(value(profile, draft.unlit ? "emission" : "diffuse", GREY));
        draft.glow = draft.unlit ? Color.BLACK : MaterialDraft.srgb(value(profile, "emission", 0));
        draft.specular = MaterialDraft.srgb(value(profile, "specular", HIGHLIGHT));
        draft.shininess = value(profile, "shininess", Double.NaN)[0];
        draft.opacity = opacity(profile);
        draft.twoSided = document.number(document.first(effect, "double_sided"), 0) != 0;
        for (Element texture : effect.getElementsByTag("texture")) {
            String role = requireNonNull(texture.parent()).tagName();
            Slot slot =
                    switch (role) {
                        case "diffuse" -> Slot.COLOR;
                        case "emission" -> draft.unlit ? Slot.COLOR : Slot.GLOW;
                        case "transparent" -> Slot.OPACITY;
                        case "bump" -> Slot.BUMP;
                        default -> null;
                    };
            boolean negative = slot == Slot.OPACITY
                    && document.first(profile, role).attr("opaque").endsWith("_ZERO");
            if (slot == null || negative) {
                draft.omissions.add((negative ? "inverted " : "") + role + " maps");
            } else if (draft.maps.putIfAbsent(slot, map(effect, texture, sets)) != null) {
                draft.omissions.add("texture layers after the first");
            }
        }
        draft.color = draft.maps.containsKey(Slot.COLOR) ? Color.WHITE : draft.color;
        return draft;
    }

    /** A colour or a number, as four numbers. It may be given by way of a parameter. */
    private double[] value(Element profile, String role, double absent) {
        Element holder = document.first(profile, role);
        Element reference = document.child(holder, "param");
        holder = document.exists(reference)
                ? parameter(requireNonNull(profile.parent()), reference.attr("ref"))
                : holder;
        double[] numbers = holder.children().stream()
                .filter(child -> child.tagName().matches("color|float[34]?"))
                .map(document::numbers)
                .findFirst()
                .orElse(new double[0]);
        double[] value = {absent, absent, absent, 1};
        System.arraycopy(numbers, 0, value, 0, Math.min(4, numbers.length));
        return value;
    }

    private double opacity(Element profile) {
        Element transparent = document.first(profile, "transparent");
        double[] color = value(profile, "transparent", 1);
        double factor = value(profile, "transparency", 1)[0];
        double brightness = 0.212671 * color[0] + 0.715160 * color[1] + 0.072169 * color[2];
        return switch (transparent.attr("opaque")) {
            case "RGB_ZERO" -> 1 - brightness * factor;
            case "RGB_ONE" -> brightness * factor;
            case "A_ZERO" -> 1 - color[3] * factor;
            case "A_ONE" -> factor == 0 ? 1 : color[3] * factor;
            default ->
                inverted && document.exists(document.first(profile, "transparency"))
                        ? 1 - brightness * factor
                        : color[3] * factor;
        };
    }

    private Element parameter(Element effect, String sid) {
        return effect.getElementsByTag("newparam").stream()
                .filter(parameter -> parameter.attr("sid").equals(sid))
                .findFirst()
                .orElse(document.absent);
    }

    /** A texture names a sampler, which names a surface, which names an image. Each step may be skipped. */
    private MaterialDraft.TextureMap map(Element effect, Element texture, Map<String, String> sets) {
        String name = texture.attr("texture");
        Element sampler = parameter(effect, name);
        Element surface = parameter(effect, document.first(sampler, "source").text());
        Element image = Stream.of(
                        document.first(surface, "init_from").text(),
                        document.first(sampler, "init_from").text(),
                        document.first(sampler, "instance_image").attr("url"),
                        document.first(sampler, "source").text(),
                        name)
                .map(id -> document.find("image", id))
                .filter(document::exists)
                .findFirst()
                .orElse(document.find("image", name));
        Matrix3x2d transform = new Matrix3x2d()
                .translate(extra(texture, "offsetU", 0), extra(texture, "offsetV", 0))
                .scale(extra(texture, "repeatU", 1), extra(texture, "repeatV", 1));
        if (extra(texture, "rotateUV", 0) != 0) {
            context.leaveOut("rotations of textures");
        }
        String channel = texture.attr("texcoord");
        return new MaterialDraft.TextureMap(
                () -> image(image, name),
                new Texture.Sampling(
                        wrap(document.first(sampler, "wrap_s"), texture, "U"),
                        wrap(document.first(sampler, "wrap_t"), texture, "V"),
                        !document.first(sampler, "magfilter").text().equals("NEAREST")),
                new MapPlacement(sets.getOrDefault(channel, ""), transform));
    }

    private double extra(Element texture, String tag, double absent) {
        return document.number(document.first(texture, tag), absent);
    }

    private Texture.Wrap wrap(Element mode, Element texture, String axis) {
        if (mode.text().matches("CLAMP|BORDER") || extra(texture, "wrap" + axis, 1) == 0) {
            return Texture.Wrap.CLAMP;
        }
        boolean mirrored = mode.text().equals("MIRROR") || extra(texture, "mirror" + axis, 0) != 0;
        return mirrored ? Texture.Wrap.MIRROR : Texture.Wrap.REPEAT;
    }

    private @Nullable Texture image(Element image, String name) {
        String hex = document.first(image, "hex").text()
                + document.child(image, "data").text();
        if (hex.isEmpty()) {
            String path = document.child(image, "init_from").wholeText().strip();
            return context.image(path.isEmpty() ? name : path);
        }
        return context.image(image, image.attr("id"), () -> {
            String digits = hex.replace(" ", "");
            boolean sound = digits.length() % 2 == 0 && digits.chars().allMatch(HexFormat::isHexDigit);
            return HexFormat.of().parseHex(sound ? digits : "");
        });
    }
}
