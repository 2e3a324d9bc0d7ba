package dev.kuiper.render.model.internal.formats.stl;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.internal.formats.shared.DoubleList;
import dev.kuiper.render.model.internal.formats.shared.Faces;
import dev.kuiper.render.model.internal.formats.shared.MaterialDraft;
import dev.kuiper.render.model.internal.formats.shared.PolygonMesh;
import dev.kuiper.render.model.internal.formats.shared.ReadContext;
import dev.kuiper.render.model.internal.formats.shared.TextScanner;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import dev.kuiper.render.model.internal.source.ModelText;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Locale;
import org.joml.Matrix4d;

/** Reads STL, binary or text. Its normals are not used: they are only the faces', and many programs leave them zero. */
public final class StlReader {
    private static final int HEADER = 84;
    private static final int TRIANGLE = 50;

    private final ReadContext context;
    private final MaterialDraft material;
    private final int root;

    private StlReader(ReadContext context) {
        this.context = context;
        material = MaterialDraft.standIn(context, 1);
        material.specular = Color.WHITE;
        root = context.root();
    }

    public static void read(byte[] file, ReadContext context) {
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        long triangles = file.length < HEADER ? 0 : Integer.toUnsignedLong(bytes.getInt(HEADER - 4));
        long size = HEADER + TRIANGLE * triangles;
        if (size != file.length) {
            // A binary file may begin with "solid" too, but then zeros follow.
            byte[] text = ModelText.withoutMark(file);
            String head = ModelText.head(text, 512);
            if (head.strip().toLowerCase(Locale.ROOT).startsWith("solid") && head.indexOf(0) < 0) {
                new StlReader(context).text(new TextScanner(text, "", context::warn));
                return;
            }
        }
        if (size > file.length) {
            throw BadModelException.truncated("its header promises " + size + " bytes, and it has " + file.length);
        }
        int more = (int) (file.length - size);
        if (triangles == 0 && more % TRIANGLE == 0) {
            // A program that streams its output cannot go back to write the count.
            triangles = more / TRIANGLE;
        } else if (more >= TRIANGLE) {
            context.leaveOut(more + " bytes after the last triangle that its header counts");
        }
        ModelLimit.TRIANGLES.check(triangles);
        new StlReader(context).binary(bytes, (int) triangles, ModelText.head(file, HEADER - 4));
    }

    private void binary(ByteBuffer bytes, int triangles, String header) {
        // Materialise has a colour for the whole in its header. It also reverses VisCAM's flag and channels.
        int mark = header.indexOf("COLOR=");
        boolean materialise = mark >= 0 && mark + 10 <= header.length();
        DoubleList colors = new DoubleList();
        for (int channel = 0; channel < 3; channel++) {
            colors.add(materialise ? header.charAt(mark + 6 + channel) / 255.0 : 1);
        }
        double[] positions = new double[9 * triangles];
        int[] colorOfCorner = new int[3 * triangles];
        Faces faces = new Faces(context);
        for (int face = 0; face < triangles; face++) {
            bytes.position(HEADER + TRIANGLE * face + 12);
            for (int i = 0; i < 9; i++) {
                positions[9 * face + i] = bytes.getFloat();
            }
            int color = bytes.getShort();
            if (materialise ? color > 0 : color < 0) {
                Arrays.fill(colorOfCorner, 3 * face, 3 * face + 3, colors.size() / 3);
                for (int channel = 0; channel < 3; channel++) {
                    colors.add((color >> (5 * (materialise ? channel : 2 - channel)) & 31) / 31.0);
                }
            }
            faces.add(0, 3 * face, 3);
        }
        PolygonMesh mesh = mesh(positions);
        if (colors.size() > 3) {
            mesh.colors = new PolygonMesh.Layer(colors.toArray(), 3, colorOfCorner);
        } else {
            material.color = MaterialDraft.srgb(colors.toArray());
        }
        draw("", mesh, faces);
    }

    private void text(TextScanner in) {
        boolean ended = false;
        while (in.hasMore()) {
            int start = in.position();
            String line = in.restOfLine();
            String lower = line.toLowerCase(Locale.ROOT);
            boolean opens = lower.startsWith("solid");
            if (!opens && !lower.startsWith("facet")) {
                continue;
            }
            String name = opens ? line.substring("solid".length()).strip() : "";
            if (!opens || lower.contains("endfacet")) {
                in.moveTo(start);
                name = name.replaceFirst("(?i)(^| )facet .*| .*", "");
            }
            ended = solid(name, in);
        }
        if (!ended) {
            throw BadModelException.truncated("'endsolid' is missing");
        }
    }

    /** Reads facets up to the end of a solid, and returns whether that is marked. */
    private boolean solid(String name, TextScanner in) {
        DoubleList positions = new DoubleList();
        Faces faces = new Faces(context);
        boolean ended = false;
        int first = 0;
        while (!ended && in.hasMore()) {
            if (in.takeWord("vertex")) {
                for (int axis = 0; axis < 3; axis++) {
                    in.hasMore();
                    positions.add(in.number());
                }
                continue;
            }
            faces.add(0, first, positions.size() / 3 - first);
            first = positions.size() / 3;
            int start = in.position();
            if (first > 0 && in.takeWord("solid")) {
                in.moveTo(start);
                break;
            }
            ended = in.takeStart("endsolid") || (in.takeWord("end") && in.hasMore() && in.takeWord("solid"));
            in.skipWord();
        }
        if (ended) {
            in.skipLine();
        }
        if (first > 0) {
            draw(name, mesh(positions.toArray()), faces);
        }
        return ended;
    }

    private static PolygonMesh mesh(double[] positions) {
        int[] points = new int[positions.length / 3];
        Arrays.setAll(points, corner -> corner);
        return new PolygonMesh(positions, points);
    }

    private void draw(String name, PolygonMesh mesh, Faces faces) {
        context.draw(context.node(name, root, new Matrix4d()), mesh.primitives(name, faces, slot -> material));
    }
}
