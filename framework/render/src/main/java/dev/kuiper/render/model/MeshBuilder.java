package dev.kuiper.render.model;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Builds a mesh from polygons and simple solids. Each is added with the transform and the colour that were set last. */
public final class MeshBuilder {
    private final Matrix4f transform = new Matrix4f();
    private final Map<Vertex, Integer> vertices = new LinkedHashMap<>();
    private final List<Integer> indices = new ArrayList<>();
    private int color = 0xFFFFFFFF;

    private record Vertex(Vector3fc position, Vector3fc normal, int color) {}

    /** An empty builder: white, with no transform. */
    public MeshBuilder() {}

    /** Sets the colour, as {@code 0xRRGGBB} in sRGB. */
    public MeshBuilder color(int rgb) {
        color = 0xFF000000 | rgb;
        return this;
    }

    /** Sets the transform. A mirroring one is fine: faces stay outward. */
    public MeshBuilder transform(Matrix4fc matrix) {
        transform.set(matrix);
        return this;
    }

    /** A flat, convex polygon whose corners run anticlockwise from the front. */
    public MeshBuilder polygon(List<? extends Vector3fc> corners) {
        return polygon(corners, Collections.nCopies(corners.size(), areaNormal(corners)));
    }

    /** A box between two corners, the lesser first. */
    public MeshBuilder box(float minX, float minY, float minZ, float maxX, float maxY, float maxZ) {
        return loft(Stream.of(minZ, maxZ)
                .map(z -> List.of(
                        new Vector3f(minX, minY, z),
                        new Vector3f(maxX, minY, z),
                        new Vector3f(maxX, maxY, z),
                        new Vector3f(minX, maxY, z)))
                .toList());
    }

    /**
     * A closed solid with flat faces, skinned over convex cross-sections that all have the same number of corners. Each
     * runs anticlockwise as seen from the next.
     */
    public MeshBuilder loft(List<? extends List<? extends Vector3fc>> sections) {
        for (int s = 1; s < sections.size(); s++) {
            List<? extends Vector3fc> from = sections.get(s - 1);
            List<? extends Vector3fc> to = sections.get(s);
            for (int i = 0; i < from.size(); i++) {
                int next = (i + 1) % from.size();
                polygon(List.of(from.get(i), from.get(next), to.get(next), to.get(i)));
            }
        }
        List<Vector3fc> first = new ArrayList<>(sections.get(0));
        Collections.reverse(first);
        return polygon(first).polygon(sections.get(sections.size() - 1));
    }

    /**
     * A surface of revolution about the Y axis, smooth around it and creased at each point of the profile.
     *
     * @param profile pairs of radius and height; going up makes a surface that faces outward
     */
    public MeshBuilder lathe(int sides, float... profile) {
        for (int p = 2; p < profile.length; p += 2) {
            Vector2f from = new Vector2f(profile[p - 2], profile[p - 1]);
            Vector2f to = new Vector2f(profile[p], profile[p + 1]);
            Vector2f normal = new Vector2f(to.y - from.y, from.x - to.x);
            band(sides, from, normal, to, normal);
        }
        return this;
    }

    /** A smooth sphere around the origin. */
    public MeshBuilder sphere(int sides, float radius) {
        int rings = Math.max(2, sides / 2);
        Vector2f below = new Vector2f(0, -radius);
        for (int ring = 1; ring <= rings; ring++) {
            double angle = Math.PI * ring / rings;
            Vector2f above = new Vector2f(
                            ring == rings ? 0 : (float) StrictMath.sin(angle), (float) -StrictMath.cos(angle))
                    .mul(radius);
            band(sides, below, below, above, above);
            below = above;
        }
        return this;
    }

    private void band(int sides, Vector2fc from, Vector2fc fromNormal, Vector2fc to, Vector2fc toNormal) {
        for (int side = 0; side < sides; side++) {
            double a = 2 * Math.PI * side / sides;
            double b = 2 * Math.PI * ((side + 1) % sides) / sides;
            polygon(
                    List.of(swung(from, a), swung(from, b), swung(to, b), swung(to, a)),
                    List.of(swung(fromNormal, a), swung(fromNormal, b), swung(toNormal, b), swung(toNormal, a)));
        }
    }

    private static Vector3f swung(Vector2fc point, double angle) {
        return new Vector3f(
                point.x() * (float) StrictMath.sin(angle), point.y(), point.x() * (float) StrictMath.cos(angle));
    }

    /** A convex polygon of a smooth surface: its corners, anticlockwise from the front, and a normal for each. */
    public MeshBuilder polygon(List<? extends Vector3fc> corners, List<? extends Vector3fc> normals) {
        if (normals.size() != corners.size()) {
            throw new IllegalArgumentException(corners.size() + " corners have " + normals.size() + " normals");
        }
        Matrix3f turn = transform.normal(new Matrix3f());
        boolean mirrored = transform.determinant3x3() < 0;
        for (int i = 2; i < corners.size(); i++) {
            if (areaNormal(List.of(corners.get(0), corners.get(i - 1), corners.get(i)))
                            .lengthSquared()
                    == 0) {
                continue;
            }
            for (int corner : mirrored ? new int[] {0, i, i - 1} : new int[] {0, i - 1, i}) {
                // Adding zero turns -0 into 0, so that equal vertices are shared.
                Vector3f position = transform
                        .transformPosition(corners.get(corner), new Vector3f())
                        .add(0, 0, 0);
                Vector3f normal = turn.transform(normals.get(corner), new Vector3f())
                        .normalize()
                        .add(0, 0, 0);
                indices.add(vertices.computeIfAbsent(new Vertex(position, normal, color), added -> vertices.size()));
            }
        }
        return this;
    }

    private static Vector3f areaNormal(List<? extends Vector3fc> corners) {
        Vector3f sum = new Vector3f();
        for (int i = 2; i < corners.size(); i++) {
            sum.add(corners.get(i - 1)
                    .sub(corners.get(0), new Vector3f())
                    .cross(corners.get(i).sub(corners.get(0), new Vector3f())));
        }
        return sum;
    }

    /** The mesh so far, which must not be empty. Its texture coordinates are all 0. */
    public Mesh build() {
        FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
        FloatBuffer normals = FloatBuffer.allocate(3 * vertices.size());
        for (Vertex vertex : vertices.keySet()) {
            positions
                    .put(vertex.position().x())
                    .put(vertex.position().y())
                    .put(vertex.position().z());
            normals.put(vertex.normal().x())
                    .put(vertex.normal().y())
                    .put(vertex.normal().z());
        }
        int[] colors = vertices.keySet().stream().mapToInt(Vertex::color).toArray();
        return new Mesh(
                positions.array(),
                normals.array(),
                new float[2 * colors.length],
                colors,
                indices.stream().mapToInt(i -> i).toArray());
    }
}
