package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.draw.Field;
import dev.kuiper.samples.asteroids.Asteroids;
import dev.kuiper.samples.flight.Flight;
import dev.kuiper.samples.freecam.Freecam;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.samples.kit.Worm;
import dev.kuiper.samples.robot.Robot;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** {@code --animation}, in every sample. */
class AnimationOptionTest {
    private static final String SIZE = "160x90";

    @TempDir
    Path folder;

    private Path worm;

    @BeforeEach
    void writeTheModel() throws IOException {
        worm = Worm.write(folder);
    }

    static Stream<Named<SampleEntry>> samples() {
        return Samples.ALL.stream().map(sample -> Named.of(sample.name(), sample));
    }

    private String with(String option, int count) {
        return "0 SET " + option + " \"" + worm + "\"\n0 SET count " + count + "\n0 SET bounds off\n";
    }

    private static boolean differ(Picture one, Picture other) {
        return IntStream.range(0, one.width() * one.height())
                        .filter(i -> one.rgb(i % one.width(), i / one.width())
                                != other.rgb(i % one.width(), i / one.width()))
                        .count()
                > 10;
    }

    @ParameterizedTest
    @MethodSource("samples")
    void theFirstClipPlaysAndLeavesTheWorldAsItIs(SampleEntry sample) {

        String script = with("model", 300) + "0-49 UP\n";
        try (Playback moving = new Playback(sample, SIZE, script + "50 SET animation none");
                Playback still = new Playback(sample, SIZE, script + "0 SET animation none")) {
            assertThat(differ(
                            moving.skip(49).step(1).picture(),
                            still.skip(49).step(1).picture()))
                    .isTrue();
            assertThat(world(moving.state())).isEqualTo(world(still.state()));
            Pictures.assertSame(
                    "stopped-" + sample.name(),
                    moving.step(1).picture(),
                    still.step(1).picture());
        }
    }

    private static String world(Json state) {
        return state.root()
                .propertyStream()
                .filter(field -> !List.of("visible", "drawCalls", "triangles").contains(field.getKey()))
                .toList()
                .toString();
    }

    @Test
    void aClipThatIsChosenLaterPlaysAsIfItAlwaysHad() {
        try (Playback late = new Playback(Freecam.ENTRY, SIZE, with("model", 9) + "5 SET animation 1");
                Playback always = new Playback(Freecam.ENTRY, SIZE, with("model", 9) + "0 SET animation Swell")) {
            Pictures.assertSame(
                    "late-clip",
                    late.step(1).skip(58).step(1).picture(),
                    always.skip(59).step(1).picture());
        }
    }

    @Test
    void aCrowdGivesOnePictureInAllModes() {
        List<Picture> pictures = new ArrayList<>();
        for (String mode : Setting.CULLING.form().choices()) {
            try (Playback run = new Playback(Robot.ENTRY, SIZE, with("model", 400) + "0 SET culling " + mode)) {
                pictures.add(run.skip(40).step(3).picture());
                assertThat(run.state().whole("visible") < 400).as(mode).isEqualTo(!mode.equals("off"));
            }
            Pictures.assertSame("crowd-" + mode, pictures.get(pictures.size() - 1), pictures.get(0));
        }
    }

    @Test
    void theShipPlaysItsFirstClip() {
        try (Playback run = new Playback(Asteroids.ENTRY, SIZE, with("ship", 0))) {
            Picture early = run.skip(10).step(1).picture();
            assertThat(differ(early, run.skip(39).step(1).picture())).isTrue();
            Pictures.assertSame("ship-loop", run.skip(19).step(1).picture(), early);
        }
    }

    @Test
    void copiesOfTheUsersModelHaveTheirOwnPhasesAndNoTint() {
        for (SampleEntry sample : List.of(Asteroids.ENTRY, Flight.ENTRY, Freecam.ENTRY, Robot.ENTRY)) {
            List<String> calls = new ArrayList<>();
            SampleEntry watcher = Scenes.still(stage -> {
                sample.create(watched(Stage.class, stage, calls));
                return frame -> {};
            });
            new Playback(watcher, "16x9", with("model", 50)).close();
            assertThat(calls).as(sample.name()).noneMatch(call -> call.startsWith("tint"));
            assertThat(calls.stream().filter(call -> call.startsWith("phase")).distinct())
                    .as(sample.name())
                    .hasSize(49);
        }
    }

    /** Notes the name and the last argument of each call, also of the fields that come back. */
    private static <T> T watched(Class<T> type, T real, List<String> calls) {
        return type.cast(
                Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, given) -> {
                    calls.add(method.getName() + " " + (given == null ? "" : given[given.length - 1]));
                    Object result = method.invoke(real, given);
                    return result instanceof Field field ? watched(Field.class, field, calls) : result;
                }));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aClipThatIsNotThereIsRefused(SampleEntry sample) throws IOException {
        Path plain = Files.writeString(folder.resolve("plain.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3\n");
        Cli.run(sample, "--size=16x9", "--frames=1", "--count=4", "--animation=2", "--model", worm)
                .refused(2, "worm.gltf has no clip '2'", "0 'Bend', 1 'Swell'", "'none'");
        Cli.run(sample, "--size=16x9", "--frames=1", "--count=4", "--animation=0", "--model", plain)
                .refused(2, "plain.obj", "no animations");
        Cli.run(sample, "--size=16x9", "--frames=1", "--count=4", "--animation=Bend")
                .refused(2, sample == Robot.ENTRY ? "it has 0 'dance'" : "it needs --model");
    }

    @Test
    void aProgramKeepsItsOwnSettingOfThatName() {
        Setting<Boolean> own = Setting.toggle("animation", "Whether it moves", true);
        List<Boolean> seen = new ArrayList<>();
        SampleEntry program = Scenes.still(stage -> {
            seen.add(stage.get(own));
            return frame -> {};
        });
        Cli.run(program.withSettings(own), "--size=16x9", "--frames=1", "--animation=off")
                .succeeded();
        assertThat(seen).containsExactly(false);
    }
}
