package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Box;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The clips, skins and morph targets of FBX, Collada and DirectX files. */
class FormatClipsTest {
    private static final float ROOT_2 = (float) Math.sqrt(2);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private Model read(String name, String text) {
        return Fixtures.read(Fixtures.write(folder.resolve(name), text), warnings::add);
    }

    private Model rig(String kind) {
        return read(
                "a." + kind,
                Map.of("fbx", Rigs.FBX, "dae", Rigs.DAE, "x", Rigs.X).get(kind));
    }

    private static void assertBox(Model model, int clip, double seconds, float... minAndMax) {
        Box box = Box.around(new Pose(model)
                .play(model.clips().get(clip), seconds)
                .positions(model.parts().get(0)));
        assertThat(new float[] {box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ()})
                .containsExactly(minAndMax, within(5e-3f));
    }

    @ParameterizedTest
    @CsvSource({"fbx, 1", "dae, 1", "x, 0"})
    void aBoneTurnsItsVertices(String kind, float lift) {
        Model model = rig(kind);
        Fixtures.assertBox(model, new Box(0, 0, 0, 2, 3, lift));
        assertThat(model.clips().get(0).name()).isEqualTo("wave");
        assertThat(model.clips().get(0).seconds()).isEqualTo(2);
        assertBox(model, 0, 1, -ROOT_2, 0, 0, 2, 1 + ROOT_2, lift);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fbx", "dae"})
    void aClipSetsMorphWeights(String kind) {
        Model model = rig(kind);
        assertThat(model.clips()).extracting(Clip::name).containsExactly("wave", "swell");
        assertBox(model, 1, 0.75, 0, 0, 0, 2, 3, 3);
    }

    @Test
    void wholeTurnsBetweenTwoKeysAreKept() {
        assertBox(read("a.fbx", Rigs.FBX.replace("a: 0,90", "a: 0,1440")), 0, 0.125, -2, 0, 0, 2, 1, 1);
        assertBox(read("a.dae", Rigs.DAE.replace(">0 90<", ">0 720<")), 0, 0.25, -2, 0, 0, 2, 1, 1);
    }

    @Test
    void anFbxNodeTurnsAboutItsPivotAndInItsUnits() {
        String text = Rigs.FBX
                .replace("\"\",100\n", "\"\",200\n")
                .replace("\"A\",0,1,0", "\"A\",0,1,0\nP: \"RotationPivot\", \"Vector3D\", \"\", \"\",0,1,0");
        assertBox(read("a.fbx", text), 0, 1, -ROOT_2, 0, 0, 4, 4 + ROOT_2, 2);
    }

    @Test
    void fbxKeysMayStepOrEase() {
        String flagged = Rigs.FBX.replace("a: 0,90 }", """
                a: 0,90 }
                KeyAttrFlags: *1 { a: FLAGS }
                KeyAttrDataFloat: *4 { a: 0,0,218434821,0 }
                KeyAttrRefCount: *1 { a: 2 }""");
        assertBox(read("a.fbx", flagged.replace("FLAGS", "2")), 0, 1.99, 0, 0, 0, 2, 3, 1);
        // With flat tangents, a quarter of the time gives 5/32 of the turn.
        double angle = Math.PI / 2 * 5 / 32;
        assertBox(
                read("a.fbx", flagged.replace("FLAGS", "8")),
                0,
                0.5,
                (float) (-2 * Math.sin(angle)),
                0,
                0,
                2,
                (float) (1 + 2 * Math.cos(angle)),
                1);
    }

    @Test
    void aBoneThatIgnoresItsParentsScaleStaysWholeAsItTurns() {
        String text = Rigs.FBX
                .replace("\"A\",0,1,0", "\"A\",0,0.25,0\nP: \"InheritType\", \"enum\", \"\", \"\",2")
                .replace("C: \"OO\",3,0", "C: \"OO\",3,9\nC: \"OO\",9,0")
                .replace("  Deformer: 4,", """
                        Model: 9, "Model::long", "LimbNode" {
                          Properties70: { P: "Lcl Scaling", "Lcl Scaling", "", "A",1,4,1 }
                        }
                        Deformer: 4,""");
        assertBox(read("a.fbx", text), 0, 1, -ROOT_2, 0, 0, 2, 1 + ROOT_2, 1);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fbx | 0,92372316000 | 92372316000,0 | out of order",
                "fbx | a: 0,90 | a: 0,nan | not finite",
                "fbx | a: 0,90 | a: 0 | do not fit",
                "fbx | a: 2 } | a: 9 } | vertices that are not there",
                "dae | >0 2< | >2 0< | out of order",
                "dae | >0 90< | >0 INF< | not finite",
                "dae | <v>0 0 | <v>5 0 | out of range",
                "x | 20;4; | -20;4; | out of order",
                "x | 0; 2; | 0; 9; | fewer numbers",
                "x | \"arm\" | \"leg\" | missing"
            })
    void damageGivesOneWarning(String kind, String sound, String damaged, String cause) {
        String text = Map.of("fbx", Rigs.FBX, "dae", Rigs.DAE, "x", Rigs.X).get(kind);
        assertThat(read("a." + kind, text.replace(sound, damaged)).triangles()).isOne();
        assertThat(warnings).singleElement().asString().contains(cause);
    }
}
