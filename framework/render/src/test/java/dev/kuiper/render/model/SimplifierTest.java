package dev.kuiper.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.internal.geometry.Normals;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SimplifierTest {
    /** A ball of loose, flat-shaded boxes in many colours, on which careful simplification stalls. */
    private static Mesh rubble(float unit) {
        MeshBuilder builder = new MeshBuilder();
        Random random = new Random(1);
        for (int i = 0; i < 600; i++) {
            builder.color(random.nextInt(1 << 24))
                    .transform(new Matrix4f()
                            .scaling(unit)
                            .translate(random.nextFloat(), random.nextFloat(), random.nextFloat()))
                    .box(0, 0, 0, 0.1f, 0.1f, 0.1f);
        }
        return builder.build();
    }

    private static int coarsest(Model model) {
        List<Model.Level> levels = model.levels();
        List<Integer> chosen = levels.get(levels.size() - 1).meshLevels();
        return IntStream.range(0, chosen.size())
                .map(part -> model.parts()
                                .get(part)
                                .mesh()
                                .levels()
                                .get(chosen.get(part))
                                .indices()
                                .length
                        / 3)
                .sum();
    }

    @Test
    void loosePiecesGetAsCoarseAsRocks() {
        assertThat(coarsest(Model.of("rubble", rubble(1), Material.of(Color.WHITE))))
                .isBetween(4, 150);
    }

    @Test
    void tinyPartsVanishAndTheBodyStays() {
        Material white = Material.of(Color.WHITE);
        Mesh rivet = new MeshBuilder().box(0, 0, 0, 0.01f, 0.01f, 0.01f).build();
        List<Model.Part> parts = new ArrayList<>(Collections.nCopies(200, new Model.Part(0, rivet, white)));
        parts.add(new Model.Part(0, new MeshBuilder().box(0, 0, 0, 1, 1, 1).build(), white));
        assertThat(coarsest(new Model("crate", List.of(new Model.Node("", -1, new Matrix4f())), parts)))
                .isEqualTo(12);
    }

    @ParameterizedTest
    @ValueSource(floats = {0x1p-10f, 0x1p14f})
    void unitsChangeNothing(float unit) {
        List<Mesh.Level> expected = rubble(1).levels();
        List<Mesh.Level> levels = rubble(unit).levels();
        assertThat(levels).hasSameSizeAs(expected);
        for (int i = 0; i < levels.size(); i++) {
            assertThat(levels.get(i).indices()).isEqualTo(expected.get(i).indices());
            assertThat(levels.get(i).error() / unit).isCloseTo(expected.get(i).error(), within(1e-5f));
        }
    }

    @Test
    void nearlyEveryVertexLiesWithinTwiceTheError() {
        for (Mesh mesh : List.of(rubble(1), new MeshBuilder().sphere(48, 1).build())) {
            for (Mesh.Level level : mesh.levels().subList(1, mesh.levels().size() - 1)) {
                long far = IntStream.range(0, 100)
                        .filter(i -> distance(mesh, i * mesh.vertices() / 100, level.indices()) > 2 * level.error())
                        .count();
                assertThat(far)
                        .as("%d triangles at %f", level.indices().length / 3, level.error())
                        .isLessThanOrEqualTo(5);
            }
        }
    }

    private static double distance(Mesh mesh, int vertex, int[] indices) {
        Vector3d point = at(mesh, vertex);
        Vector3d nearest = new Vector3d();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < indices.length; i += 3) {
            Intersectiond.findClosestPointOnTriangle(
                    at(mesh, indices[i]), at(mesh, indices[i + 1]), at(mesh, indices[i + 2]), point, nearest);
            least = nearest.isFinite() ? Math.min(least, point.distance(nearest)) : least;
        }
        return least;
    }

    private static Vector3d at(Mesh mesh, int vertex) {
        return Normals.load(mesh.positions(), vertex, new Vector3d());
    }

    @ParameterizedTest
    @ValueSource(ints = {0xFFFF0000, 0x00FFFFFF})
    void aStripeOfVertexColourOrAlphaOutlastsTheFlatSheetAroundIt(int stripe) {
        int side = 33;
        float[] positions = new float[3 * side * side];
        float[] normals = new float[positions.length];
        int[] colors = new int[side * side];
        IntStream.Builder indices = IntStream.builder();
        for (int v = 0; v < colors.length; v++) {
            int column = v % side;
            int row = v / side;
            positions[3 * v] = column;
            positions[3 * v + 1] = row;
            normals[3 * v + 2] = 1;
            colors[v] = column >= 12 && column <= 20 ? stripe : 0xFFFFFFFF;
            if (column < side - 1 && row < side - 1) {
                IntStream.of(v, v + 1, v + side + 1, v, v + side + 1, v + side).forEach(indices);
            }
        }
        Mesh sheet = new Mesh(
                positions,
                normals,
                new float[2 * colors.length],
                colors,
                indices.build().toArray());

        List<Mesh.Level> subtle =
                sheet.levels().stream().filter(level -> level.error() < 0.5f).toList();

        assertThat(subtle.get(subtle.size() - 1).indices().length).isLessThan(sheet.indices().length / 8);
        for (Mesh.Level level : subtle) {
            double red = 0;
            for (int i = 0; i < level.indices().length; i += 3) {
                Vector3d a = at(sheet, level.indices()[i]);
                double area = at(sheet, level.indices()[i + 1])
                                .sub(a)
                                .cross(at(sheet, level.indices()[i + 2]).sub(a))
                                .z
                        / 2;
                red += area
                        * IntStream.range(i, i + 3)
                                .filter(corner -> colors[level.indices()[corner]] == stripe)
                                .count()
                        / 3;
            }
            assertThat(red).as("%d triangles", level.indices().length / 3).isCloseTo(9 * 32, within(32.0));
        }
    }

    @Test
    void aSeamOfTheSecondCoordinatesStaysASeam() {
        int rows = 17;
        int each = 2 * rows;
        int count = 8 * each;
        float[] positions = new float[3 * count];
        float[] normals = new float[positions.length];
        float[] charts = new float[2 * count];
        IntStream.Builder indices = IntStream.builder();
        for (int v = 0; v < count; v++) {
            int strip = v / each;
            int row = v % each / 2;
            positions[3 * v] = strip + v % 2;
            positions[3 * v + 1] = row;
            normals[3 * v + 2] = 1;
            charts[2 * v] = strip;
            if (v % 2 == 0 && row < rows - 1) {
                IntStream.of(v, v + 1, v + 3, v, v + 3, v + 2).forEach(indices);
            }
        }
        int[] triangles = indices.build().toArray();
        Mesh sheet = new Mesh(positions, normals, new float[2 * count], new int[count], triangles);
        sheet = sheet.withSecondUvs(charts);

        List<Mesh.Level> subtle =
                sheet.levels().stream().filter(level -> level.error() < 0.5f).toList();

        assertThat(subtle).hasSizeGreaterThan(2);
        for (Mesh.Level level : subtle) {
            int[] kept = level.indices();
            assertThat(IntStream.range(0, kept.length)).allMatch(i -> kept[i] / each == kept[i - i % 3] / each);
        }
    }

    @Test
    void aCrowdGetsFinerStepsThanTheReleasedLimit() {
        Model ball = Model.of("ball", new MeshBuilder().sphere(96, 1).build(), Material.of(Color.WHITE));

        assertThat(ball.levels()).hasSize(Model.MOST_LEVELS);
        assertThat(ball.levels(16)).hasSizeBetween(Model.MOST_LEVELS + 1, 16);
        assertThat(ball.levels(1)).containsExactly(ball.levels().get(0));
    }
}
