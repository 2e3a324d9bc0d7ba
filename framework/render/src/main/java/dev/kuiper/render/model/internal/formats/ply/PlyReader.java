package dev.kuiper.render.model.internal.formats.ply;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.internal.formats.ply.PlyParser.Element;
import dev.kuiper.render.model.internal.formats.ply.PlyParser.Property;
import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.Faces;
import dev.kuiper.render.model.internal.formats.shared.IntList;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft.Slot;
import dev.kuiper.render.model.internal.formats.shared.PolygonMesh;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Reads PLY: faces, strips and range grids, with colours on vertices or on faces. */
public final class PlyReader {
    private static final String INDICES = "vertex_ind(ex|ices|exes)";
    private static final String[] COLOR = {
        "r|red|diffuse_red", "g|green|diffuse_green", "b|blue|diffuse_blue", "a|alpha|diffuse_alpha"
    };

    private final ReadContext context;
    private final PlyParser file;
    private final Faces faces;
    private final IntList points = new IntList();
    private final IntList rowOfCorner = new IntList();
    private final DoubleList cornerUvs = new DoubleList();
    private final List<MaterialDraft> materials = new ArrayList<>();
    private double[] faceColors = {};

    private PlyReader(byte[] bytes, ReadContext context) {
        this.context = context;
        file = new PlyParser(bytes, context);
        faces = new Faces(context);
    }

    public static void read(byte[] bytes, ReadContext context) {
        new PlyReader(bytes, context).assemble();
    }

    private void assemble() {
        Element vertices = new Element("vertex", 0, List.of());
        // Faces go first, so that the lists of their corners need no gaps.
        file.elements.stream().filter(each -> each.name().equals("face")).forEach(this::polygons);
        for (Element element : file.elements) {
            switch (element.count() == 0 ? "face" : element.name()) {
                case "face" -> {}
                case "vertex" -> vertices = element;
                case "tristrips" -> strips(element);
                case "range_grid" -> grid(element);
                case "material" -> materials(element);
                case "edge" -> context.leaveOut("lines");
                default -> context.leaveOut("'" + element.name() + "' elements");
            }
        }
        int[] corners = points.toArray();
        PolygonMesh mesh = new PolygonMesh(columns(vertices, false, "x", "y", "z"), corners);
        mesh.normals = new PolygonMesh.Layer(
                columns(vertices, false, "nx|normal_x", "ny|normal_y", "nz|normal_z"), 3, corners);
        double[] colors = columns(vertices, true, COLOR);
        if (colors.length > 0 && faceColors.length > 0) {
            context.leaveOut("face colours, which its vertices' colours replace,");
        }
        mesh.colors = colors.length > 0
                ? new PolygonMesh.Layer(colors, 4, corners)
                : new PolygonMesh.Layer(faceColors, 4, rowOfCorner.toArray());
        mesh.uvSets.put(
                "",
                cornerUvs.size() > 0
                        ? new PolygonMesh.Layer(
                                cornerUvs.toArray(),
                                2,
                                IntStream.range(0, corners.length).toArray())
                        : new PolygonMesh.Layer(
                                columns(vertices, false, "u|s|tx|texture_[us]", "v|t|ty|texture_[vt]"), 2, corners));
        for (int i = 0; i == 0 || i < file.textures.size(); i++) {
            if (i == materials.size()) {
                materials.add(plain());
            }
            materials.get(i).map(Slot.COLOR, i < file.textures.size() ? file.textures.get(i) : "");
        }
        context.draw(
                context.root(),
                mesh.primitives("", faces, slot -> materials.get(slot >= 0 && slot < materials.size() ? slot : 0)));
    }

    /** A scan is often open, and wound either way. */
    private MaterialDraft plain() {
        MaterialDraft material = new MaterialDraft(context, 1);
        material.specular = Color.WHITE;
        material.twoSided = true;
        return material;
    }

    /** Some columns, row by row, with zeros for any that are missing. It is empty if the first is. */
    private static double[] columns(Element element, boolean colors, String... names) {
        double[] table = new double[element.find(names[0], false) == null ? 0 : names.length * element.count()];
        for (int column = 0; column < names.length; column++) {
            Property property = element.find(names[column], false);
            for (int row = 0; property != null && row < table.length / names.length; row++) {
                table[names.length * row + column] = property.values().get(row) / (colors ? property.type().white : 1);
            }
        }
        return table;
    }

    private static Property indices(Element element) {
        Property named = element.find(INDICES, true);
        Property found = named != null ? named : element.find(".*", true);
        if (found == null) {
            throw BadModelException.truncated("its '" + element.name() + "' elements have no list of vertices");
        }
        return found;
    }

    private void polygons(Element element) {
        if (element.count() == 0) {
            return;
        }
        Property indices = indices(element);
        Property uvs = element.find("texcoord", true);
        Property material = element.find("texnumber|material_index", false);
        faceColors = columns(element, true, COLOR);
        for (int row = 0; row < element.count(); row++) {
            int count = indices.ends().get(row) - indices.start(row);
            faces.add(material == null ? 0 : (int) material.values().get(row), points.size(), count);
            for (int corner = 0; corner < count; corner++) {
                points.add(point(indices, indices.start(row) + corner));
                if (faceColors.length > 0) {
                    rowOfCorner.add(row);
                }
                for (int axis = 0; uvs != null && axis < 2; axis++) {
                    int at = uvs.start(row) + 2 * corner + axis;
                    cornerUvs.add(at < uvs.ends().get(row) ? uvs.values().get(at) : 0);
                }
            }
        }
    }

    private static int point(Property indices, int at) {
        double index = indices.values().get(at);
        return index >= 0 && index < Integer.MAX_VALUE ? (int) index : -1;
    }

    /** A list may hold several strips, with -1 between them. */
    private void strips(Element element) {
        Property indices = indices(element);
        for (int row = 0; row < element.count(); row++) {
            for (int at = indices.start(row), length = 0; at < indices.ends().get(row); at++) {
                length = point(indices, at) < 0 ? 0 : length + 1;
                if (length >= 3) {
                    int odd = (length - 1) % 2;
                    triangle(point(indices, at - 2 + odd), point(indices, at - 1 - odd), point(indices, at));
                }
            }
        }
    }

    /** A scanner's rows of samples, of which each has a vertex or none. */
    private void grid(Element element) {
        Property indices = indices(element);
        int width = file.gridColumns;
        if (width < 2) {
            context.leaveOut("'range_grid' elements, for which it gives no 'num_cols',");
            return;
        }
        for (int cell = 0; cell < element.count() - width - 1; cell++) {
            int[] around = IntStream.of(cell, cell + 1, cell + width + 1, cell + width)
                    .filter(sample -> indices.start(sample) < indices.ends().get(sample))
                    .map(sample -> point(indices, indices.start(sample)))
                    .toArray();
            for (int last = 2; last < around.length && (cell + 1) % width != 0; last++) {
                triangle(around[0], around[last - 1], around[last]);
            }
        }
    }

    /** Strips repeat a vertex to turn or to join, which makes no triangle. */
    private void triangle(int a, int b, int c) {
        if (a != b && b != c && a != c) {
            faces.add(0, points.size(), 3);
            points.add(a);
            points.add(b);
            points.add(c);
        }
    }

    private void materials(Element element) {
        ModelLimit.PARTS.check(element.count());
        double[] diffuse = columns(element, true, COLOR);
        double[] specular = columns(element, true, "specular_red", "specular_green", "specular_blue");
        double[] opacity = columns(element, true, "opacity");
        for (int row = 0; row < element.count(); row++) {
            MaterialDraft material = plain();
            if (diffuse.length > 0) {
                material.color = MaterialDraft.srgb(Arrays.copyOfRange(diffuse, 4 * row, 4 * row + 3));
            }
            if (specular.length > 0) {
                material.specular = MaterialDraft.srgb(Arrays.copyOfRange(specular, 3 * row, 3 * row + 3));
            }
            material.opacity = opacity.length > 0 ? opacity[row] : 1;
            materials.add(material);
        }
    }
}
