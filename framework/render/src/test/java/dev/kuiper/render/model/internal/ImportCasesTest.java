package dev.kuiper.render.model.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.Failure;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Files that were once misread, from {@code ../shared/import-cases}. Skipped without the folder. */
class ImportCasesTest {
    private static final Path CASES = Path.of("../../../shared/import-cases");

    @TestFactory
    Stream<DynamicTest> areReadRightly() throws IOException {
        assumeTrue(Files.exists(CASES.resolve("expected.json")), "there are no shared cases");
        return new ObjectMapper()
                .readTree(CASES.resolve("expected.json").toFile())
                .valueStream()
                .map(expected -> DynamicTest.dynamicTest(expected.get("file").asText(), () -> check(expected)));
    }

    private static void check(JsonNode expected) {
        List<String> messages = new ArrayList<>();
        Path file = CASES.resolve(expected.get("file").asText());
        if (!expected.has("box") && !expected.has("triangles")) {
            try {
                ModelLoader.loadTrusted(file, messages::add);
            } catch (Failure refusal) {
                messages.add(refusal.getMessage());
            }
            assertThat(messages)
                    .anyMatch(line -> line.contains(expected.get("or_names").asText()));
            return;
        }
        Model model = ModelLoader.loadTrusted(file, messages::add);
        if (expected.has("triangles")) {
            assertThat(model.triangles()).isEqualTo(expected.get("triangles").asLong());
        }
        if (expected.has("radius")) {
            assertThat(model.sphere().radius()).isCloseTo(expected.get("radius").floatValue(), within(1e-3f));
        }
        if (expected.has("box")) {
            float[] box = new float[6];
            for (int i = 0; i < box.length; i++) {
                box[i] = expected.get("box").get(i / 3).get(i % 3).floatValue();
            }
            Fixtures.assertBox(model, new Box(box[0], box[1], box[2], box[3], box[4], box[5]));
        }
        if (expected.has("no_warning")) {
            assertThat(messages).isEmpty();
        }
    }
}
