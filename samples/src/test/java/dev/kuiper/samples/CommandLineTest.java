package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.input.InputScript;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.EverySample;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandLineTest {
    private static final SampleEntry CUBES = Scenes.still(stage -> {
        Field field = stage.field(List.of(Scenes.cube(Material.of(Color.WHITE))), stage.count());
        return frame -> frame.draw(field);
    });

    @TempDir
    Path folder;

    @Test
    void listNamesEverySampleFirstOnItsLine() {
        assertThat(Cli.kuiper("list").succeeded().out().lines().map(line -> line.substring(0, line.indexOf(' '))))
                .containsExactlyElementsOf(
                        Samples.ALL.stream().map(SampleEntry::name).toList());
    }

    @Test
    void devicesShowsAUsableOne() {
        assertThat(Cli.kuiper("devices").succeeded().out())
                .startsWith("0  ")
                .contains("lacks nothing", "The default is");
    }

    @EverySample
    void theTourFitsItsSample(SampleEntry sample) {
        InputScript tour = InputScript.tourOf(sample);
        tour.requireFits(sample);
        assertThat(tour.steps()).isPositive();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            run asteroid               | expected
            run --colour red           | --colour
            run --count                | --count
            run --count -1             | 4,000,000
            run --count 4000001        | 4,000,000
            run --count lots           | lots
            run --seed 1.5             | --seed
            run --culling fast         | off, naive
            run --lod maybe            | on or off
            run --vsync maybe          | on or off
            run --size 0x10            | WIDTHxHEIGHT
            run --size 99999x10        | 16384
            run --size big             | big
            run --msaa 3               | --msaa
            run --frames 0             | 1 or more
            run --frames many          | --frames
            run --input absent.txt     | no such file
            run --headless --device 9  | The devices are 0:
            run --screenshot a.jpg     | written as PNG
            run --screenshot shots/    | names a folder
            run --record runs/         | names a folder
            run maze --model my a.glb  | 'a.glb' belongs to no option
            fly                        | no command 'fly'
            """)
    void aBadArgumentGetsOneLineAndStatus2(String line, String words) {
        Cli.kuiper((Object[]) line.split(" ", -1)).refused(2, words);
    }

    @Test
    void onlyDebugShowsAStackTrace() {
        assertThat(Cli.kuiper("run", "--count", "x", "--debug").err()).contains("\tat dev.kuiper.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--screenshot", "--state"})
    void anUnwritablePathIsRefusedBeforeTheSampleIsMade(String option) throws IOException {
        SampleEntry never = Scenes.still(stage -> {
            throw new AssertionError("the sample was made");
        });
        Path file = Files.writeString(folder.resolve("file"), "kept");
        Cli.run(never, option, folder).refused(2, "it is a folder");
        Cli.run(never, option, file.resolve("out")).refused(2, "cannot write", file.toString());
        Cli.run(never, option, folder.resolve("n".repeat(300))).refused(2, "cannot write");
        assertThat(file).hasContent("kept");
    }

    @Test
    void anOutputNeverOverwritesTheScript() throws IOException {
        Path script = Files.writeString(folder.resolve("script.txt"), "0 UP");
        Path link = Files.createSymbolicLink(folder.resolve("link"), script);
        Cli.run(CUBES, "--input", script, "--state", script).refused(2, "two options");
        Cli.run(CUBES, "--input", script, "--state", link).refused(2, "two options");
        assertThat(script).hasContent("0 UP");
    }

    @Test
    void aBadScriptLineIsNamed() throws IOException {
        Path script = Files.writeString(folder.resolve("script.txt"), "0 UP\n500 SET culling fast");
        Cli.run(CUBES, "--input", script).refused(2, "script.txt, line 2", "fast");
    }

    @Test
    void aRunWritesItsPictureAndStateIntoNewFolders() throws IOException {
        Path script = Files.writeString(folder.resolve("script.txt"), "0 SET seed 7\n0 SET count 9\n1 L\n2-3 B");
        Path png = folder.resolve("a b/c.png");
        Path json = folder.resolve("d/e.json");
        Outcome outcome = Cli.run(
                CUBES,
                "--COUNT",
                5,
                "--Culling",
                "OFF",
                "--size",
                "33x17",
                "--input",
                script,
                "--screenshot",
                png,
                "--state",
                json);

        assertThat(outcome.succeeded().out()).isEmpty();
        assertThat(outcome.err()).contains("count 5");
        assertThat(Pictures.read(png))
                .extracting(Picture::width, Picture::height)
                .containsExactly(33, 17);
        Json state = Json.read(json);
        assertThat(Stream.of("schema", "steps", "seed", "total", "visible", "drawCalls", "triangles")
                        .map(state::whole))
                .containsExactly(1L, 4L, 7L, 5L, 5L, 1L, 60L);
        assertThat(state.flag("lod")).isFalse();
        assertThat(state.flag("bounds")).isTrue();
    }

    @Test
    void changingTheCountMakesTheSampleAfresh() {
        try (Playback playback = new Playback(CUBES, "16x16", "0 SET count 3\n2 SET count 0\n3 SET count 8")) {
            assertThat(playback.step(2).state().whole("total")).isEqualTo(3);
            assertThat(playback.step(1).state().whole("total")).isZero();
            assertThat(playback.step(1).state().whole("total")).isEqualTo(8);
        }
    }

    @Test
    void aSampleThatThrowsGetsOneLineAndStatus1() {
        SampleEntry broken = Scenes.still(stage -> {
            throw new IllegalStateException("planted");
        });
        Outcome outcome = Cli.run(broken, "--size", "16x16");
        assertThat(outcome.err()).hasLineCount(1).contains("planted", "--debug");
        assertThat(outcome.status()).isEqualTo(1);
    }
}
