package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.CullingTechnique;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.gpu.Capability;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.culling.Culler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;

/** A sample's own culling techniques. */
class OwnTechniqueTest {
    private static final CullingTechnique PLAIN =
            CullingTechnique.onCpu("plain", spheres -> Culler.scalar(spheres)::cull);

    private static Json state(SampleEntry sample, String script, int steps) {
        try (Playback playback = new Playback(sample, "160x90", script)) {
            return playback.step(steps).state();
        }
    }

    /** Cubes all around a camera that is far from the origin. One of them moves in every frame. */
    private static SampleEntry scattered(float period) {
        return Scenes.still(stage -> {
            Field field = stage.field(List.of(Scenes.cube(Material.of(Color.WHITE))), 300, new Layout(period, false));
            SplittableRandom random = new SplittableRandom(1);
            for (int id = 0; id < field.count(); id++) {
                field.move(id, random.nextFloat(960, 1040), random.nextFloat(-40, 40), random.nextFloat(-40, 40));
            }
            FreeCamera camera = new FreeCamera(Lens.of(0.1, 100), new Vector3d(1000, 1, 2), 0, 0);
            return frame -> {
                field.move(0, 1000, 0, frame.seconds() > 0 ? -6 : 20);
                frame.lookThrough(camera);
                frame.shadows(new Vector3d(1000, 0, -10), 20);
                frame.draw(field);
            };
        });
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 80})
    void aSearchGivesThePictureAndTheListsOfTheBuiltInModes(float period) {
        // It copies the spheres, as an index does, and so must be made afresh when one moves.
        CullingTechnique copying = CullingTechnique.onCpu("copying", spheres -> {
            Spheres copy = new Spheres(spheres.count());
            for (int id = 0; id < copy.count(); id++) {
                copy.set(id, spheres.x(id), spheres.y(id), spheres.z(id), spheres.radius(id));
            }
            return Culler.scalar(copy)::cull;
        });
        SampleEntry sample = scattered(period).withCulling(copying);
        try (Playback own = new Playback(sample, "160x90", "");
                Playback cpu = new Playback(sample, "160x90", "0 SET culling cpu")) {
            Pictures.assertSame(
                    "own-technique", own.step(2).picture(), cpu.step(2).picture());
            assertThat(own.state().text("culling")).isEqualTo("copying");
            assertThat(own.state().whole("visible"))
                    .isBetween(5L, 100L)
                    .isEqualTo(cpu.state().whole("visible"));
            assertThat(own.state().whole("triangles")).isEqualTo(cpu.state().whole("triangles"));
        }
    }

    @Test
    void aComputeShaderOfItsOwnDecidesWhatIsDrawn() {
        CullingTechnique even =
                new EvenIds(Capability.NONE.withFeatures(VkPhysicalDeviceFeatures.class, "drawIndirectFirstInstance"));
        CullingTechnique twin = CullingTechnique.onCpu("twin", spheres -> (frustum, ids) -> {
            int[] kept = Arrays.stream(ids, 0, Culler.scalar(spheres).cull(frustum, ids))
                    .filter(id -> id % 2 == 0)
                    .toArray();
            System.arraycopy(kept, 0, ids, 0, kept.length);
            return kept.length;
        });
        SampleEntry sample = scattered(0).withCulling(even).withCulling(twin);
        assertThat(state(sample, "", 2).whole("visible"))
                .isPositive()
                .isEqualTo(state(sample, "0 SET culling twin", 2).whole("visible"))
                .isLessThan(state(sample, "0 SET culling gpu", 2).whole("visible"));
    }

    @Test
    void theKeyTheOptionAndARecordingKnowItByName(@TempDir Path folder) throws IOException {
        SampleEntry sample = Scenes.everything().withCulling(PLAIN).withDefault(Setting.CULLING, Culling.OFF);
        assertThat(state(sample, "", 1).text("culling")).isEqualTo("off");
        List<CullingTechnique> all = sample.techniques();
        String last = "0 SET culling " + all.get(all.size() - 2).name();
        assertThat(state(sample, last + "\n0 C", 1).text("culling")).isEqualTo("plain");
        assertThat(state(sample, last + "\n0 C\n2 C", 3).text("culling")).isEqualTo("off");

        Path recording = folder.resolve("run.txt");
        Cli.run(sample, "--culling", "PLAIN", "--size", "8x8", "--frames", 1, "--record", recording)
                .succeeded();
        assertThat(state(sample, Files.readString(recording), 1).text("culling"))
                .isEqualTo("plain");

        Outcome unknown = Cli.run(sample, "--culling", "plane");
        assertThat(unknown.status()).isEqualTo(2);
        assertThat(unknown.err()).contains("or plain, not 'plane'");
    }

    @ParameterizedTest
    @CsvSource({"1, 40, gave the id 40", "2, 0, gave the id 0 twice", "41, 0, found 41 instances"})
    void anAnswerThatIsNoListOfIdsNamesTheTechnique(int found, int id, String message) {
        CullingTechnique wrong = CullingTechnique.onCpu("wrong", spheres -> (frustum, ids) -> {
            Arrays.fill(ids, id);
            return found;
        });
        Outcome outcome = Cli.run(Scenes.everything().withCulling(wrong), "--size", "8x8");
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("the culling technique 'wrong' " + message + ", in a field of 40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cpu", "on", "plain", "Two words", "a,b", ""})
    void aNameThatTheCommandLineCouldNotTellApartIsRefused(String name) {
        CullingTechnique second = CullingTechnique.onCpu(name, spheres -> (frustum, ids) -> 0);
        assertThatThrownBy(() -> Scenes.everything().withCulling(PLAIN).withCulling(second))
                .hasMessageContaining("'" + name + "'");
    }
}
