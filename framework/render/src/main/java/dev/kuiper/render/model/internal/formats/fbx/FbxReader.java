package dev.kuiper.render.model.internal.formats.fbx;

import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.cameras.CameraBaker;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Reads FBX 7, binary or text: its tree of nodes, and what hangs on them. */
public final class FbxReader {
    private static final int OLDEST = 7100;
    private static final int NEWEST = 7700;

    private final ReadContext context;
    private final FbxMaterials materials;
    private final List<Node> nodes = new ArrayList<>();
    private final Map<FbxObject, Integer> indices = new HashMap<>();
    /** The nodes of coarser levels of detail. */
    private final Set<Integer> alternatives = new HashSet<>();

    private final Map<FbxObject, String> firstUsers = new HashMap<>();
    private final Map<List<Object>, List<Primitive>> shared = new HashMap<>();

    /**
     * A model's place in the tree.
     *
     * @param placement the node that has the first part of its transform, or -1 if {@code index} has both
     * @param shapes the blend shape channels of its meshes
     */
    record Node(FbxTransform transform, int index, int placement, boolean hidden, List<FbxObject> shapes) {}

    private FbxReader(ReadContext context, FbxMaterials materials) {
        this.context = context;
        this.materials = materials;
    }

    public static void read(byte[] bytes, ReadContext context) {
        FbxRecord file = FbxParser.parse(bytes, context::warn);
        FbxRecord header = file.child("FBXHeaderExtension");
        int version = (int) header.child("FBXVersion").number(0, NEWEST);
        if (version < OLDEST) {
            throw new BadModelException("FBX from before 2011 is not read. Export the model in a newer version.");
        }
        if (version > NEWEST) {
            context.warn("it is of FBX version " + version + ", and is read as " + NEWEST + ".");
        }
        List<FbxObject> objects = FbxObject.allOf(file);
        boolean fromBlender = header.child("Creator").text(0).contains("Blender");
        FbxReader reader = new FbxReader(context, new FbxMaterials(context, objects, fromBlender));
        int root = context.node("", -1, toMetresAndYUp(new FbxObject(file.child("GlobalSettings"), Map.of())));
        objects.get(0).children("Model").forEach(model -> reader.visit(model, null, root, false, false));
        reader.nodes.forEach(reader::furnish);
        context.settleHidden();
        for (FbxObject object : objects) {
            if (object.is("AnimationStack")) {
                FbxAnimation.read(object, reader.nodes, context);
            } else if (object.is("Constraint")) {
                context.leaveOut("constraints");
            }
        }
    }

    private static Matrix4d toMetresAndYUp(FbxObject settings) {
        List<String> axes = List.of("CoordAxis", "UpAxis", "FrontAxis");
        Matrix3d turn = new Matrix3d().zero();
        for (int row = 0; row < 3; row++) {
            int column = Math.floorMod((int) settings.number(axes.get(row), row), 3);
            turn.set(column, row, settings.number(axes.get(row) + "Sign", 1) < 0 ? -1 : 1);
        }
        if (turn.determinant() == 0) {
            // The axes contradict one another, as when a file gives only the one that is up.
            turn.rotationX(settings.number("UpAxis", 1) == 2 ? -Math.PI / 2 : 0);
        }
        double centimetres = settings.number("UnitScaleFactor", 1);
        return new Matrix4d(turn).scale(centimetres > 0 ? centimetres / 100 : 0.01);
    }

    /** {@code alternative} says that it is a coarser level of detail, or below one. */
    private void visit(
            FbxObject model, @Nullable FbxTransform parent, int above, boolean underHidden, boolean alternative) {
        FbxTransform transform = new FbxTransform(model, parent);
        boolean twoParts = transform.scaleGivers().stream()
                .anyMatch(giver -> stretches(giver) || FbxAnimation.changesScale(giver));
        int placement = twoParts ? context.node("", above, transform.placement(FbxTransform.Values.REST)) : -1;
        int index = twoParts
                ? context.node(model.name, placement, transform.attitude(FbxTransform.Values.REST))
                : context.node(model.name, above, transform.whole(FbxTransform.Values.REST));
        indices.putIfAbsent(model, index);
        // A group hides whichever levels were not in view when the file was saved, so their own marks mean nothing.
        boolean level = parent != null && isLodGroup(parent.model);
        boolean hidden = (!level && isHidden(model)) || (underHidden && model.number("Visibility Inheritance", 1) != 0);
        if (alternative) {
            context.leaveOut("coarser levels of detail");
            alternatives.add(index);
        }
        List<FbxObject> shapes = model.children("Geometry", "Mesh").stream()
                .flatMap(geometry -> FbxGeometry.channels(geometry).stream())
                .toList();
        nodes.add(new Node(transform, index, placement, hidden, shapes));
        boolean coarser = false;
        for (FbxObject child : model.children("Model")) {
            visit(child, transform, index, hidden, alternative || coarser);
            coarser = coarser || isLodGroup(model);
        }
    }

    private static boolean stretches(FbxObject model) {
        Vector3d scale = model.vector(FbxTransform.SCALING, 1);
        return scale.distance(scale.x, scale.x, scale.x) > 1e-4 * Math.abs(scale.x);
    }

    private static boolean isLodGroup(FbxObject model) {
        return model.kind().equals("LodGroup")
                || !model.children("NodeAttribute", "LodGroup").isEmpty();
    }

    private static boolean isHidden(FbxObject model) {
        return model.number("Visibility", 1) <= 0
                || model.number("Show", 1) == 0
                || model.targets.stream()
                        .map(FbxObject.Link::object)
                        .anyMatch(layer -> layer.kind().equals("DisplayLayer") && layer.number("Show", 1) == 0);
    }

    private void furnish(Node node) {
        FbxObject model = node.transform().model;
        for (FbxObject attribute : model.children("NodeAttribute")) {
            if (attribute.kind().equals("Camera")) {
                camera(node, attribute);
            } else if (attribute.kind().equals("Light")) {
                context.leaveOut("lights");
            }
        }
        for (FbxObject geometry : model.children("Geometry")) {
            if (!geometry.kind().equals("Mesh")) {
                context.leaveOut(geometry.kind().equals("Line") ? "lines" : "curves, NURBS and patches");
            }
        }
        if (alternatives.contains(node.index())
                || model.children("Geometry", "Mesh").isEmpty()) {
            return;
        }
        if (node.hidden()) {
            context.hide(model.name, () -> draw(node));
        } else {
            draw(node);
        }
    }

    /** An FBX camera looks along +X. */
    private void camera(Node node, FbxObject lens) {
        double film = 2 * StrictMath.atan(25.4 * lens.number("FilmWidth", 1) / (2 * lens.number("FocalLength", 1)));
        double across = Math.toRadians(lens.number("FieldOfView", Math.toDegrees(film)));
        double aspect = lens.number("AspectWidth", 1) / lens.number("AspectHeight", 1);
        context.assembler.camera(
                node.transform().model.name,
                CameraBaker.vertical(across, aspect),
                node.index(),
                new Matrix4d().rotationY(-Math.PI / 2));
    }

    private void draw(Node node) {
        FbxObject model = node.transform().model;
        List<FbxObject> used = model.children("Material");
        Matrix4d geometric = node.transform().geometric();
        double[] weights = FbxGeometry.weights(node.shapes(), FbxGeometry::restPercent);
        for (FbxObject geometry : model.children("Geometry", "Mesh")) {
            FbxGeometry reader = new FbxGeometry(geometry, context);
            List<Primitive> primitives = shared.computeIfAbsent(
                    List.of(geometry, used, geometric, node.shapes()),
                    absent -> reader.primitives(
                            geometry.name.isEmpty()
                                    ? firstUsers.computeIfAbsent(geometry, first -> model.name)
                                    : geometry.name,
                            geometric,
                            node.shapes(),
                            slot -> materials.find(used, slot)));
            context.draw(
                    node.index(),
                    primitives,
                    reader.joints(indices),
                    Arrays.stream(weights).mapToObj(weight -> (float) weight).toList());
        }
    }
}
