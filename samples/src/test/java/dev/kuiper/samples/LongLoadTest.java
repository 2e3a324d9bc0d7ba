package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.RunCommand;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.model.Color;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.OnDesktop;
import dev.kuiper.samples.kit.Outcome;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A load lasts as long as a test likes, because the reader's {@code java} is a script that first waits for a file. */
class LongLoadTest extends OnDesktop {
    private static final int BAR = 0x3D7EDB;
    private static final int BAR_TRACK = 0x242D42;
    private static final int SKY = 0x20C040;

    @BeforeEach
    void writeTheFiles() throws IOException {
        Files.writeString(folder.resolve("slow.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        for (String part : List.of("lib", "conf")) {
            Files.createSymbolicLink(folder.resolve(part), Path.of(System.getProperty("java.home"), part));
        }
        Path java = Files.createDirectory(folder.resolve("bin")).resolve("java");
        Files.writeString(java, """
                #!/bin/sh
                echo $$ > reader.tmp && mv reader.tmp reader.pid
                while [ -e slow.obj ] && [ ! -e go ]; do sleep 0.1; done
                exec '%s/bin/java' "$@"
                """.formatted(System.getProperty("java.home")));
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void escapeEndsTheFirstLoadWithOneLine() throws IOException {
        Fork program = start("level");
        awaitBar(program);
        desktop.xdotool("key Escape");

        withoutProgress(program.outcome()).refused(1, "cancelled loading slow.obj");
        assertTheReaderHasEnded();
    }

    @Test
    void ctrlCEndsALoadOfWhichTheLogHasTold() throws IOException {
        Fork program = start("freecam", "--headless", "--model", "slow.obj");
        program.await("the log tells of the load", () -> program.errors().contains("Loading slow.obj"));
        program.interrupt();

        withoutProgress(program.outcome()).refused(128 + 15, "cancelled loading slow.obj");
        assertTheReaderHasEnded();
    }

    @Test
    void aLoadInTheMiddleOfAFrameShowsTheBarAndTheRunGoesOn() throws IOException {
        Files.writeString(folder.resolve("script.txt"), "3 SET model slow.obj\n");
        Fork program = start("freecam", "--count", 2, "--input", "script.txt", "--frames", 12, "--state", "end.json");
        awaitBar(program);
        Files.createFile(folder.resolve("go"));

        program.outcome().succeeded();
        assertThat(Json.read(folder.resolve("end.json")).whole("steps")).isGreaterThan(3);
    }

    @Test
    void cancellingTheLoadThatTabStartedLetsTheRunGoOnAndTheNextTabSkipsIt() throws IOException {
        Fork program = start("still", "--count", 2, "--culling", "cpu-occlusion", "--state", "end.json");
        awaitSky(program);
        desktop.xdotool("key Tab");
        awaitBar(program);
        desktop.xdotool("key Escape");
        awaitSky(program);
        assertTheReaderHasEnded();
        desktop.xdotool("key Tab");
        program.await("the third sample runs", () -> program.errors().contains("freecam: count"));
        desktop.xdotool("key Escape");

        assertThat(program.outcome().succeeded().err()).containsOnlyOnce("cancelled loading slow.obj");
        assertThat(Json.read(folder.resolve("end.json")).text("culling"))
                .as("the mode outlasts Tab")
                .isEqualTo("cpu-occlusion");
    }

    private Fork start(Object... words) throws IOException {
        Stream<Object> always = Stream.of("--validate", "--size", "480x200");
        return desktop.start(
                List.of(),
                Program.class,
                Stream.concat(Stream.of(words), always).toArray());
    }

    /** The overlay has the same two colours, so this goes by the bar's exact area. */
    private void awaitBar(Fork program) {
        program.await("the bar shows", () -> {
            var screen = desktop.screen();
            return Pictures.count(screen, Pictures.near(BAR_TRACK, 2)) + Pictures.count(screen, Pictures.near(BAR, 2))
                    == 10 * 52 * 7;
        });
    }

    private void awaitSky(Fork program) {
        program.await("the sky shows", () -> Pictures.count(desktop.screen(), Pictures.near(SKY, 4)) > 10_000);
    }

    private static Outcome withoutProgress(Outcome outcome) {
        return new Outcome(outcome.status(), outcome.out(), outcome.err().replaceAll("(?m)^Loading .*\\R", ""));
    }

    private void assertTheReaderHasEnded() throws IOException {
        long pid = Long.parseLong(Files.readString(folder.resolve("reader.pid")).strip());
        assertThat(ProcessHandle.of(pid).flatMap(reader -> reader.info().command()))
                .isEmpty();
    }

    /** Runs a sky, a sample that loads a level, or freecam. */
    static final class Program {
        public static void main(String[] arguments) {
            System.setProperty("java.home", Path.of("").toAbsolutePath().toString());
            SampleEntry sky = Scenes.still(stage -> frame -> frame.sky(new Sky(Color.of(SKY), Color.of(SKY))));
            SampleEntry level = new SampleEntry("level", "A test's level.", stage -> {
                stage.loadScene(Path.of("slow.obj"));
                return sky.create(stage);
            });
            SampleEntry freecam = Samples.ALL.stream()
                    .filter(sample -> sample.name().equals("freecam"))
                    .findFirst()
                    .orElseThrow();
            System.exit(Shell.execute(RunCommand.over(List.of(sky, level, freecam)), arguments));
        }
    }
}
