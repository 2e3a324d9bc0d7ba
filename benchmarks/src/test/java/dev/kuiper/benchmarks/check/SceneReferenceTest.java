package dev.kuiper.benchmarks.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.samples.Samples;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class SceneReferenceTest {
    private static final Path FOLDER = Path.of("src/main/resources/dev/kuiper/benchmarks/check");
    private static final String REFRESH = "kuiper.refreshPictures";

    /** A GPU's too, which no test here draws. */
    private static final List<CheckScene> SCENES = Stream.of(true, false)
            .flatMap(software -> CheckScene.all(Samples.ALL, software).stream())
            .distinct()
            .toList();

    @Test
    @DisabledIfSystemProperty(named = REFRESH, matches = "true")
    void everySceneHasOneAndNoneIsLeftOver() {
        assertThat(SCENES)
                .allSatisfy(scene -> assertThat(SceneReference.of(scene)).isPresent());
        assertThat(FOLDER.resolve("references").toFile().list()).hasSize(2 * SCENES.size());
    }

    @Test
    @EnabledIfSystemProperty(named = REFRESH, matches = "true")
    void refresh() {
        try (DeviceProcess device = new DeviceProcess(DeviceWorker.class, null, Duration.ofMinutes(5), () -> false)) {
            for (CheckScene scene : SCENES) {
                Rendering rendering = device.ask(
                        new DeviceRequest.Draw(scene, "off", Collections.max(scene.steps()), true), Rendering.class);
                assertThat(rendering.lack()).isNull();
                String stem = SceneReference.stem(scene);
                OutputFile.write(
                        FOLDER.resolve(stem + ".jpg"),
                        Jpeg.encode(rendering.last().picture()));
                OutputFile.write(
                        FOLDER.resolve(stem + ".json"), rendering.state().toPrettyString() + "\n");
            }
        }
    }
}
