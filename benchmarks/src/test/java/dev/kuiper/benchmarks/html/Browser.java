package dev.kuiper.benchmarks.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Opens a report in headless Chromium. It fails on anything in the console, and on a chart with nothing drawn. */
public final class Browser {
    /** Added to a copy of the page. It counts each chart's pixels of a strong colour or the peers' grey, and so no text. */
    private static final String PROBE = """
            <script>
            const inked = canvas => {
              const p = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height - 45).data;
              const isData = (red, blue) => Math.abs(red - blue) > 60 || (red === 0xA9 && blue === 0xC9);
              return p.filter((red, i) => i % 4 === 0 && p[i + 3] > 128 && isData(red, p[i + 2])).length;
            };
            document.body.dataset.probe = encodeURIComponent(JSON.stringify({
              heading: document.querySelector("h1").textContent,
              colored: [...document.querySelectorAll("canvas")].map(inked),
              fetched: performance.getEntriesByType("resource").map(entry => entry.name)}));
            </script>
            """;

    private Browser() {}

    /** What the page showed. */
    public record Visit(String heading, int charts) {}

    public static Visit open(Path report) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory(report.getParent(), "browser");
        Path page = Files.writeString(scratch.resolve("page.html"), Files.readString(report) + PROBE);
        List<String> command = new ArrayList<>(List.of(
                chromium(),
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-crash-reporter",
                "--enable-logging=stderr",
                "--window-size=1200,900",
                "--user-data-dir=" + scratch.resolve("profile"),
                "--dump-dom",
                page.toUri().toString()));
        if (System.getProperty("user.name").equals("root")) {
            command.add(1, "--no-sandbox");
        }
        Process browser = new ProcessBuilder(command)
                .redirectOutput(scratch.resolve("dom").toFile())
                .redirectError(scratch.resolve("log").toFile())
                .start();
        try {
            assertThat(browser.waitFor(120, TimeUnit.SECONDS))
                    .as("Chromium ends")
                    .isTrue();
        } finally {
            browser.descendants().forEach(ProcessHandle::destroyForcibly);
            browser.destroyForcibly();
        }

        assertThat(Files.readAllLines(scratch.resolve("log"))).noneMatch(line -> line.contains("CONSOLE"));
        Matcher probe = Pattern.compile("data-probe=\"([^\"]*)\"").matcher(Files.readString(scratch.resolve("dom")));
        assertThat(probe.find()).as("the page's scripts ran to the end").isTrue();
        JsonNode seen = new ObjectMapper().readTree(URLDecoder.decode(probe.group(1), UTF_8));
        assertThat(seen.get("fetched")).isEmpty();
        assertThat(seen.get("colored")).allMatch(pixels -> pixels.asInt() > 30, "has data drawn");
        return new Visit(seen.get("heading").asText(), seen.get("colored").size());
    }

    private static String chromium() {
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError("Chromium is not on the PATH; scripts/test installs it"))
                .toString();
    }
}
