package dev.kuiper.render.model.internal.formats.collada;

import static dev.kuiper.render.model.internal.formats.collada.ColladaDocument.children;

import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.Faces;
import dev.kuiper.render.model.internal.formats.shared.IntList;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.PointWeights;
import dev.kuiper.render.model.internal.formats.shared.PolygonMesh;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.source.BadModelException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.joml.Vector3d;
import org.jsoup.nodes.Element;

/** Reads a Collada mesh, of any of the format's primitives, with its skin's weights and its morph targets. */
final class ColladaGeometry {
    private final ColladaDocument document;
    private final ReadContext context;
    private final Element geometry;
    private final Element mesh;
    private final Faces faces;
    private final List<String> symbols = new ArrayList<>();

    private final Attribute positions = new Attribute(3);
    private final Attribute normals = new Attribute(3);
    private final Attribute colors = new Attribute(4);
    private final Map<String, Attribute> uvSets = new LinkedHashMap<>();
    private int corners;

    /** The inputs of the primitive that is being read, and how many indices each of its corners has. */
    private final List<Input> inputs = new ArrayList<>();

    private int stride;

    /** One kind of value. Each primitive may take it from another source, so those are joined. */
    private static final class Attribute {
        final int width;
        final DoubleList values = new DoubleList();
        final IntList indices = new IntList();
        final Map<Element, Input> sources = new HashMap<>();

        Attribute(int width) {
            this.width = width;
        }

        PolygonMesh.Layer layer() {
            return new PolygonMesh.Layer(values.toArray(), width, indices.toArray());
        }
    }

    /** Which of a corner's indices picks from which run of an attribute's values. */
    private record Input(Attribute attribute, int offset, int first, int count) {}

    ColladaGeometry(ColladaDocument document, ReadContext context, Element geometry) {
        this.document = document;
        this.context = context;
        this.geometry = geometry;
        mesh = document.child(geometry, "mesh");
        faces = new Faces(context);
    }

    List<Primitive> primitives(Element skin, Element morph, Function<String, MaterialDraft> materials) {
        if (!document.exists(mesh)) {
            context.leaveOut("splines and other geometry that is not a mesh");
        }
        for (Element element : mesh.children()) {
            switch (element.tagName()) {
                case "triangles", "polylist", "polygons", "tristrips", "trifans" -> primitive(element);
                case "lines", "linestrips" -> context.leaveOut("lines");
                default -> {}
            }
        }
        double[] points = positions.values.toArray();
        PolygonMesh result = new PolygonMesh(points, Arrays.copyOf(positions.indices.toArray(), corners));
        result.normals = normals.layer();
        result.colors = colors.layer();
        uvSets.forEach((name, set) -> result.uvSets.put(name, set.layer()));
        result.skin = document.exists(skin) ? weights(skin, result.pointCount()) : null;
        for (String target : document.names(document.input(document.child(morph, "targets"), "MORPH_TARGET"))) {
            result.morphs.add(morph(target, points, morph.attr("method").equals("RELATIVE")));
        }
        String name = geometry.attr(geometry.attr("name").isEmpty() ? "id" : "name");
        return result.primitives(name, faces, slot -> materials.apply(symbols.get(slot)));
    }

    private void primitive(Element element) {
        inputs.clear();
        stride = 1;
        for (Element input : children(element, "input")) {
            int offset = Math.max(0, Math.min(Short.MAX_VALUE, (int) document.number(input.attr("offset"), 0)));
            stride = Math.max(stride, offset + 1);
            List<Element> meant = input.attr("semantic").equals("VERTEX")
                    ? children(document.child(mesh, "vertices"), "input")
                    : List.of(input);
            meant.forEach(each -> addInput(each, offset));
        }
        if (!symbols.contains(element.attr("material"))) {
            symbols.add(element.attr("material"));
        }
        int material = symbols.indexOf(element.attr("material"));
        for (Element list : element.children()) {
            if (list.tagName().equals("p")) {
                polygons(element, document.numbers(list), material);
            } else if (list.tagName().equals("ph")) {
                holed(list, material);
            }
        }
    }

    private void addInput(Element input, int offset) {
        Attribute attribute =
                switch (input.attr("semantic")) {
                    case "POSITION" -> positions;
                    case "NORMAL" -> normals;
                    case "COLOR" -> colors;
                    case "TEXCOORD", "UV" -> uvSets.computeIfAbsent(input.attr("set"), set -> new Attribute(2));
                    default -> null;
                };
        if (attribute == null
                || inputs.stream().anyMatch(other -> other.attribute().equals(attribute))) {
            return;
        }
        Input run = attribute.sources.computeIfAbsent(document.find(mesh, "source", input.attr("source")), source -> {
            int first = attribute.values.size() / attribute.width;
            double[] rows = document.rows(source, attribute.width);
            Arrays.stream(rows).forEach(attribute.values::add);
            return new Input(attribute, 0, first, rows.length / attribute.width);
        });
        inputs.add(new Input(attribute, offset, run.first(), run.count()));
    }

    private void polygons(Element element, double[] list, int material) {
        int count = list.length / stride;
        if (count > 0 && inputs.stream().noneMatch(input -> input.attribute().equals(positions))) {
            throw BadModelException.truncated("a mesh's '" + element.tagName() + "' have no positions");
        }
        switch (element.tagName()) {
            case "triangles" -> {
                for (int first = 0; first < count; first += 3) {
                    faces.add(material, addCorners(list, first, 3), 3);
                }
            }
            case "polylist" -> {
                int first = 0;
                for (double size : document.numbers(document.child(element, "vcount"))) {
                    faces.add(material, addCorners(list, first, (int) size), (int) size);
                    first += (int) size;
                }
            }
            case "polygons" -> faces.add(material, addCorners(list, 0, count), count);
            default -> {
                boolean fan = element.tagName().equals("trifans");
                for (int last = 2; last < count; last++) {
                    faces.add(material, addCorners(list, fan ? 0 : last - 2 + last % 2, 1), 3);
                    addCorners(list, fan ? last - 1 : last - 1 - last % 2, 1);
                    addCorners(list, last, 1);
                }
            }
        }
    }

    private void holed(Element polygon, int material) {
        double[] outline = document.numbers(document.child(polygon, "p"));
        int first = addCorners(outline, 0, outline.length / stride);
        IntList holes = new IntList();
        for (Element hole : children(polygon, "h")) {
            double[] list = document.numbers(hole);
            if (list.length / stride >= 3 && outline.length / stride >= 3) {
                holes.add(addCorners(list, 0, list.length / stride) - first);
            }
        }
        faces.add(material, first, corners - first);
        if (holes.size() > 0) {
            faces.setHoles(first, holes.toArray());
        }
    }

    /** Adds a run of a list's corners to the mesh, and returns the first one's index there. */
    private int addCorners(double[] list, int first, int count) {
        if (count < 0 || ((long) first + count) * stride > list.length) {
            throw BadModelException.truncated("a list of indices ends inside a face");
        }
        for (int corner = first; corner < first + count; corner++, corners++) {
            for (Input input : inputs) {
                IntList indices = input.attribute().indices;
                while (indices.size() < corners) {
                    indices.add(-1);
                }
                // Some exporters write -1 for "any".
                int index = Math.max(0, (int) list[corner * stride + input.offset()]);
                indices.add(index < input.count() ? input.first() + index : -1);
            }
        }
        return corners - count;
    }

    private PointWeights weights(Element skin, int points) {
        Element table = document.child(skin, "vertex_weights");
        double[] strengths = document.floats(document.input(table, "WEIGHT"));
        double[] pairs = document.numbers(document.child(table, "v"));
        double[] counts = document.numbers(document.child(table, "vcount"));
        int jointAt = children(table, "input").stream()
                        .anyMatch(input -> input.attr("semantic").equals("JOINT")
                                && input.attr("offset").equals("1"))
                ? 1
                : 0;
        PointWeights weights = new PointWeights(points, context);
        for (int point = 0, at = 0; point < counts.length; point++) {
            for (int left = (int) counts[point]; left > 0; left--, at += 2) {
                int strength = at + 1 < pairs.length ? (int) pairs[at + 1 - jointAt] : -1;
                if (strength < 0 || strength >= strengths.length) {
                    context.warn("a skin names weights that are not there, and is left out from there on.");
                    return weights;
                }
                // Joint -1 is the bind shape, which holds whatever no other joint does.
                if (pairs[at + jointAt] != -1) {
                    weights.add(point, (int) pairs[at + jointAt], strengths[strength]);
                }
            }
        }
        return weights;
    }

    private PolygonMesh.Morph morph(String id, double[] base, boolean relative) {
        Element vertices = document.child(document.find("geometry", id), "mesh", "vertices");
        double[] target = document.rows(document.input(vertices, "POSITION"), 3);
        PolygonMesh.Morph morph = new PolygonMesh.Morph();
        if (target.length != base.length) {
            context.leaveOut("morph targets that do not fit their meshes");
            return morph;
        }
        for (int at = 0; at < base.length; at += 3) {
            Vector3d delta = new Vector3d(target[at], target[at + 1], target[at + 2]);
            if (!relative) {
                delta.sub(base[at], base[at + 1], base[at + 2]);
            }
            if (delta.lengthSquared() != 0) {
                morph.positions.put(at / 3, delta);
            }
        }
        return morph;
    }
}
