package dev.kuiper.benchmarks.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.NullNode;
import dev.kuiper.benchmarks.environment.Environment;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.TargetOptions;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.gpu.VulkanException;
import dev.kuiper.samples.Samples;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The JVM that touches the driver. It does what {@link DeviceProcess} asks, and judges nothing. */
final class DeviceWorker {
    /** Drivers print on standard output too, so an answer goes into a file, and only this says that it is there. */
    static final String ANSWERED = "kuiper has answered";

    private final ObjectMapper json = new ObjectMapper();
    private final List<SampleEntry> samples;
    private final List<String> deviceOption;
    private @Nullable ScenePlayer player;

    /** Whether the layer is on for {@link #player}. */
    private boolean validates;

    /**
     * The outcome of a request.
     *
     * @param status 0, or the exit status of the failure
     * @param fatal whether the failure may have spoilt the process, as a lost device does
     */
    record Answer(JsonNode value, int status, String failure, boolean fatal) {}

    private DeviceWorker(List<SampleEntry> samples, List<String> deviceOption) {
        this.samples = samples;
        this.deviceOption = deviceOption;
    }

    public static void main(String[] arguments) throws IOException {
        serve(Samples.ALL, arguments);
    }

    /** Answers until standard input ends. The arguments are the URI of the answers' file, and then any {@code --device}. */
    static void serve(List<SampleEntry> samples, String... arguments) throws IOException {
        // A driver that hangs must not keep this process alive after the one that waits for it has been killed.
        ProcessHandle.current().parent().ifPresent(parent -> {
            CompletableFuture<Void> unused =
                    parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1));
        });
        Path answers = Path.of(URI.create(arguments[0]));
        DeviceWorker worker = new DeviceWorker(samples, List.of(arguments).subList(1, arguments.length));
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            Answer answer = worker.answer(worker.json.readValue(line, DeviceRequest.class));
            Files.write(answers, worker.json.writeValueAsBytes(answer));
            System.out.println(ANSWERED);
        }
    }

    private Answer answer(DeviceRequest request) {
        try {
            return new Answer(json.valueToTree(perform(request)), 0, "", false);
        } catch (IOException | RuntimeException | Error problem) {
            boolean fatal = problem instanceof VulkanException || problem instanceof Error;
            try {
                if (!fatal) {
                    close();
                }
            } catch (RuntimeException consequence) {
                fatal = true;
            }
            return problem instanceof Failure failure
                    ? new Answer(
                            NullNode.getInstance(), failure.exitStatus(), String.valueOf(failure.getMessage()), fatal)
                    : new Answer(NullNode.getInstance(), 1, trace(problem), fatal);
        }
    }

    /** An exception that nobody foresaw, with enough of its stack for a bug report. */
    private static String trace(Throwable problem) {
        return Stream.of(problem.getStackTrace())
                .limit(6)
                .map(frame -> "\n  at " + frame)
                .collect(joining("", problem.toString(), ""));
    }

    private Object perform(DeviceRequest request) throws IOException {
        if (request instanceof DeviceRequest.Draw draw) {
            return draw(draw);
        }
        close();
        if (request instanceof DeviceRequest.Close) {
            return true;
        }
        try (Display display = open(16, 16, 1, request.validate())) {
            return request instanceof DeviceRequest.Time
                    ? TimestampProbe.read(display.device())
                    : Environment.of(display.device().adapter()).toJson();
        }
    }

    /** Always with the first sample's needs, so that every scene gets the same device. */
    private Display open(int width, int height, int samplesAPixel, boolean validate) {
        List<String> words = new ArrayList<>(deviceOption);
        words.addAll(List.of("--size=" + width + "x" + height, "--msaa=" + samplesAPixel));
        if (validate) {
            words.add("--validate");
        }
        return Display.offscreen(TargetOptions.of(words.toArray(String[]::new)).display(samples.get(0), samples));
    }

    private Rendering draw(DeviceRequest.Draw request) throws IOException {
        CheckScene scene = request.scene();
        if (player == null || !player.scene().equals(scene) || validates != request.validate()) {
            close();
            SampleEntry sample = samples.stream()
                    .filter(each -> each.name().equals(scene.sample()))
                    .findFirst()
                    .orElseThrow();
            validates = request.validate();
            player = new ScenePlayer(sample, scene, open(scene.width(), scene.height(), scene.samples(), validates));
        }
        return player.draw(request.mode(), request.step());
    }

    private void close() {
        ScenePlayer closing = player;
        player = null;
        if (closing != null) {
            closing.close();
        }
    }
}
