package dev.kuiper.render.model.internal.assembly;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Mesh;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.internal.source.ImportedFile;
import dev.kuiper.render.model.internal.source.Purpose;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;

class ModelAssemblerTest {
    /** Floats are half a unit apart out here. */
    private static final Vector3dc SURVEY = new Vector3d(512_345.678, 12.3, 5_432_109.876);

    private static final float[] CORNERS = {0, 0, 0, 0.2f, 0, 0, 0, 0.3f, 0.1f};
    private static final Material WHITE = Material.of(Color.WHITE);

    private final List<String> warnings = new ArrayList<>();
    private final ModelAssembler assembler = new ModelAssembler("a", Purpose.MODEL, warnings::add);
    private final Primitive triangle = new Primitive("", CORNERS, new int[] {0, 1, 2}, WHITE);

    private int node(int parent, Vector3dc translation) {
        return assembler.node("", parent, new Matrix4d().translation(translation));
    }

    private static void assertCorners(ImportedFile file, Pose pose, int part, Vector3dc at) {
        float[] positions = pose.positions(file.model().parts().get(part));
        for (int i = 0; i < positions.length; i++) {
            assertThat(positions[i] + file.origin().get(i % 3)).isCloseTo(CORNERS[i] + at.get(i % 3), within(1e-5));
        }
    }

    private void assertCorners(Vector3dc at) {
        ImportedFile file = assembler.assemble();
        assertCorners(file, new Pose(file.model()), 0, at);
    }

    @Test
    void farVerticesKeepTheirShape() {
        assembler.part(node(node(-1, new Vector3d()), new Vector3d()), triangle.origin(SURVEY));
        assertCorners(SURVEY);
    }

    @Test
    void farNodesKeepTheirPlacesAndShareTheirMesh() {
        int root = node(-1, new Vector3d());
        Vector3d beside = new Vector3d(SURVEY).add(0.1, 0, 0.1);
        assembler.part(node(root, SURVEY), triangle);
        assembler.part(node(root, beside), triangle);
        ImportedFile file = assembler.assemble();
        assertCorners(file, new Pose(file.model()), 0, SURVEY);
        assertCorners(file, new Pose(file.model()), 1, beside);
        assertThat(file.model().parts().get(0).mesh()).isSameAs(file.model().parts().get(1).mesh());
    }

    @Test
    void aNodeMayBringFarVerticesHome() {
        assembler.part(node(-1, SURVEY.negate(new Vector3d())), triangle.origin(SURVEY));
        ImportedFile file = assembler.assemble();
        assertThat(file.origin().length()).isZero();
        assertCorners(file, new Pose(file.model()), 0, new Vector3d());
    }

    @Test
    void aFarSkinFollowsItsFarKeys() {
        int root = node(-1, new Vector3d());
        int bone = node(root, SURVEY);
        triangle.origin(SURVEY).influences(new int[3], new float[] {1, 1, 1});
        assembler.part(
                root, triangle, List.of(new SkinJoint(bone, new Matrix4d().translation(SURVEY).invert())), List.of());
        Vector3d moved = new Vector3d(SURVEY).add(0, 0, 0.1);
        assembler.clip("", List.of(Keys.constant(bone, Clip.Property.TRANSLATION, moved.x, moved.y, moved.z)));
        ImportedFile file = assembler.assemble();
        assertCorners(file, new Pose(file.model()), 0, SURVEY);
        assertCorners(file, new Pose(file.model()).play(file.model().clips().get(0), 0), 0, moved);
    }

    @Test
    void aLevelKeepsItsCoordinates() {
        ModelAssembler level = new ModelAssembler("a", Purpose.LEVEL, warnings::add);
        level.part(level.node("", -1, new Matrix4d()), triangle.origin(SURVEY));
        ImportedFile file = level.assemble();
        assertThat(file.origin().length()).isZero();
        assertThat(file.worlds().get(0).getTranslation(new Vector3d())).isEqualTo(SURVEY);
        assertThat(file.model().parts().get(0).mesh().positions()).containsExactly(CORNERS);
    }

    /** Joints at 0, 1, 2 and so on along Z. */
    private List<SkinJoint> joints(int count) {
        return IntStream.range(0, count)
                .mapToObj(z -> new SkinJoint(node(-1, new Vector3d(0, 0, z)), new Matrix4d()))
                .toList();
    }

    @Test
    void theFourStrongestInfluencesAreKept() {
        triangle.influences(
                IntStream.range(0, 15).map(i -> i % 5).toArray(),
                new float[] {2, 2, 2, 1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 1, 2});
        assembler.part(0, triangle, joints(5), List.of());
        assertCorners(new Vector3d(0, 0, (1 + 2 + 4) / 4.0));
        assertThat(warnings).singleElement().asString().contains("more than 4 joints");
    }

    @Test
    void aWeightThatIsNotFiniteIsAWarningAndAMatrixAnError() {
        triangle.influences(new int[] {0, 1, 0, 1, 0, 1}, new float[] {Float.NaN, 1, 0, 1, 0, 1});
        assembler.part(0, triangle, joints(2), List.of());
        assertCorners(new Vector3d(0, 0, 1));
        assertThat(warnings).singleElement().asString().contains("not finite");
        assembler.part(0, triangle, Collections.nCopies(2, new SkinJoint(0, new Matrix4d().m00(Double.NaN))), List.of());
        assertThatThrownBy(assembler::assemble).hasMessageContaining("inverse bind matrix is not finite");
    }

    @Test
    void tooManyJointsLeaveTheRestPose() {
        int[] each = IntStream.range(0, 1026).toArray();
        float[] weights = new float[each.length];
        Arrays.fill(weights, 1);
        Primitive spine = new Primitive("", new float[3 * each.length], each, WHITE).influences(each, weights);
        assembler.part(0, spine, joints(each.length), List.of());
        Model model = assembler.assemble().model();
        assertThat(model.box().maxZ()).isEqualTo(1025);
        assertThat(model.parts().get(0).mesh().deformation()).isNull();
        assertThat(warnings).singleElement().asString().contains("more than 1024 joints");
    }

    @Test
    void tooManyMorphTargetsLeaveTheDefaultShape() {
        IntStream.range(0, 257).forEach(target -> triangle.morph(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1}, null));
        assembler.part(node(-1, new Vector3d()), triangle, List.of(), List.of(0f, 0.5f));
        ImportedFile file = assembler.assemble();
        assertCorners(file, new Pose(file.model()), 0, new Vector3d(0, 0, 0.5));
        assertThat(file.model().parts().get(0).mesh().deformation()).isNull();
        assertThat(warnings).singleElement().asString().contains("more than 256 morph targets");
    }

    @Test
    void verticesWeldOnlyIfTheyAgreeInEverything() {
        float[] twice = Arrays.copyOf(CORNERS, 18);
        System.arraycopy(CORNERS, 0, twice, 9, 9);
        float[] secondUvs = new float[12];
        secondUvs[0] = 1;
        float[] deltas = new float[18];
        deltas[3] = 1;
        Primitive doubled = new Primitive("", twice, IntStream.range(0, 6).toArray(), WHITE)
                .normals(new float[18])
                .secondUvs(secondUvs)
                .morph(deltas, null);
        assembler.part(node(-1, new Vector3d()), doubled);
        Mesh mesh = assembler.assemble().model().parts().get(0).mesh();
        assertThat(mesh.indices()).containsExactly(0, 1, 2, 3, 4, 2);
    }
}
