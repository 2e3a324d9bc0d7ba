package dev.kuiper.render.model.internal.formats.collada;

import static dev.kuiper.render.model.internal.formats.collada.ColladaDocument.children;

import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.assembly.SkinJoint;
import dev.kuiper.render.model.internal.cameras.CameraBaker;
import dev.kuiper.render.model.internal.formats.shared.Affine;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.jsoup.nodes.Element;

/** Reads Collada 1.4 and 1.5: the tree of a scene's nodes, and what hangs on them. */
public final class ColladaReader {
    private final ReadContext context;
    private final ColladaDocument document;
    private final ColladaMaterials materials;
    private final ColladaAnimation animation;
    private final List<Use> uses = new ArrayList<>();
    private final Map<Element, Integer> indices = new LinkedHashMap<>();
    private final Map<List<Object>, List<Primitive>> shared = new HashMap<>();

    /** An {@code instance_geometry} or an {@code instance_controller} at a node. */
    private record Use(Element instance, int node, String name, boolean hidden) {}

    private ColladaReader(byte[] file, ReadContext context) {
        this.context = context;
        document = new ColladaDocument(file, context);
        materials = new ColladaMaterials(document, context);
        animation = new ColladaAnimation(document, context);
    }

    public static void read(byte[] file, ReadContext context) {
        new ColladaReader(file, context).assemble();
    }

    private void assemble() {
        Element root = document.root;
        if (!root.attr("version").matches("|1\\.[0-5](\\..*)?")) {
            context.warn("it is of Collada version " + root.attr("version") + ", and is read as 1.5.");
        }
        Element scene = document.find(
                "visual_scene",
                document.child(root, "scene", "instance_visual_scene").attr("url"));
        scene = document.exists(scene) ? scene : document.first(root, "visual_scene");
        if (children(document.child(root, "library_visual_scenes"), "visual_scene")
                        .size()
                > 1) {
            context.leaveOut("other scenes");
        }
        String name = scene.hasAttr("name") ? scene.attr("name").replaceFirst("^(ROOT|RootNode)$", "") : "Scene";
        below(scene, context.node(name, -1, toMetresAndYUp(root)), false);
        for (Use use : uses) {
            if (use.hidden()) {
                context.hide(use.name(), () -> draw(use));
            } else {
                draw(use);
            }
        }
        context.settleHidden();
        animation.readClips();
    }

    private Matrix4d toMetresAndYUp(Element owner) {
        Element asset = document.child(owner, "asset");
        double metres = document.number(document.child(asset, "unit").attr("meter"), 1);
        Matrix4d transform = new Matrix4d().scaling(metres > 0 ? metres : 1);
        return switch (document.child(asset, "up_axis").text()) {
            case "X_UP" -> transform.mul(new Matrix4d(0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1));
            case "Z_UP" -> transform.mul(new Matrix4d(1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, 0, 0, 1));
            default -> transform;
        };
    }

    private void checkUnits(Element element) {
        Element asset = document.child(element, "asset");
        boolean given =
                document.exists(document.child(asset, "unit")) || document.exists(document.child(asset, "up_axis"));
        if (given && !toMetresAndYUp(element).equals(toMetresAndYUp(document.root), 1e-9)) {
            context.warn("some of its parts have units or an up axis of their own, and take the file's instead.");
        }
    }

    private void below(Element element, int index, boolean hidden) {
        children(element, "node").forEach(child -> visit(child, index, hidden));
        for (Element instance : children(element, "instance_node")) {
            String url = instance.attr("url");
            Element target = document.find("node", url);
            if (!document.exists(target)) {
                target = document.root.stream()
                        .filter(each -> each.tagName().equals("node") && url.equals("#" + each.attr("name")))
                        .findFirst()
                        .orElse(document.find("visual_scene", url));
            }
            if (document.exists(target)) {
                visit(target, index, hidden);
            } else {
                absent(url);
            }
        }
    }

    private void absent(String url) {
        context.leaveOut(url.startsWith("#") ? "instances of what it does not hold" : "references to other files");
    }

    private void visit(Element element, int parent, boolean underHidden) {
        String name = element.attr("name");
        int index = context.node(name, parent, animation.rest(element));
        indices.putIfAbsent(element, index);
        animation.addNode(element, index);
        checkUnits(element);
        boolean hidden = underHidden
                || children(element, "extra").stream()
                        .flatMap(Element::stream)
                        .anyMatch(
                                mark -> mark.tagName().matches("visibility|visible") && document.number(mark, 1) == 0);
        for (Element child : element.children()) {
            switch (child.tagName()) {
                case "instance_geometry", "instance_controller" -> uses.add(new Use(child, index, name, hidden));
                case "instance_light" -> context.leaveOut("lights");
                case "instance_camera" ->
                    context.assembler.camera(
                            name, fovY(document.find("camera", child.attr("url"))), index, new Matrix4d());
                default -> {}
            }
        }
        below(element, index, hidden);
    }

    private double fovY(Element camera) {
        double given = Math.toRadians(document.number(document.first(camera, "yfov"), 0));
        return given > 0
                ? given
                : CameraBaker.vertical(
                        Math.toRadians(document.number(document.first(camera, "xfov"), 0)),
                        document.number(document.first(camera, "aspect_ratio"), 16.0 / 9));
    }

    /** An instance leads through a skin, a morph, both or neither to a geometry. */
    private void draw(Use use) {
        String url = use.instance().attr("url");
        boolean controlled = use.instance().tagName().equals("instance_controller")
                || !document.exists(document.find("geometry", url));
        Element skin = document.child(document.find("controller", controlled ? url : ""), "skin");
        url = document.exists(skin) ? skin.attr("source") : url;
        Element morph = document.child(document.find("controller", controlled ? url : ""), "morph");
        Element geometry = document.find("geometry", document.exists(morph) ? morph.attr("source") : url);
        if (!document.exists(geometry)) {
            absent(url);
            return;
        }
        checkUnits(geometry);
        Element binding = document.child(use.instance(), "bind_material", "technique_common");
        List<Primitive> primitives = shared.computeIfAbsent(
                List.of(geometry, skin, morph, ColladaMaterials.signature(binding)),
                unread -> new ColladaGeometry(document, context, geometry)
                        .primitives(skin, morph, symbol -> materials.find(binding, symbol)));
        Element weights = document.input(document.child(morph, "targets"), "MORPH_WEIGHT");
        animation.addMorph(weights, use.node());
        context.draw(
                use.node(),
                primitives,
                joints(skin, use.instance()),
                Arrays.stream(document.floats(weights))
                        .mapToObj(weight -> (float) weight)
                        .toList());
    }

    private List<SkinJoint> joints(Element skin, Element instance) {
        Element joints = document.child(skin, "joints");
        List<String> names = document.names(document.input(joints, "JOINT"));
        if (names.isEmpty()) {
            return List.of();
        }
        double[] inverseBinds = document.floats(document.input(joints, "INV_BIND_MATRIX"));
        double[] shape = document.numbers(document.child(skin, "bind_shape_matrix"));
        Matrix4d bindShape = shape.length < 16 ? new Matrix4d() : Affine.byRows(shape, 0);
        // A joint goes by its sid, which is unique only below the skeleton's roots. Some exporters use its id or name.
        Map<String, Integer> nodes = new HashMap<>();
        children(instance, "skeleton").stream()
                .flatMap(root -> document.find("node", root.text()).stream())
                .filter(indices::containsKey)
                .forEach(node -> nodes.putIfAbsent(node.attr("sid"), indices.getOrDefault(node, -1)));
        for (String key : List.of("sid", "id", "name")) {
            indices.forEach((node, index) -> nodes.putIfAbsent(node.attr(key), index));
        }
        return IntStream.range(0, names.size())
                .mapToObj(i -> 16 * (i + 1) > inverseBinds.length
                        ? new SkinJoint(-1, new Matrix4d())
                        : new SkinJoint(
                                nodes.getOrDefault(names.get(i), -1),
                                Affine.byRows(inverseBinds, 16 * i).mul(bindShape)))
                .toList();
    }
}
