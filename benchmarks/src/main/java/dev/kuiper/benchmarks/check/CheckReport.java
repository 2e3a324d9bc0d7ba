package dev.kuiper.benchmarks.check;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.benchmarks.environment.Build;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The checks so far. Until it is finished it has one more, which has failed, so that a part never passes for the whole. */
final class CheckReport {
    private static final int SCHEMA = 1;

    /** A validation message can run to pages. */
    private static final int LONGEST_DETAIL = 4_000;

    private final long start = System.nanoTime();
    private final List<Check> checks = new ArrayList<>();
    private ObjectNode environment = JsonNodeFactory.instance.objectNode().put("kuiper", Build.version());
    private List<CheckScene> scenes = List.of();
    private String inProgress = "device";
    private boolean finished;

    void begin(ObjectNode environment, List<CheckScene> scenes) {
        this.environment = environment;
        this.scenes = scenes;
    }

    void add(Check check) {
        String detail = UserPaths.removedFrom(check.detail());
        if (detail.length() > LONGEST_DETAIL) {
            detail = detail.substring(0, LONGEST_DETAIL) + " ...";
        }
        checks.add(new Check(check.name(), check.result(), detail, check.illustration()));
    }

    /** Names the check that an unfinished report stopped at. */
    void starting(String name) {
        inProgress = name;
    }

    void finish() {
        finished = true;
    }

    boolean isFinished() {
        return finished;
    }

    List<CheckScene> scenes() {
        return scenes;
    }

    List<Check> checks() {
        Check stopped = Check.failed(
                "finished", "the check stopped before its end. When this was written it had reached " + inProgress);
        return Stream.concat(checks.stream(), finished ? Stream.empty() : Stream.of(stopped))
                .toList();
    }

    List<Check> with(Check.Result result) {
        return checks().stream().filter(check -> check.result() == result).toList();
    }

    boolean passed() {
        return with(Check.Result.FAILED).isEmpty();
    }

    double seconds() {
        return (System.nanoTime() - start) / 1e9;
    }

    /** The scenes before the one in progress, or all if none is. */
    int scenesDone() {
        return (int) scenes.stream()
                .takeWhile(scene -> !inProgress.startsWith(scene.name() + "/"))
                .count();
    }

    /** Such as {@code Checking maze/tall/gpu (scene 6 of 11, 1 failed)}. */
    String progress() {
        int done = scenesDone();
        long failed = checks.stream()
                .filter(check -> check.result() == Check.Result.FAILED)
                .count();
        String place = done < scenes.size() ? "scene " + (done + 1) + " of " + scenes.size() + ", " : "";
        return "Checking " + inProgress + " (" + place + failed + " failed)";
    }

    /** Such as {@code Kuiper passed on llvmpipe}. */
    String verdict() {
        String outcome = !finished ? "The check did not finish" : passed() ? "Kuiper passed" : "Kuiper failed";
        return environment.has("device")
                ? outcome + " on " + environment.path("device").asText()
                : outcome;
    }

    /** Such as {@code 90 passed, 0 failed, 2 skipped, in 55 s}. */
    String tally() {
        return String.format(
                Locale.ROOT,
                "%d passed, %d failed, %d skipped, in %.0f s",
                with(Check.Result.PASSED).size(),
                with(Check.Result.FAILED).size(),
                with(Check.Result.SKIPPED).size(),
                seconds());
    }

    /** What {@code check.json} holds. */
    ObjectNode toJson() {
        ObjectNode root = JsonNodeFactory.instance.objectNode().put("schema", SCHEMA);
        root.set("environment", environment);
        ArrayNode list = root.put("passed", passed()).putArray("checks");
        checks().forEach(check -> list.addObject()
                .put("name", check.name())
                .put("result", check.result().text())
                .put("detail", check.detail()));
        return root;
    }
}
