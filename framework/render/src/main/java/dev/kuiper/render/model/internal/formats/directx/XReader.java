package dev.kuiper.render.model.internal.formats.directx;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.internal.assembly.Keys;
import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.assembly.SkinJoint;
import dev.kuiper.render.model.internal.formats.shared.Affine;
import dev.kuiper.render.model.internal.formats.shared.ClipBaker;
import dev.kuiper.render.model.internal.formats.shared.Faces;
import dev.kuiper.render.model.internal.formats.shared.IntList;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft.Slot;
import dev.kuiper.render.model.internal.formats.shared.PointWeights;
import dev.kuiper.render.model.internal.formats.shared.PolygonMesh;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Reads DirectX .x. The format is left-handed, so Z is negated in everything. */
public final class XReader {
    private static final Matrix4dc MIRROR = new Matrix4d().scaling(1, 1, -1);
    private static final double USUAL_TICKS_A_SECOND = 4800;
    private static final double GREY = 0.5;

    private static final int NORMAL = 3;
    private static final int TEXCOORD = 5;
    private static final int COLOR = 10;

    private final ReadContext context;
    private final MaterialDraft standIn;
    private final Map<String, XObject> named = new HashMap<>();
    private final Map<String, Frame> frames = new HashMap<>();
    private final List<Placement> placements = new ArrayList<>();
    private final Map<XObject, MaterialDraft> materials = new HashMap<>();

    private record Frame(int node, Matrix4dc transform) {}

    private record Placement(int node, String name, XObject mesh, Matrix4dc offset) {}

    private XReader(ReadContext context) {
        this.context = context;
        standIn = MaterialDraft.standIn(context, GREY);
    }

    public static void read(byte[] bytes, ReadContext context) {
        new XReader(context).assemble(XParser.parse(bytes, context::warn));
    }

    private void assemble(XObject file) {
        index(file);
        int root = context.root();
        file.all("frame").forEach(frame -> frame(frame, root));
        Set<XObject> placed = placements.stream().map(Placement::mesh).collect(Collectors.toSet());
        file.all("mesh").stream()
                .filter(mesh -> !placed.contains(mesh))
                .forEach(mesh -> placements.add(new Placement(root, "", mesh, new Matrix4d())));
        Map<List<Object>, List<Primitive>> shared = new HashMap<>();
        for (Placement place : placements) {
            context.draw(
                    place.node(),
                    shared.computeIfAbsent(List.of(place.mesh(), place.offset()), absent -> primitives(place)),
                    joints(place.mesh()),
                    List.of());
        }
        double ticks = USUAL_TICKS_A_SECOND;
        for (XObject object : file.children) {
            if (object.template.equals("animtickspersecond") && object.numbers.size() > 0) {
                ticks = object.numbers.get(0) > 0 ? object.numbers.get(0) : ticks;
            } else if (object.template.equals("animationset")) {
                double rate = ticks;
                ClipBaker.bake(context, object.name, baker -> object.all("animation")
                        .forEach(animation -> animate(animation, rate, baker)));
            }
        }
    }

    private void index(XObject object) {
        named.putIfAbsent(object.template + " " + object.name, object);
        switch (object.template) {
            case "patchmesh", "patchmesh9" -> context.leaveOut("patch meshes");
            case "effectinstance" -> context.leaveOut("shader effects");
            case "fvfdata" -> context.leaveOut("FVFData vertices");
            default -> object.children.forEach(this::index);
        }
    }

    /** An object's children of a template, whether they are written inside it or named there. */
    private List<XObject> members(XObject parent, String template) {
        return parent.children.stream()
                .map(child -> child.template.equals(XObject.REFERENCE)
                        ? named.getOrDefault(template + " " + child.name, child)
                        : child)
                .filter(child -> child.template.equals(template))
                .toList();
    }

    private void frame(XObject frame, int parent) {
        Matrix4d transform = transformOf(frame);
        int node = context.node(frame.name, parent, transform);
        frames.putIfAbsent(frame.name, new Frame(node, transform));
        List<XObject> meshes = members(frame, "mesh");
        meshes.forEach(mesh -> placements.add(new Placement(node, frame.name, mesh, new Matrix4d())));
        List<XObject> children = frame.all("frame");
        for (XObject child : children) {
            // 3ds Max wraps an object's mesh in an unnamed frame for its pivot. The mesh is still the object's.
            List<XObject> inner = members(child, "mesh");
            if (child.name.isEmpty()
                    && children.size() == 1
                    && meshes.isEmpty()
                    && child.all("frame").isEmpty()
                    && inner.stream().allMatch(mesh -> mesh.all("skinweights").isEmpty())) {
                inner.forEach(mesh -> placements.add(new Placement(node, "", mesh, transformOf(child))));
            } else {
                frame(child, node);
            }
        }
    }

    private static Matrix4d transformOf(XObject frame) {
        return frame.first("frametransformmatrix")
                .map(own -> matrix(own.rewound()))
                .orElseGet(Matrix4d::new);
    }

    private static Matrix4d matrix(XObject object) {
        double[] m = object.next(16);
        return new Matrix4d(MIRROR).mul(Affine.byColumns(m, 0)).mul(MIRROR);
    }

    private List<Primitive> primitives(Placement place) {
        XObject object = place.mesh().rewound();
        double[] positions = object.next(3L * object.count());
        IntList sizes = new IntList();
        int[] points = corners(object, sizes);
        PolygonMesh mesh = new PolygonMesh(positions, points);
        mesh.transform = new Matrix4d(place.offset()).mul(MIRROR);
        object.first("meshnormals").map(XObject::rewound).ifPresent(normals -> {
            double[] values = normals.next(3L * normals.count());
            mesh.normals =
                    values.length == 0 ? null : new PolygonMesh.Layer(values, 3, corners(normals, new IntList()));
        });
        object.first("meshtexturecoords").map(XObject::rewound).ifPresent(uvs -> {
            double[] values = uvs.next(2L * uvs.count());
            Arrays.setAll(values, i -> i % 2 == 0 ? values[i] : 1 - values[i]);
            mesh.uvSets.put("", new PolygonMesh.Layer(values, 2, points));
        });
        object.first("meshvertexcolors")
                .ifPresent(colors -> mesh.colors = new PolygonMesh.Layer(colors(colors, mesh.pointCount()), 4, points));
        object.first("decldata").ifPresent(declared -> declare(declared.rewound(), mesh, points));
        mesh.skin = weights(object, mesh.pointCount());

        XObject list = object.first("meshmateriallist").orElse(new XObject("", ""));
        List<XObject> used = members(list, "material");
        if (used.size()
                < list.all("material").size() + list.all(XObject.REFERENCE).size()) {
            context.warn("a material that a mesh names is missing, so a plain colour takes its place.");
        }
        Faces faces = new Faces(context);
        for (int face = 0, first = 0; face < sizes.size(); first += sizes.get(face++)) {
            // After two counts come the faces' materials, of which the last serves any further faces.
            int at = Math.min(2 + face, list.numbers.size() - 1);
            faces.add(at < 2 ? 0 : (int) list.numbers.get(at), first, sizes.get(face));
        }
        return mesh.primitives(
                place.name(),
                faces,
                slot -> slot < 0 || slot >= used.size()
                        ? standIn
                        : materials.computeIfAbsent(used.get(slot), this::material));
    }

    /** Takes normals and texture coordinates from interleaved vertices, if the mesh has none of its own. */
    private void declare(XObject declared, PolygonMesh mesh, int[] points) {
        double[] elements = declared.next(4L * declared.count());
        double[] words = declared.next(declared.count());
        int stride = words.length / Math.max(1, mesh.pointCount());
        for (int element = 0, offset = 0; element < elements.length; element += 4) {
            // Types 0 to 3 are one to four floats. Of the rest, those with four shorts or halves take two words.
            int type = (int) elements[element];
            int usage = (int) elements[element + 2];
            int width =
                    type >= 0 && type <= 3 ? type + 1 : Set.of(7, 10, 12, 16).contains(type) ? 2 : 1;
            double[] values =
                    new double[type >= 0 && type <= 3 && offset + width <= stride ? width * mesh.pointCount() : 0];
            for (int i = 0; i < values.length; i++) {
                float value = Float.intBitsToFloat((int) (long) words[i / width * stride + offset + i % width]);
                values[i] = usage == TEXCOORD && i % width == 1 ? 1 - value : value;
            }
            if (usage == NORMAL && values.length > 0 && mesh.normals == null) {
                mesh.normals = new PolygonMesh.Layer(values, width, points);
            } else if (usage == TEXCOORD && values.length > 0) {
                mesh.uvSets.putIfAbsent("", new PolygonMesh.Layer(values, width, points));
            } else if (usage == COLOR || (values.length == 0 && (usage == NORMAL || usage == TEXCOORD))) {
                context.leaveOut("colours and packed values in DeclData");
            }
            offset += width;
        }
    }

    /** Reads a list of faces, and returns all their indices. */
    private static int[] corners(XObject object, IntList sizes) {
        IntList corners = new IntList();
        for (int faces = object.count(); faces > 0; faces--) {
            int size = object.count();
            sizes.add(size);
            for (int corner = 0; corner < size; corner++) {
                corners.add((int) object.next());
            }
        }
        return corners.toArray();
    }

    private static double[] colors(XObject object, int points) {
        double[] colors = new double[4 * points];
        Arrays.fill(colors, 1);
        for (int left = object.rewound().count(); left > 0; left--) {
            int point = (int) object.next();
            double[] color = object.next(4);
            if (point >= 0 && point < points) {
                System.arraycopy(color, 0, colors, 4 * point, 4);
            }
        }
        return colors;
    }

    private MaterialDraft material(XObject object) {
        double[] numbers = object.rewound().next(11);
        MaterialDraft material = new MaterialDraft(context, GREY);
        material.color = MaterialDraft.srgb(numbers);
        material.opacity = numbers[3];
        material.shininess = numbers[4];
        material.specular = MaterialDraft.srgb(numbers[5], numbers[6], numbers[7]);
        material.glow = MaterialDraft.srgb(numbers[8], numbers[9], numbers[10]);
        for (XObject child : object.children) {
            Slot slot = child.template.equals("normalmapfilename") ? Slot.NORMAL : Slot.COLOR;
            if (child.template.endsWith("filename") && !child.strings.isEmpty()) {
                if (material.maps.containsKey(slot)) {
                    material.omissions.add("textures after a material's first");
                }
                material.map(slot, child.strings.get(0).replace("\\\\", "\\"));
            }
        }
        return material;
    }

    private @Nullable PointWeights weights(XObject mesh, int points) {
        List<XObject> bones = mesh.all("skinweights");
        PointWeights weights = bones.isEmpty() ? null : new PointWeights(points, context);
        for (int joint = 0; weights != null && joint < bones.size(); joint++) {
            XObject bone = bones.get(joint).rewound();
            for (double point : bone.next(bone.count())) {
                weights.add((int) point, joint, bone.next());
            }
        }
        return weights;
    }

    private List<SkinJoint> joints(XObject mesh) {
        List<SkinJoint> joints = new ArrayList<>();
        for (XObject bone : mesh.all("skinweights")) {
            bone.rewound().next(2L * bone.count());
            Frame frame = frames.get(String.join("", bone.strings));
            joints.add(new SkinJoint(frame == null ? -1 : frame.node(), matrix(bone)));
        }
        return joints;
    }

    private void animate(XObject animation, double ticksASecond, ClipBaker baker) {
        Frame frame = animation
                .first(XObject.REFERENCE)
                .map(target -> frames.get(target.name))
                .orElse(null);
        if (frame == null) {
            context.leaveOut("animations of frames that are not there");
            return;
        }
        Map<Clip.Property, Keys> channels = new EnumMap<>(Clip.Property.class);
        double[] rest = baker.split(frame.transform());
        ClipBaker.keys(frame.node(), new double[1], List.of(rest), channels::put);
        for (XObject keys : animation.all("animationkey")) {
            int type = (int) keys.rewound().next();
            double[] seconds = new double[keys.count()];
            List<double[]> poses = new ArrayList<>();
            for (int key = 0; key < seconds.length; key++) {
                seconds[key] = keys.next() / ticksASecond;
                keys.next();
                poses.add(type >= 3 ? baker.split(matrix(keys)) : partial(type, keys));
            }
            Clip.Property only =
                    type == 0 ? Clip.Property.ROTATION : type == 1 ? Clip.Property.SCALE : Clip.Property.TRANSLATION;
            ClipBaker.keys(frame.node(), seconds, poses, (property, channel) -> {
                if (seconds.length > 0 && (type >= 3 || property == only)) {
                    channels.put(property, channel);
                }
            });
        }
        channels.values().forEach(baker::add);
    }

    /** A pose, as {@link ClipBaker#split} gives it, of which only the part that a type of key sets is right. */
    private static double[] partial(int type, XObject keys) {
        // A quaternion has w first, and turns the other way.
        double w = type == 0 ? keys.next() : 1;
        double[] v = keys.next(3);
        return new double[] {v[0], v[1], -v[2], v[0], v[1], -v[2], w, v[0], v[1], v[2]};
    }
}
