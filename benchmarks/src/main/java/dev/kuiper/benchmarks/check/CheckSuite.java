package dev.kuiper.benchmarks.check;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.app.SampleEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the checks in order. Whatever becomes of one, the rest go on. */
final class CheckSuite {
    private static final String DEVICE = "device";
    private static final String VALIDATION = "validation";

    /** Each hang costs the whole of the patience, so a mode or a scene that has hung so often is given up. */
    private static final int MOST_HANGS = 2;

    private static final int MESSAGES_QUOTED = 3;
    private static final int NO_DEVICE = 3;
    private static final int BAD_ARGUMENT = 2;

    private final List<SampleEntry> samples;
    private final DeviceLink device;
    private final CheckReport report;
    private final Consumer<String> starting;

    /** The mode and the scene of each hang. */
    private final List<String> hangs = new ArrayList<>();

    private final List<String> validationFaults = new ArrayList<>();
    private final List<String> timeFaults = new ArrayList<>();
    private boolean layerRuns;
    private boolean validatesScene;
    private int validatedFrames;
    private int frames;

    /** {@code starting} hears the name of each check before the device works on it. */
    CheckSuite(List<SampleEntry> samples, DeviceLink device, CheckReport report, Consumer<String> starting) {
        this.samples = samples;
        this.device = device;
        this.report = report;
        this.starting = starting;
    }

    /** Finds the device. If there is none this throws, having reported so unless the user has named a wrong one. */
    List<CheckScene> plan() {
        try {
            ObjectNode environment = device.ask(new DeviceRequest.Describe(false), ObjectNode.class);
            List<CheckScene> scenes =
                    CheckScene.all(samples, environment.path("software").asBoolean());
            report.begin(environment, scenes);
            report.add(Check.passed(DEVICE, environment.path("device").asText() + " has all that Kuiper needs"));
            return scenes;
        } catch (RequestFailure failure) {
            if (failure.exitStatus() != BAD_ARGUMENT) {
                report.add(Check.failed(DEVICE, failure.detail()));
                report.finish();
            }
            throw failure;
        }
    }

    void run(List<CheckScene> scenes) {
        starting.accept(VALIDATION);
        Optional<Check> noValidation = tryLayer(scenes);
        layerRuns = noValidation.isEmpty();
        scenes.forEach(this::check);
        report.add(noValidation.orElseGet(this::validation));
        checkTimestamps();
        report.finish();
    }

    /** The outcome of the validation check, if it is known already because the layer does not run. */
    private Optional<Check> tryLayer(List<CheckScene> scenes) {
        try {
            // On macOS the loader brings another driver than the one that comes with Kuiper.
            report.begin(device.ask(new DeviceRequest.Describe(true), ObjectNode.class), scenes);
            return Optional.empty();
        } catch (RequestFailure failure) {
            // The device has opened without the layer, so the layer is all that can be missing.
            return Optional.of(
                    failure.exitStatus() == NO_DEVICE
                            ? Check.skipped(
                                    VALIDATION, "the Khronos validation layer is not installed; the Vulkan SDK has it")
                            : Check.failed(VALIDATION, "the device does not open with the layer: " + failure.detail()));
        }
    }

    private void check(CheckScene scene) {
        validatesScene = layerRuns;
        // A mode that fails or is skipped drops out.
        List<String> modes = new ArrayList<>(scene.modes());
        Map<String, Rendering> drawn = new LinkedHashMap<>();
        for (int step : scene.steps()) {
            for (String mode : List.copyOf(modes)) {
                draw(scene, mode, step)
                        .ifPresentOrElse(
                                frame -> drawn.merge(mode, frame, Rendering::followedBy), () -> modes.remove(mode));
            }
        }
        drawn.keySet().retainAll(modes);
        judge(scene, drawn);
        try {
            device.ask(new DeviceRequest.Close(), Boolean.class);
        } catch (RequestFailure failure) {
            // Leaks show only now, and only to the layer.
            if (validatesScene) {
                validationFaults.add(scene.name() + ", when the device was closed: " + failure.detail());
            } else {
                report.add(Check.failed(scene.checkName("close"), failure.detail()));
            }
        }
    }

    private void judge(CheckScene scene, Map<String, Rendering> drawn) {
        if (drawn.isEmpty()) {
            Stream.of(SceneChecks.PICTURE, SceneChecks.STATE)
                    .forEach(subject -> report.add(Check.skipped(scene.checkName(subject), "no mode drew the scene")));
            return;
        }
        Map.Entry<String, Rendering> first = drawn.entrySet().iterator().next();
        SceneChecks checks = new SceneChecks(scene, first.getKey(), first.getValue(), SceneReference.of(scene));
        report.add(checks.picture());
        report.add(checks.state());
        drawn.forEach((mode, rendering) -> {
            report.add(checks.mode(mode, rendering, drawn.get("cpu")));
            for (Rendering.DrawnFrame frame : rendering.frames()) {
                frames++;
                TimestampChecks.fault(frame).ifPresent(fault -> timeFaults.add(scene.checkName(mode) + ": " + fault));
            }
        });
    }

    /** Empty if the mode's check has failed or was skipped, which is then in the report. */
    private Optional<Rendering> draw(CheckScene scene, String mode, int step) {
        String name = scene.checkName(mode);
        for (String suspect : List.of(mode, scene.name())) {
            if (Collections.frequency(hangs, suspect) >= MOST_HANGS) {
                report.add(Check.skipped(name, suspect + " has hung " + MOST_HANGS + " times already"));
                return Optional.empty();
            }
        }
        starting.accept(name);
        try {
            Rendering rendering = render(scene, mode, step);
            if (rendering.lack() == null) {
                return Optional.of(rendering);
            }
            report.add(Check.skipped(name, "the device lacks " + rendering.lack()));
        } catch (RequestFailure failure) {
            report.add(Check.failed(name, failure.detail()));
            if (failure.isHang()) {
                hangs.addAll(List.of(mode, scene.name()));
            }
        }
        return Optional.empty();
    }

    /** A message of the layer ends a frame. The rest of the scene is then drawn without the layer, so that its pictures are still judged. */
    private Rendering render(CheckScene scene, String mode, int step) {
        try {
            Rendering rendering =
                    device.ask(new DeviceRequest.Draw(scene, mode, step, validatesScene), Rendering.class);
            validatedFrames += rendering.frames().size();
            return rendering;
        } catch (RequestFailure failure) {
            if (!validatesScene || failure.isHang()) {
                throw failure;
            }
            Rendering plain;
            try {
                plain = device.ask(new DeviceRequest.Draw(scene, mode, step, false), Rendering.class);
            } catch (RequestFailure again) {
                if (failure.quotesTheLayer()) {
                    validationFaults.add(scene.checkName(mode) + ": " + failure.detail());
                }
                // The first failure has whatever the layer said about the cause.
                throw again.isHang() ? again : failure;
            }
            validationFaults.add(scene.checkName(mode) + ": " + failure.detail());
            validatesScene = false;
            return plain;
        }
    }

    private Check validation() {
        if (!validationFaults.isEmpty()) {
            return Check.failed(
                    VALIDATION,
                    validationFaults.size() + " of the scenes failed under the layer\n"
                            + validationFaults.stream().limit(MESSAGES_QUOTED).collect(joining("\n")));
        }
        return validatedFrames == 0
                ? Check.skipped(VALIDATION, "no frame was drawn")
                : Check.passed(
                        VALIDATION,
                        "the layer, with synchronization checks, reported nothing in " + validatedFrames + " frames");
    }

    private void checkTimestamps() {
        starting.accept(TimestampChecks.CLOCK);
        try {
            TimestampProbe.Reading reading = device.ask(new DeviceRequest.Time(), TimestampProbe.Reading.class);
            report.add(TimestampChecks.clock(reading));
            report.add(
                    reading.bits() == 0
                            ? Check.skipped(TimestampChecks.FRAMES, TimestampChecks.ABSENT)
                            : TimestampChecks.frames(frames, timeFaults));
        } catch (RequestFailure failure) {
            report.add(Check.failed(TimestampChecks.CLOCK, failure.detail()));
            report.add(Check.skipped(TimestampChecks.FRAMES, "it is not known whether the queue has timestamps"));
        }
    }
}
