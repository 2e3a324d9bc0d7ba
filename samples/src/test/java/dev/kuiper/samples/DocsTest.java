package dev.kuiper.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.samples.kit.Fork;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Pictures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The docs' code runs, and their links lead somewhere. */
class DocsTest {
    private static final Path ROOT = Path.of("..");

    @Test
    void theLessonQuotesTheExampleAsItIs() throws IOException {
        List<MatchResult> quotes = Pattern.compile(
                        "\\]\\(\\.\\./(examples/[^)]+)\\):\n\n```\\w+\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(ROOT.resolve("docs/your-own-sample.md")))
                .results()
                .toList();
        assertThat(quotes).hasSize(3).allSatisfy(quote -> assertThat(ROOT.resolve(quote.group(1)))
                .content()
                .isEqualTo(quote.group(2)));
    }

    @Test
    void theSampleOfTheLessonCompilesAndRuns(@TempDir Path folder) throws IOException {
        Path example = ROOT.resolve("examples/carousel/src/main").toAbsolutePath();
        OutputFile.write(folder.resolve("turn.txt"), "0-29 LEFT");

        try (Fork program = new Fork(
                folder,
                Map.of(),
                List.of("-Dkuiper.checkout=" + example.resolve("resources")),
                example.resolve("java/example/Carousel.java").toString(),
                "--headless",
                "--validate",
                "--size",
                "320x180",
                "--input",
                "turn.txt",
                "--state",
                "state.json",
                "--screenshot",
                "shot.png")) {
            program.outcome().succeeded();
        }
        Json state = Json.read(folder.resolve("state.json"));
        assertThat(state.number("angle")).isCloseTo(0.75, within(1e-6));
        assertThat(state.whole("visible")).isBetween(1L, state.whole("total") - 1);
        assertThat(Pictures.count(Pictures.read(folder.resolve("shot.png")), Pictures.near(0x3C8C96, 40)))
                .as("the floor's pixels")
                .isGreaterThan(5_000);
    }

    @Test
    void everyLinkLeadsToAFile() throws IOException {
        List<Path> pages = new ArrayList<>(List.of(ROOT.resolve("README.md"), ROOT.resolve("CONTRIBUTING.md")));
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"));
                Stream<Path> lessons = Files.walk(ROOT.resolve("examples/techniques"))) {
            Stream.concat(docs, lessons)
                    .filter(page -> page.toString().endsWith(".md"))
                    .forEach(pages::add);
        }
        List<Path> targets = new ArrayList<>();
        for (Path page : pages) {
            Pattern.compile("\\]\\((?!https?:)([^)#]+)")
                    .matcher(Files.readString(page))
                    .results()
                    .forEach(link -> targets.add(page.resolveSibling(link.group(1))));
        }
        assertThat(targets).hasSizeGreaterThan(20).allSatisfy(target -> assertThat(target)
                .exists());
    }
}
