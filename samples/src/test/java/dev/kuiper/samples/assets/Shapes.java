package dev.kuiper.samples.assets;

import dev.kuiper.render.model.MeshBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The solids that the models are made of. Angles are degrees, through {@link StrictMath}, so every JVM agrees. */
final class Shapes {
    /** The sRGB colour of a face, from the band along a solid and the side around it. */
    interface Livery {
        int at(int band, int side);
    }

    private Shapes() {}

    static Matrix4f at(float x, float y, float z) {
        return new Matrix4f().translation(x, y, z);
    }

    /** The identity for a side of 1, and a mirror in X for -1. */
    static Matrix4f mirror(int side) {
        return new Matrix4f().scaling(side, 1, 1);
    }

    static Quaternionf aboutX(float degrees) {
        return new Quaternionf(sin(degrees / 2), 0, 0, cos(degrees / 2));
    }

    static Quaternionf aboutY(float degrees) {
        return new Quaternionf(0, sin(degrees / 2), 0, cos(degrees / 2));
    }

    static Quaternionf aboutZ(float degrees) {
        return new Quaternionf(0, 0, sin(degrees / 2), cos(degrees / 2));
    }

    static float sin(float degrees) {
        return degrees % 180 == 0 ? 0 : (float) StrictMath.sin(StrictMath.toRadians(degrees % 360));
    }

    static float cos(float degrees) {
        return sin(degrees + 90);
    }

    /** A level rectangle of the given half sizes with its corners cut off, anticlockwise from above. */
    static List<Vector3f> slab(float y, float x, float z, float cut) {
        return List.of(
                new Vector3f(x - cut, y, z),
                new Vector3f(x, y, z - cut),
                new Vector3f(x, y, cut - z),
                new Vector3f(x - cut, y, -z),
                new Vector3f(cut - x, y, -z),
                new Vector3f(-x, y, cut - z),
                new Vector3f(-x, y, z - cut),
                new Vector3f(cut - x, y, z));
    }

    /** A level regular polygon, anticlockwise from above. */
    static List<Vector3f> ring(int sides, float radius, float y) {
        return IntStream.range(0, sides)
                .mapToObj(i -> new Vector3f(radius * sin(360f * i / sides), y, radius * cos(360f * i / sides)))
                .toList();
    }

    /** {@link MeshBuilder#loft} with a colour for each face. The ends take that of their band's first side. */
    static MeshBuilder skin(MeshBuilder mesh, List<List<Vector3f>> sections, Livery livery) {
        int bands = sections.size() - 1;
        for (int band = 0; band < bands; band++) {
            List<Vector3f> from = sections.get(band);
            List<Vector3f> to = sections.get(band + 1);
            for (int side = 0; side < from.size(); side++) {
                int next = (side + 1) % from.size();
                mesh.color(livery.at(band, side))
                        .polygon(List.of(from.get(side), from.get(next), to.get(next), to.get(side)));
            }
        }
        List<Vector3f> first = new ArrayList<>(sections.get(0));
        Collections.reverse(first);
        return mesh.color(livery.at(0, 0))
                .polygon(first)
                .color(livery.at(bands - 1, 0))
                .polygon(sections.get(bands));
    }

    /** A livery of one colour a band. */
    static Livery bands(int... colors) {
        return (band, side) -> colors[band];
    }

    /** A centred box of the given half sizes, with every edge bevelled. */
    static MeshBuilder bevelled(MeshBuilder mesh, float x, float y, float z, float bevel) {
        return mesh.loft(List.of(
                slab(-y, x - bevel, z - bevel, 0),
                slab(bevel - y, x, z, bevel),
                slab(y - bevel, x, z, bevel),
                slab(y, x - bevel, z - bevel, 0)));
    }

    /** A centred box of the given half sizes, whose edges are smooth arcs of {@code steps} faces. */
    static MeshBuilder rounded(MeshBuilder mesh, float x, float y, float z, float radius, int steps) {
        int arc = steps + 1;
        List<Vector3f> lid = new ArrayList<>();
        List<Vector3f> floor = new ArrayList<>();
        Vector3f core = new Vector3f(x - radius, y - radius, z - radius);
        for (int row = 0; row < 2 * arc - 1; row++) {
            for (int column = 0; column < 4 * arc; column++) {
                List<Vector3f> corners = new ArrayList<>();
                List<Vector3f> normals = new ArrayList<>();
                for (int corner = 0; corner < 4; corner++) {
                    int up = row + corner / 2;
                    int around = (column + (corner + 1) / 2 % 2) % (4 * arc);
                    int half = up / arc;
                    int quarter = around / arc;
                    Vector3f normal = direction(90f * (up - half) / steps - 90, 90f * (around - quarter) / steps);
                    normals.add(normal);
                    corners.add(new Vector3f(quarter < 2 ? 1 : -1, 2 * half - 1, quarter % 3 == 0 ? 1 : -1)
                            .mul(core)
                            .add(new Vector3f(normal).mul(radius)));
                }
                mesh.polygon(corners, normals);
                if (row == 0 && column % arc == 0) {
                    floor.add(0, corners.get(0));
                    lid.add(new Vector3f(corners.get(0)).mul(1, -1, 1));
                }
            }
        }
        return mesh.polygon(floor).polygon(lid);
    }

    /** A smooth zone of a sphere, with a band between each two rising latitudes. */
    static MeshBuilder zone(MeshBuilder mesh, int sides, float radius, Livery livery, float... latitudes) {
        for (int band = 0; band < latitudes.length - 1; band++) {
            for (int side = 0; side < sides; side++) {
                float from = 360f * side / sides;
                float to = 360f * (side + 1) / sides;
                List<Vector3f> normals = List.of(
                        direction(latitudes[band], from),
                        direction(latitudes[band], to),
                        direction(latitudes[band + 1], to),
                        direction(latitudes[band + 1], from));
                mesh.color(livery.at(band, side))
                        .polygon(
                                normals.stream()
                                        .map(normal -> new Vector3f(normal).mul(radius))
                                        .toList(),
                                normals);
            }
        }
        return mesh;
    }

    private static Vector3f direction(float latitude, float longitude) {
        return new Vector3f(cos(latitude) * sin(longitude), sin(latitude), cos(latitude) * cos(longitude));
    }
}
