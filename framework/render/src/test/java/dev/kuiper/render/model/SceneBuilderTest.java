package dev.kuiper.render.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.model.internal.geometry.Normals;
import dev.kuiper.render.model.internal.geometry.VertexRemap;
import dev.kuiper.render.model.internal.source.ImportedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SceneBuilderTest {
    private static final Matrix4dc STILL = new Matrix4d();

    /** Loose triangles, which become a mesh as a file's would. */
    private static final class Soup {
        private final List<Vector3d> corners = new ArrayList<>();

        /** Rolling ground of unit squares. */
        Soup hills(int fromX, int fromZ, int width, int depth, double waviness) {
            for (int x = fromX; x < fromX + width; x++) {
                for (int z = fromZ; z < fromZ + depth; z++) {
                    for (int corner : new int[] {0, 1, 2, 2, 1, 3}) {
                        int atX = x + corner / 2;
                        int atZ = z + corner % 2;
                        corners.add(new Vector3d(atX, Math.sin(waviness * atX) * Math.cos(waviness * atZ), atZ));
                    }
                }
            }
            return this;
        }

        Soup plate(double side) {
            corners.addAll(List.of(new Vector3d(0, -2, 0), new Vector3d(0, -2, side), new Vector3d(side, -2, 0)));
            return this;
        }

        Mesh mesh() {
            int count = corners.size();
            float[] xyz = new float[3 * count];
            for (int i = 0; i < xyz.length; i++) {
                xyz[i] = (float) corners.get(i / 3).get(i % 3);
            }
            Mesh mesh = Normals.creased(new Mesh(
                    xyz,
                    new float[3 * count],
                    new float[2 * count],
                    new int[count],
                    IntStream.range(0, count).toArray()));
            Normals.mend(mesh);
            return VertexRemap.welded(mesh);
        }
    }

    private static Model.Part part(int node, Soup soup) {
        return new Model.Part(node, soup.mesh(), Material.of(Color.WHITE));
    }

    private static ImportedFile file(List<Matrix4dc> worlds, List<Model.Part> parts) {
        List<Model.Node> nodes = worlds.stream()
                .map(world -> new Model.Node("node", -1, new Matrix4f(world)))
                .toList();
        return new ImportedFile(
                new Model("level", nodes, parts), worlds, Collections.nCopies(parts.size(), "land"), List.of());
    }

    private static Scene build(List<Matrix4dc> worlds, Model.Part... parts) {
        return new SceneBuilder(file(worlds, List.of(parts)), (task, done) -> {}).build();
    }

    private static Mesh meshOf(Model model) {
        return model.parts().get(0).mesh();
    }

    /** The edges that have a triangle on one side only. */
    private static Set<List<Vector3d>> border(Mesh mesh, int[] indices, Matrix4dc transform) {
        Map<List<Vector3d>, Integer> surplus = new HashMap<>();
        for (int i = 0; i < indices.length; i++) {
            Vector3d a = transform.transformPosition(Normals.load(mesh.positions(), indices[i], new Vector3d()));
            Vector3d b = transform.transformPosition(
                    Normals.load(mesh.positions(), indices[i - i % 3 + (i + 1) % 3], new Vector3d()));
            surplus.merge(List.of(a, b), 1, Integer::sum);
            surplus.merge(List.of(b, a), -1, Integer::sum);
        }
        surplus.values().removeIf(count -> count <= 0);
        return surplus.keySet();
    }

    @Property(tries = 6)
    void piecesMeetAtEveryPairOfLevels(
            @ForAll @IntRange(min = 24, max = 40) int side,
            @ForAll @IntRange(max = 9) int waviness,
            @ForAll boolean far) {
        int x = far ? 50_000 : 0;
        Scene scene = build(
                List.of(STILL),
                part(0, new Soup().hills(x, 0, side, side, waviness / 10.0)),
                part(0, new Soup().hills(x + side, 0, 4, side, waviness / 10.0)));

        assertThat(scene.models()).hasSizeGreaterThan(3).allMatch(model -> model.name()
                .equals("land"));
        assertThat(scene.models()).anyMatch(model -> meshOf(model).levels().size() > 1);
        assertThat(scene.objects().stream().map(SceneObject::transform).distinct())
                .hasSize(1);
        Set<List<Vector3d>> open = new HashSet<>();
        for (SceneObject object : scene.objects()) {
            Mesh mesh = meshOf(scene.models().get(object.model()));
            Set<List<Vector3d>> full = border(mesh, mesh.indices(), object.transform());
            for (Mesh.Level level : mesh.levels()) {
                assertThat(border(mesh, level.indices(), object.transform())).isEqualTo(full);
            }
            full.stream()
                    .filter(edge -> !open.remove(List.of(edge.get(1), edge.get(0))))
                    .forEach(open::add);
        }
        Mesh whole = new Soup().hills(x, 0, side + 4, side, waviness / 10.0).mesh();
        assertThat(open).isEqualTo(border(whole, whole.indices(), STILL));
    }

    @Test
    void smallComponentsStayWholeAndAGroundStaysApart() {
        Soup town = new Soup().plate(400);
        IntStream.range(0, 100).forEach(i -> town.hills(i % 10 * 20, i / 10 * 20, 5, 5, 1));

        List<Model> pieces = build(List.of(STILL), part(0, town)).models();

        assertThat(pieces.stream().mapToLong(Model::triangles).sum()).isEqualTo(5001);
        assertThat(pieces)
                .filteredOn(piece -> piece.sphere().radius() > 60)
                .singleElement()
                .matches(ground -> ground.triangles() == 1);
        assertThat(pieces).filteredOn(piece -> piece.triangles() > 1).allSatisfy(piece -> {
            assertThat(piece.triangles() % 50).isZero();
            assertThat(piece.triangles()).isBetween(200L, 512L);
            assertThat(meshOf(piece).locked().isEmpty()).isTrue();
        });
    }

    @Test
    void repeatedMeshesShareAModelAndSmallOnesAreNotCut() {
        Scene scene = build(
                List.of(STILL, new Matrix4d().translation(900, 0, 0)),
                part(0, new Soup().hills(0, 0, 24, 24, 1)),
                part(1, new Soup().hills(0, 0, 24, 24, 1)));

        assertThat(scene.objects()).extracting(SceneObject::model).containsExactly(0, 0);
    }

    @Test
    void aFarMeshIsCentred() {
        Scene scene = build(List.of(STILL), part(0, new Soup().hills(50_000, -70_002, 2, 2, 0)));

        assertThat(scene.models().get(0).box().center(new Vector3d()).length()).isZero();
        assertThat(scene.objects().get(0).transform().getTranslation(new Vector3d()))
                .isEqualTo(new Vector3d(50_001, 0, -70_001));
    }

    @Test
    void aNodeScaledToNothingIsLeftOutAndAFlatOneStays() {
        Soup plate = new Soup().plate(1);
        Matrix4dc nothing = new Matrix4d().scaling(0);
        Matrix4dc flat = new Matrix4d().scaling(1, 0, 1);

        assertThat(build(List.of(nothing, flat), part(0, plate), part(1, plate)).objects())
                .extracting(SceneObject::transform)
                .containsExactly(flat);
        assertThatThrownBy(() -> build(List.of(nothing), part(0, plate))).hasMessageContaining("scaled to nothing");
    }

    @Test
    void tooManyMeshesAreRefused() {
        Mesh mesh = new Soup().plate(1).mesh();
        Model.Part[] parts = IntStream.rangeClosed(0, Scene.MOST_MODELS)
                .mapToObj(i -> new Model.Part(0, mesh, Material.of(new Color(i / 65_536f, 0, 0))))
                .toArray(Model.Part[]::new);

        assertThatThrownBy(() -> build(List.of(STILL), parts)).hasMessageContaining("32,768 different meshes");
    }

    @Test
    void onlyAWideFullPlaceLooksLikeALevel() {
        List<Model.Part> land = List.of(part(0, new Soup().hills(0, 0, 72, 72, 1)));

        assertThat(file(List.of(STILL), land).looksLikeLevel()).isTrue();
        assertThat(file(List.of(new Matrix4d().scaling(0.01)), land).looksLikeLevel())
                .isFalse();
        assertThat(file(List.of(new Matrix4d().scaling(1, 30, 1)), land).looksLikeLevel())
                .isFalse();
    }
}
