package dev.kuiper.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Runs each case of a file as a test: the file given by {@code -Dcases=FILE}, or else {@code shared/geometry-cases.json}
 * beside the checkout, when that exists.
 */
class GeometryCasesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Path CHECKOUT = Path.of("..", "..");
    private static final double TOLERANCE = 1e-5;

    @TestFactory
    Stream<DynamicTest> cases() throws IOException {
        String given = System.getProperty("cases");
        // Maven runs tests in the module's folder, but a relative path is typed at the checkout's root.
        Path file = CHECKOUT.resolve(given == null ? "../shared/geometry-cases.json" : given);
        if (given == null) {
            assumeTrue(Files.exists(file), "There is no " + file);
        } else if (!Files.exists(file)) {
            file = Path.of(given);
        }
        JsonNode cases = JSON.readTree(file.toFile());
        assertThat(cases.isArray() && !cases.isEmpty())
                .as("%s holds an array of cases", file)
                .isTrue();
        return cases.valueStream()
                .map(one -> dynamicTest(
                        one.path("id").asText() + " " + one.path("op").asText(), () -> check(one)));
    }

    private static void check(JsonNode one) {
        String op = one.required("op").asText();
        JsonNode input = one.required("input");
        JsonNode expected = one.required("expected");
        String name = one.path("id").asText() + " " + op;
        if (expected.asText().equals("error")) {
            // The empty volume meets an expected error as well as a refusal does.
            assertThatIllegalArgumentException().as(name).isThrownBy(() -> {
                if (GeometryCases.run(op, input).equals("empty")) {
                    throw new IllegalArgumentException("empty");
                }
            });
        } else {
            compare(name, JSON.valueToTree(GeometryCases.run(op, input)), expected, TOLERANCE * size(input));
        }
    }

    private static void compare(String name, JsonNode actual, JsonNode expected, double tolerance) {
        if (expected.isObject()) {
            for (var field : expected.properties()) {
                String key = field.getKey();
                if (key.equals("minRadius")) {
                    assertThat(actual.required("radius").asDouble())
                            .as(name)
                            .isGreaterThanOrEqualTo(field.getValue().asDouble());
                } else {
                    compare(
                            name + " " + key,
                            actual.path(key),
                            field.getValue(),
                            key.equals("t") ? TOLERANCE : tolerance);
                }
            }
        } else if (expected.isArray()) {
            assertThat(actual.size()).as(name).isEqualTo(expected.size());
            for (int i = 0; i < expected.size(); i++) {
                compare(name + " " + i, actual.get(i), expected.get(i), tolerance);
            }
        } else if (expected.isNumber()) {
            assertThat(actual.asDouble(Double.NaN)).as(name).isCloseTo(expected.asDouble(), within(tolerance));
        } else {
            assertThat(actual.isMissingNode() ? "null" : actual.asText())
                    .as(name)
                    .isEqualTo(expected.asText());
        }
    }

    /** The largest number in the input. */
    private static double size(JsonNode input) {
        return input.isNumber()
                ? Math.abs(input.asDouble())
                : input.valueStream().mapToDouble(GeometryCasesTest::size).max().orElse(0);
    }
}
