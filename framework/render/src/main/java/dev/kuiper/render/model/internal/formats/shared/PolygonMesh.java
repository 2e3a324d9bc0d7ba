package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.internal.assembly.Primitive;
import dev.kuiper.render.model.internal.source.BadModelException;
import dev.kuiper.render.model.internal.source.ModelLimit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector2d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Corners as the older formats have them: each names a point, in doubles, and its own value in each layer. */
public final class PolygonMesh {
    /** A mesh that is this many times its size from its origin gets an origin of its own. */
    private static final double FAR = 100;

    /** By the names that materials ask for. The first serves any other name. */
    public final Map<String, Layer> uvSets = new LinkedHashMap<>();

    public final List<Morph> morphs = new ArrayList<>();

    @Nullable
    public Layer normals;

    /** In sRGB, from 0 to 1 or to 255, with or without alpha. */
    @Nullable
    public Layer colors;

    @Nullable
    public PointWeights skin;

    /** What is done to the points on the way out. A mirror keeps the faces' fronts in front. */
    public Matrix4dc transform = new Matrix4d();

    private final double[] positions;
    private final int[] points;

    /** Values of {@code width} numbers, and the index of each corner's. One that is out of range means none. */
    public static final class Layer {
        private final double[] values;
        private final int width;
        private final int[] indices;

        public Layer(double[] values, int width, int[] indices) {
            this.values = values;
            this.width = width;
            this.indices = indices;
        }

        private int index(int corner) {
            int index = corner < indices.length ? indices[corner] : -1;
            return index >= 0 && index < values.length / width ? index : -1;
        }

        private boolean covers(int[] corners) {
            return Arrays.stream(corners).anyMatch(corner -> index(corner) >= 0);
        }

        private boolean isZero(int corner) {
            return get(corner, 0, 0) == 0 && get(corner, 1, 0) == 0 && get(corner, 2, 0) == 0;
        }

        private double get(int corner, int component, double absent) {
            int index = index(corner);
            return index < 0 || component >= width ? absent : values[width * index + component];
        }
    }

    /** What a morph target adds to some points. */
    public static final class Morph {
        public final Map<Integer, Vector3d> positions = new HashMap<>();
        public final Map<Integer, Vector3d> normals = new HashMap<>();
    }

    /** {@code points} has the index of each corner's position. */
    public PolygonMesh(double[] positions, int[] points) {
        this.positions = positions;
        this.points = points;
    }

    public int pointCount() {
        return positions.length / 3;
    }

    /** A primitive for each material of some faces. They share an origin, so that their seams stay closed. */
    public List<Primitive> primitives(String name, Faces faces, IntFunction<MaterialDraft> materials) {
        Map<Integer, int[]> triangles = new LinkedHashMap<>();
        faces.runs.forEach((material, runs) -> triangles.put(material, triangulate(faces, runs)));
        Vector3d origin = origin(triangles.values());
        List<Primitive> primitives = new ArrayList<>();
        triangles.forEach(
                (material, corners) -> primitives.add(primitive(name, corners, origin, materials.apply(material))));
        return primitives;
    }

    private int[] triangulate(Faces faces, IntList runs) {
        long triangles = 0;
        for (int run = 0; run < runs.size(); run += 2) {
            triangles += runs.get(run + 1) - 2 + 2L * faces.holesOf(runs.get(run)).length;
        }
        ModelLimit.TRIANGLES.check(triangles);
        int[] corners = new int[3 * (int) triangles];
        int[] whole = {0, 1, 2};
        boolean mirrored = transform.determinant3x3() < 0;
        for (int run = 0, next = 0; run < runs.size(); run += 2) {
            int first = runs.get(run);
            int count = runs.get(run + 1);
            for (int corner = first; corner < first + count; corner++) {
                if (points[corner] < 0 || points[corner] >= pointCount()) {
                    throw BadModelException.truncated("a face uses a vertex that is not there");
                }
            }
            int[] cut = count == 3 ? whole : Triangulator.triangles(outline(first, count), faces.holesOf(first));
            for (int i = 0; i < cut.length; i++) {
                corners[next++] = first + cut[mirrored ? i + 2 - 2 * (i % 3) : i];
            }
        }
        return corners;
    }

    private double[] outline(int first, int count) {
        double[] xyz = new double[3 * count];
        for (int i = 0; i < count; i++) {
            System.arraycopy(positions, 3 * points[first + i], xyz, 3 * i, 3);
        }
        return xyz;
    }

    private Vector3d origin(Collection<int[]> triangles) {
        Vector3d min = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d max = new Vector3d(Double.NEGATIVE_INFINITY);
        Vector3d point = new Vector3d();
        for (int[] corners : triangles) {
            for (int corner : corners) {
                min.min(position(corner, point));
                max.max(point);
            }
        }
        transform.transformAab(min, max, min, max);
        min.lerp(max, 0.5, point);
        return point.length() > FAR * min.distance(max) ? point : point.zero();
    }

    private Vector3d position(int corner, Vector3d into) {
        int at = 3 * points[corner];
        return into.set(positions[at], positions[at + 1], positions[at + 2]);
    }

    private Primitive primitive(String name, int[] indices, Vector3dc origin, MaterialDraft draft) {
        Layer given = normals != null && normals.covers(indices) ? normals : null;
        int[] corners = share(indices, given);
        int[] packed = colors != null && colors.covers(corners) ? packed(colors, corners) : null;
        Look look = draft.look(packed != null);
        Matrix3d turn = transform.normal(new Matrix3d());
        Primitive primitive = new Primitive(
                        ReadContext.unlessInvented(name),
                        vectors(corners, (corner, v) -> transform
                                .transformPosition(position(corner, v))
                                .sub(origin)),
                        indices,
                        look.material())
                .origin(origin)
                .colors(packed)
                .uvs(uvs(corners, look.first()))
                .secondUvs(uvs(corners, look.second()));
        if (given != null) {
            primitive.normals(vectors(
                    corners,
                    (corner, v) -> turn.transform(
                            v.set(given.get(corner, 0, 0), given.get(corner, 1, 0), given.get(corner, 2, 0)))));
        }
        ModelLimit.MORPHED_VERTICES.check((long) morphs.size() * corners.length);
        for (Morph morph : morphs) {
            primitive.morph(
                    deltas(corners, morph.positions, new Matrix3d(transform)), deltas(corners, morph.normals, turn));
        }
        return skin == null ? primitive : held(primitive, corners, skin);
    }

    /**
     * Turns corners into indices of vertices, in place, and returns a corner for each vertex. It finds only the corners that
     * repeat the last one at their point, which is cheap and leaves the assembler far less to weld.
     */
    private int[] share(int[] indices, @Nullable Layer given) {
        Layer[] layers = Stream.concat(Stream.of(normals, colors), uvSets.values().stream())
                .filter(Objects::nonNull)
                .toArray(Layer[]::new);
        IntList corners = new IntList();
        int[] recent = new int[2 * Integer.highestOneBit(Math.min(indices.length, pointCount()))];
        for (int i = 0; i < indices.length; i++) {
            int corner = indices[i];
            int slot = points[corner] & (recent.length - 1);
            // A corner that lacks a normal will take its own face's, so it stays apart.
            if (i == 0
                    || (given != null && given.isZero(corner))
                    || !isSame(corner, corners.get(recent[slot]), layers)) {
                recent[slot] = corners.size();
                corners.add(corner);
            }
            indices[i] = recent[slot];
        }
        return corners.toArray();
    }

    private boolean isSame(int corner, int other, Layer[] layers) {
        boolean same = points[corner] == points[other];
        for (int i = 0; same && i < layers.length; i++) {
            same = layers[i].index(corner) == layers[i].index(other);
        }
        return same;
    }

    private interface CornerVector {
        void get(int corner, Vector3d into);
    }

    private static float[] vectors(int[] corners, CornerVector source) {
        float[] xyz = new float[3 * corners.length];
        Vector3d vector = new Vector3d();
        for (int v = 0; v < corners.length; v++) {
            source.get(corners[v], vector);
            xyz[3 * v] = (float) vector.x;
            xyz[3 * v + 1] = (float) vector.y;
            xyz[3 * v + 2] = (float) vector.z;
        }
        return xyz;
    }

    private float @Nullable [] deltas(int[] corners, Map<Integer, Vector3d> moves, Matrix3d turn) {
        Vector3d none = new Vector3d();
        return moves.isEmpty()
                ? null
                : vectors(corners, (corner, v) -> turn.transform(moves.getOrDefault(points[corner], none), v));
    }

    private float @Nullable [] uvs(int[] corners, @Nullable MapPlacement mapping) {
        if (mapping == null || uvSets.isEmpty()) {
            return null;
        }
        Layer layer = uvSets.get(mapping.set());
        if (layer == null || !layer.covers(corners)) {
            layer = uvSets.values().stream()
                    .filter(other -> other.covers(corners))
                    .findFirst()
                    .orElse(uvSets.values().iterator().next());
        }
        float[] uvs = new float[2 * corners.length];
        Vector2d uv = new Vector2d();
        for (int v = 0; v < corners.length; v++) {
            mapping.transform().transformPosition(uv.set(layer.get(corners[v], 0, 0), layer.get(corners[v], 1, 0)));
            uvs[2 * v] = (float) uv.x;
            uvs[2 * v + 1] = (float) (1 - uv.y);
        }
        return uvs;
    }

    private static int[] packed(Layer layer, int[] corners) {
        // Scanners write colours from 0 to 255, too, and some programs leave alpha at 0.
        boolean bytes = false;
        boolean hasAlpha = false;
        for (int corner : corners) {
            bytes |= layer.get(corner, 0, 0) >= 2 || layer.get(corner, 1, 0) >= 2 || layer.get(corner, 2, 0) >= 2;
            hasAlpha |= layer.get(corner, 3, 0) > 0;
        }
        int[] packed = new int[corners.length];
        for (int v = 0; v < corners.length; v++) {
            int color = hasAlpha ? toByte(layer.get(corners[v], 3, 1)) : 255;
            for (int channel = 0; channel < 3; channel++) {
                color = color << 8 | toByte(layer.get(corners[v], channel, 255) / (bytes ? 255 : 1));
            }
            packed[v] = color;
        }
        return packed;
    }

    private static int toByte(double channel) {
        return (int) Math.round(255 * Math.max(0, Math.min(1, channel)));
    }

    private Primitive held(Primitive primitive, int[] corners, PointWeights holds) {
        int each = PointWeights.A_POINT;
        int[] joints = new int[each * corners.length];
        float[] weights = new float[joints.length];
        for (int v = 0; v < corners.length; v++) {
            System.arraycopy(holds.joints, each * points[corners[v]], joints, each * v, each);
            System.arraycopy(holds.weights, each * points[corners[v]], weights, each * v, each);
        }
        return primitive.influences(joints, weights);
    }
}
