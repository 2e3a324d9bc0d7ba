package dev.kuiper.benchmarks.compare;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** An earlier {@code report.json}, against which a new one is judged. */
final class Baseline {

    private final JsonNode root;

    /** What a comparison with the baseline found. {@code slowDowns} are those of the lines that fail it. */
    record Verdict(List<String> lines, List<String> slowDowns, List<String> warnings) {}

    private Baseline(JsonNode root) {
        this.root = root;
    }

    /** Reads a report of a sample. One that is damaged, or of a newer schema, is a {@link Failure}. */
    static Baseline read(Path file, String sample) {
        JsonNode root;
        // Jackson works out from the bytes whether they are UTF-8 or UTF-16, with or without a byte-order mark.
        try (InputStream in = Files.newInputStream(file)) {
            root = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(in);
        } catch (JsonProcessingException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw refusal(file, "is damaged: it is not valid JSON" + where).causedBy(e);
        } catch (IOException e) {
            throw refusal(file, "cannot be read: " + OutputFile.reason(e)).causedBy(e);
        }
        JsonNode schema = root.path("schema");
        if (schema.isNumber() && schema.doubleValue() > JsonReport.SCHEMA) {
            throw Failure.ofInput("the baseline " + file + " has schema " + schema + ", and this Kuiper reads schema "
                    + JsonReport.SCHEMA + ". Use a newer Kuiper.");
        }
        if (schema.doubleValue() != JsonReport.SCHEMA
                || !root.path("runs").isArray()
                || root.path("runs").isEmpty()) {
            throw refusal(file, "is not a report: it needs a schema and some runs");
        }
        for (int i = 0; i < root.get("runs").size(); i++) {
            JsonNode run = root.get("runs").get(i);
            boolean roundsSound = !run.has("roundMs")
                    || (run.get("roundMs").isArray()
                            && run.get("roundMs").valueStream().allMatch(Baseline::isTime));
            if (!run.path("culling").isTextual()
                    || !run.path("lod").isBoolean()
                    || !run.path("count").isNumber()
                    || !isTime(run.at("/frameMs/mean"))
                    || !roundsSound) {
                throw refusal(
                        file, "is damaged: run " + (i + 1) + " needs culling, lod, count, and frame times above zero");
            }
        }
        if (!root.path("sample").asText().equalsIgnoreCase(sample)) {
            throw refusal(file, "is of the sample '" + root.path("sample").asText() + "', not of " + sample);
        }
        return new Baseline(root);
    }

    private static boolean isTime(JsonNode node) {
        return node.isNumber() && node.doubleValue() > 0 && Double.isFinite(node.doubleValue());
    }

    private static Failure refusal(Path file, String problem) {
        return Failure.ofInput("the baseline " + file + " " + problem
                + ". Give --baseline a report.json that 'kuiper compare --out' wrote.");
    }

    /** Judges each run that the baseline has too. A slow-down is clear when its whole interval is beyond the tolerance. */
    Verdict judge(Report report, double tolerance) {
        List<String> lines = new ArrayList<>();
        List<String> slowDowns = new ArrayList<>();
        List<String> warnings = differences(JsonReport.tree(report));
        for (Run run : report.runs()) {
            Optional<JsonNode> earlier = root.get("runs")
                    .valueStream()
                    .filter(old -> matches(old, run))
                    .findFirst();
            if (earlier.isEmpty()) {
                warnings.add("The baseline has no run of " + run.label() + ".");
                continue;
            }
            // The times are swapped, so that the ratio is a slow-down.
            Speedup slowDown = Speedup.of(run.roundMs(), roundsLike(earlier.get(), run));
            String line = run.label() + " takes " + change(slowDown.ratio()) + " time than in the baseline"
                    + (slowDown.hasInterval()
                            ? " (95% interval " + percent(slowDown.low()) + " to " + percent(slowDown.high()) + ")"
                            : "");
            lines.add(line + ".");
            if (slowDown.low() > 1 + tolerance) {
                slowDowns.add(line);
            }
        }
        return new Verdict(lines, slowDowns, warnings);
    }

    private static boolean matches(JsonNode old, Run run) {
        return old.get("culling").asText().equalsIgnoreCase(run.culling().toString())
                && old.get("lod").booleanValue() == run.lod()
                && old.get("count").longValue() == run.count();
    }

    /** The same rounds are paired, so that the scene cancels. Otherwise each gets the old mean, and the interval is wider. */
    private static double[] roundsLike(JsonNode old, Run run) {
        boolean same = old.path("frames").intValue() == run.frames().size()
                && old.path("roundMs").size() == run.rounds().size();
        return IntStream.range(0, run.rounds().size())
                .mapToDouble(round -> same
                        ? old.get("roundMs").get(round).doubleValue()
                        : old.at("/frameMs/mean").doubleValue()
                                * run.rounds().get(round).size())
                .toArray();
    }

    private List<String> differences(JsonNode now) {
        List<String> found = new ArrayList<>();
        for (String group : List.of("environment", "settings")) {
            now.get(group).properties().forEach(entry -> {
                JsonNode old = root.path(group).path(entry.getKey());
                if (!old.isMissingNode()
                        && !old.asText().equals(entry.getValue().asText())) {
                    found.add("The baseline's " + entry.getKey() + " was " + old + ", and now it is " + entry.getValue()
                            + ".");
                }
            });
        }
        return found;
    }

    private static String change(double ratio) {
        return String.format(Locale.ROOT, "%.1f%% %s", 100 * Math.abs(ratio - 1), ratio < 1 ? "less" : "more");
    }

    private static String percent(double ratio) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1));
    }
}
