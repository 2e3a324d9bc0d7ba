package dev.kuiper.render.model.internal.formats.obj;

import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.Faces;
import dev.kuiper.render.model.internal.formats.shared.IntList;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.PolygonMesh;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.joml.Matrix4d;
import org.jspecify.annotations.Nullable;

/** Reads Wavefront OBJ. */
public final class ObjReader {
    private static final double GREY = 0.6;
    private static final Pattern NUMERIC = Pattern.compile("(?i)\\d|nan|inf");

    private final ReadContext context;
    private final TextScanner in;
    private final MtlReader libraries;

    private final DoubleList positions = new DoubleList();
    private final DoubleList colors = new DoubleList();
    private final DoubleList uvs = new DoubleList();
    private final DoubleList normals = new DoubleList();
    private final IntList pointOfCorner = new IntList();
    private final IntList uvOfCorner = new IntList();
    private final IntList normalOfCorner = new IntList();
    private final double[] numbers = new double[6];

    private final List<Group> groups = new ArrayList<>();
    private final Map<String, Integer> materials = new LinkedHashMap<>(Map.of("", 0));
    private int material;
    private String object = "";
    private String group = "";
    private boolean sawUnknown;

    private record Group(String name, Faces faces) {}

    private ObjReader(byte[] file, ReadContext context) {
        this.context = context;
        in = new TextScanner(ModelText.withoutMark(file), "", context::warn);
        libraries = new MtlReader(context);
    }

    public static void read(byte[] file, ReadContext context) {
        ObjReader reader = new ObjReader(file, context);
        while (reader.in.hasMore()) {
            reader.statement();
            reader.in.skipLine();
        }
        reader.assemble();
    }

    private void statement() {
        if (in.take('#')) {
            if (in.takeWord("mrgb")) {
                context.leaveOut("ZBrush vertex colours");
            }
        } else if (in.takeWord("v")) {
            vertex();
        } else if (in.takeWord("f")) {
            face();
        } else if (in.takeWord("vt")) {
            append(uvs, 2, 1);
        } else if (in.takeWord("vn")) {
            append(normals, 3, 3);
        } else {
            other(in.word(), in.restOfLine());
        }
    }

    private void other(String keyword, String rest) {
        switch (keyword.toLowerCase(Locale.ROOT)) {
            case "o" -> {
                if (!rest.isEmpty()) {
                    object = rest;
                    begin(rest);
                }
            }
            case "g" -> group(rest);
            case "usemtl" -> material = materials.computeIfAbsent(rest, absent -> materials.size());
            case "mtllib" -> libraries.readAll(rest);
            case "p" -> context.leaveOut("points");
            case "l" -> context.leaveOut("lines");
            case "curv", "curv2", "surf" -> context.leaveOut("free-form curves and surfaces");
            case "call", "csh", "usemap", "shadow_obj", "trace_obj" -> context.leaveOut("'" + keyword + "' statements");
            case "s", "mg", "lod", "bevel", "c_interp", "d_interp", "maplib" -> {
                // These are hints for other renderers.
            }
            case "vp",
                    "cstype",
                    "deg",
                    "bmat",
                    "step",
                    "parm",
                    "trim",
                    "hole",
                    "scrv",
                    "sp",
                    "end",
                    "con",
                    "ctech",
                    "stech" -> {
                // These belong to a curve or a surface, which has its warning.
            }
            default -> {
                if (!sawUnknown) {
                    context.leaveOut("unknown statements, such as '" + TextScanner.shortened(keyword) + "',");
                }
                sawUnknown = true;
            }
        }
    }

    /** A first group with its object's name would take the faces, and leave a node of that name empty. */
    private void group(String name) {
        if (!name.equals(object) || name.isEmpty()) {
            object = "";
            if (!name.equals(group)) {
                group = name;
                begin(name);
            }
        }
    }

    private void begin(String name) {
        ModelLimit.OBJECTS.check(groups.size());
        groups.add(new Group(name, new Faces(context)));
    }

    /** Reads a line's numbers, with zeros for the rest, and returns how many it has. */
    private int numbers(int needed) {
        Arrays.fill(numbers, 0);
        int count = 0;
        while (count < numbers.length && in.hasMoreOnLine() && (count < needed || in.atNumber())) {
            numbers[count++] = in.number();
        }
        if (count < needed) {
            refuseIfLast();
            context.warn("some vertices have too few coordinates, and the rest count as 0.");
        }
        return count;
    }

    /** The format has no end mark, so a cut shows only in an unfinished line. */
    private void refuseIfLast() {
        if (in.peek() < 0) {
            throw BadModelException.truncated("its last line is unfinished");
        }
    }

    private void append(DoubleList list, int width, int needed) {
        numbers(needed);
        for (int i = 0; i < width; i++) {
            list.add(numbers[i]);
        }
    }

    private void vertex() {
        if (!in.hasMoreOnLine() || !in.atNumber()) {
            int start = in.position();
            if (!NUMERIC.matcher(in.restOfLine()).find()) {
                refuseIfLast();
                context.leaveOut("'v' lines that have no numbers");
                return;
            }
            in.moveTo(start);
        }
        int count = numbers(3);
        double weight = count == 4 && numbers[3] != 0 ? numbers[3] : 1;
        while (count == 6 && colors.size() < positions.size()) {
            colors.add(1);
        }
        for (int axis = 0; axis < 3; axis++) {
            positions.add(numbers[axis] / weight);
            if (count == 6) {
                colors.add(numbers[3 + axis]);
            }
        }
    }

    private void face() {
        int first = pointOfCorner.size();
        int firstShape = 0;
        int shape = 0;
        while (in.hasMoreOnLine()) {
            pointOfCorner.add(index(in.integer(), positions.size() / 3));
            int uv = in.take('/') ? in.integer() : 0;
            boolean twoSlashes = in.take('/');
            int normal = twoSlashes ? in.integer() : 0;
            uvOfCorner.add(index(uv, uvs.size() / 2));
            normalOfCorner.add(index(normal, normals.size() / 3));
            shape = (uv != 0 ? 1 : 0) | (twoSlashes ? 2 : 0) | (normal != 0 ? 4 : 0);
            firstShape = pointOfCorner.size() == first + 1 ? shape : firstShape;
            if (in.take('/')) {
                in.skipWord();
            }
            if (!in.atSeparator() && in.peek() != '#' && !in.takeContinuation()) {
                throw in.damaged("has '" + TextScanner.shortened(in.word()) + "' in a face");
            }
        }
        int count = pointOfCorner.size() - first;
        if (count < 3 || shape != firstShape) {
            refuseIfLast();
        }
        if (groups.isEmpty()) {
            begin("");
        }
        groups.get(groups.size() - 1).faces().add(material, first, count);
    }

    /** Indices count from 1, or back from the last so far. Some programs write 0 for "none". */
    private static int index(int written, int soFar) {
        return written < 0 ? soFar + written : written - 1;
    }

    private void assemble() {
        int[] points = pointOfCorner.toArray();
        PolygonMesh mesh = new PolygonMesh(positions.toArray(), points);
        mesh.colors = colors.size() == 0 ? null : new PolygonMesh.Layer(colors.toArray(), 3, points);
        mesh.normals = layer(normals, 3, normalOfCorner, "normals");
        PolygonMesh.Layer coordinates = layer(uvs, 2, uvOfCorner, "texture coordinates");
        if (coordinates != null) {
            mesh.uvSets.put("", coordinates);
        }
        MaterialDraft standIn = MaterialDraft.standIn(context, GREY);
        List<String> names = List.copyOf(materials.keySet());
        int root = context.root();
        for (Group each : groups) {
            context.draw(
                    context.node(each.name(), root, new Matrix4d()),
                    mesh.primitives(each.name(), each.faces(), slot -> libraries.find(names.get(slot), standIn)));
        }
    }

    private PolygonMesh.@Nullable Layer layer(DoubleList values, int width, IntList ofCorner, String what) {
        if (values.size() == 0) {
            return null;
        }
        int[] indices = ofCorner.toArray();
        if (Arrays.stream(indices).anyMatch(index -> index >= values.size() / width)) {
            context.warn("some faces use " + what + " that are not there, and go without.");
        }
        return new PolygonMesh.Layer(values.toArray(), width, indices);
    }
}
