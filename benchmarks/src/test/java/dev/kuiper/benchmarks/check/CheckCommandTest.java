package dev.kuiper.benchmarks.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.benchmarks.Main;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.app.internal.output.OutputFile;
import dev.kuiper.samples.Samples;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The command on a real driver. {@code scripts/try-release} runs it with no fault planted. */
class CheckCommandTest {
    private final ObjectMapper json = new ObjectMapper();
    private final StringWriter output = new StringWriter();

    @TempDir
    Path folder;

    /** This is also where every mode of every sample is held to one picture, under validation, on the default driver. */
    @Test
    void aFaultInAShaderFailsThePicturesThatShowItAndNothingElse() throws IOException, InterruptedException {
        String shader = Files.readString(Path.of("../shaders/maze/floor.frag")).replace("void main()", "void shade()");
        OutputFile.write(
                folder.resolve("shaders/maze/floor.frag"), shader + "void main() { shade(); pixel = pixel.grba; }\n");

        Process check = start("-Dkuiper.checkout=" + folder);
        try {
            assertThat(check.waitFor(15, TimeUnit.MINUTES)).isTrue();
        } finally {
            check.destroyForcibly();
        }

        String printed = Files.readString(folder.resolve("printed.txt"));
        JsonNode report = report();
        assertThat(details(report, "failed").keySet())
                .as(printed)
                .containsExactly("maze/msaa/picture", "maze/tall/picture");
        assertThat(check.exitValue()).isEqualTo(1);
        assertThat(report.get("passed").asBoolean(true)).isFalse();
        assertThat(report.get("environment").get("device").asText()).isNotEmpty();
        assertThat(printed).contains("failed maze/msaa/picture: tiles differ", "Kuiper failed on", "check.html");
        Set<String> passed = details(report, "passed").keySet();
        assertThat(passed).contains("validation", "timestamps/clock", "timestamps/frames", "asteroids/large/occlusion");
        for (SampleEntry sample : Samples.ALL) {
            sample.techniques().forEach(mode -> assertThat(passed)
                    .contains(sample.name() + "/msaa/" + mode.name(), sample.name() + "/tall/" + mode.name()));
        }

        JsonNode pictures = pageData().get("pictures").get("maze/msaa/picture");
        assertThat(pictures.get("actual")).isNotEqualTo(pictures.get("expected"));
        BufferedImage difference = ImageIO.read(new ByteArrayInputStream(
                Base64.getDecoder().decode(pictures.get("difference").asText().replaceFirst(".*,", ""))));
        int[] pixels =
                difference.getRGB(0, 0, difference.getWidth(), difference.getHeight(), null, 0, difference.getWidth());
        assertThat(IntStream.of(pixels).filter(argb -> argb == 0xFFFF00FF).count())
                .as("marked pixels")
                .isBetween(64L, pixels.length - 64L);
    }

    @Test
    void anExceptionALostDeviceACrashAndALeakDoNotStopTheRest() throws IOException {
        int status =
                execute(CheckCommand.over(List.of(FaultyWorker.SAMPLE), FaultyWorker.class, Duration.ofMinutes(2)));

        assertThat(status).isEqualTo(1);
        Map<String, String> failed = details(report(), "failed");
        assertThat(failed.get("faulty/msaa/naive"))
                .contains("IllegalStateException: cannot read secret.txt", "FaultyWorker.java");
        assertThat(failed.get("faulty/msaa/cpu")).contains("VK_ERROR_DEVICE_LOST");
        assertThat(failed.get("faulty/msaa/gpu")).contains("it crashed", "SIGSEGV", "libc.so");
        assertThat(failed.get("validation"))
                .contains("faulty/tall, when the device was closed", "VkDescriptorSetLayout");
        assertThat(failed.get("faulty/msaa/picture")).contains("there is no reference");
        assertThat(details(report(), "passed"))
                .containsKeys("faulty/msaa/occlusion", "faulty/tall/gpu", "timestamps/clock");
        assertThat(folder.resolve("out/check.html")).content().doesNotContain(System.getProperty("user.dir") + "/");
    }

    @Test
    void aWorkerThatHangsIsEndedAndReported() throws IOException {
        assertThat(execute(CheckCommand.over(Samples.ALL, HangingWorker.class, Duration.ofSeconds(1))))
                .isEqualTo(1);

        assertThat(details(report(), "failed")).isEqualTo(Map.of("device", "it hung: there was no answer in 1 s"));
        assertThat(output.toString()).contains("To report this, attach");
        assertThat(ProcessHandle.current().children())
                .noneMatch(child -> child.info().commandLine().orElse("").contains("ErrorFile"));
    }

    @Test
    void aDeviceThatIsNotThereIsABadArgumentAndLeavesNoReport() {
        assertThat(execute(CheckCommand.create(), "--device=no such thing")).isEqualTo(2);
        assertThat(folder.resolve("out")).doesNotExist();
    }

    @Test
    void ctrlCLeavesTheReportSoFarWhichHasNotPassed() throws IOException, InterruptedException {
        Process check = start();
        try {
            while (check.isAlive() && !Files.exists(folder.resolve("out/check.json"))) {
                Thread.sleep(20);
            }
            assertThat(details(report(), "failed")).as("while it runs").containsOnlyKeys("finished");
            List<ProcessHandle> workers = check.children().toList();
            // A background job's children ignore Ctrl-C; SIGTERM takes the same way through the JVM.
            check.destroy();
            assertThat(check.waitFor(1, TimeUnit.MINUTES)).isTrue();
            assertThat(workers).isNotEmpty().noneMatch(ProcessHandle::isAlive);
        } finally {
            check.destroyForcibly();
        }
        assertThat(report().get("passed").asBoolean(true)).isFalse();
        assertThat(details(report(), "passed")).containsKey("device");
        assertThat(details(report(), "failed")).containsOnlyKeys("finished");
        assertThat(folder.resolve("printed.txt")).content().contains("The check did not finish");
    }

    private int execute(CommandLine command, String... options) {
        PrintWriter printed = new PrintWriter(output);
        return Shell.execute(
                command.setOut(printed).setErr(printed),
                Stream.concat(Stream.of("--out=" + folder.resolve("out")), Stream.of(options))
                        .toArray(String[]::new));
    }

    private Process start(String... flags) throws IOException {
        List<String> command = new ArrayList<>(List.of(flags));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("check", "--out", folder.resolve("out").toString()));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("printed.txt").toFile())
                .start();
    }

    private JsonNode report() throws IOException {
        return json.readTree(folder.resolve("out/check.json").toFile());
    }

    private JsonNode pageData() throws IOException {
        String page = Files.readString(folder.resolve("out/check.html"));
        String start = "id=\"data\">";
        int from = page.indexOf(start) + start.length();
        return json.readTree(page.substring(from, page.indexOf("</script>", from)));
    }

    /** The details of the checks that have a result, by name. */
    static Map<String, String> details(JsonNode report, String result) {
        Map<String, String> details = new LinkedHashMap<>();
        for (JsonNode check : report.get("checks")) {
            if (check.get("result").asText().equals(result)) {
                details.put(check.get("name").asText(), check.get("detail").asText());
            }
        }
        return details;
    }

    static final class HangingWorker {
        private HangingWorker() {}

        public static void main(String[] arguments) throws InterruptedException {
            Thread.sleep(Duration.ofMinutes(5).toMillis());
        }
    }
}
