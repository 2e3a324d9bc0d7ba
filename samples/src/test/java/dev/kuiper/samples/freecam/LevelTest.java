package dev.kuiper.samples.freecam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Playback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    private static final String VILLAGE = "../assets/village.gltf";

    @TempDir
    Path folder;

    private Json run(Object... options) throws IOException {
        Path state = folder.resolve("state.json");
        Stream<Object> always = Stream.of("--size", "32x18", "--state", state);
        Cli.run(Freecam.ENTRY, Stream.concat(always, Stream.of(options)).toArray())
                .succeeded();
        return Json.read(state);
    }

    @Test
    void theTourFollowsTheFilesCameraAndItsRecordingReplays() throws IOException {
        Path recording = folder.resolve("flight.txt");
        Json flown = run("--scene", VILLAGE, "--tour", "--frames", 5, "--record", recording);

        assertThat(flown.whole("total")).isEqualTo(flown.whole("count")).isGreaterThan(1_000);
        assertThat(flown.vector("camera.position").length())
                .as("in the second ring street")
                .isCloseTo(64, within(0.2));
        assertThat(run("--input", recording)).isEqualTo(flown);
    }

    @Test
    void startsAtTheCameraThatIsNamedAndMovesAtTheGivenSpeed() {
        String script = "0 SET scene " + VILLAGE + "\n0 SET camera Overview\n0 SET speed 600\n1-6 W";
        try (Playback playback = new Playback(Freecam.ENTRY, "32x18", script)) {
            Json start = playback.step(1).state();
            assertThat(start.vector("camera.position").distance(51.3, 62, 140.95))
                    .isLessThan(1e-3);
            assertThat(start.number("camera.pitch")).isCloseTo(Math.toRadians(-28), within(1e-4));
            assertThat(playback.skip(5)
                            .step(1)
                            .state()
                            .vector("camera.position")
                            .distance(start.vector("camera.position")))
                    .isCloseTo(60, within(1e-3));
        }
    }

    @Test
    void cameraLinesWorkWithoutALevelAndStraightDown() {
        String script = "0 SET count 0\n0 CAMERA 0 1 0 -1 1 0\n1 CAMERA 3 9 4 3 0 4";
        try (Playback playback = new Playback(Freecam.ENTRY, "32x18", script)) {
            Json state = playback.step(3).state();
            assertThat(state.vector("camera.position").distance(3, 9, 4)).isZero();
            assertThat(state.number("camera.yaw")).isCloseTo(Math.PI / 2, within(1e-9));
            assertThat(state.number("camera.pitch")).isCloseTo(-Math.PI / 2, within(2e-3));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            --camera 0                     | needs --scene
            --scene LEVEL --model LEVEL    | --scene and --model
            --scene LEVEL --count 5        | --scene and --count
            --scene LEVEL --camera 2       | it has 0 'walk', 1 'overview'
            --tour --input LEVEL           | --tour and --input
            """)
    void contradictionsAreRefused(String words, String cause) {
        Cli.run(Freecam.ENTRY, (Object[]) words.replace("LEVEL", VILLAGE).split(" "))
                .refused(2, cause);
    }

    @Test
    void aSampleWithoutAFreeCameraRefusesCameraLines() throws IOException {
        Path script = Files.writeString(folder.resolve("path.txt"), "0 W\n0 CAMERA 0 0 0 1 1 1");
        Cli.kuiper("run", "maze", "--headless", "--input", script).refused(2, "line 2", "maze has none");
    }
}
