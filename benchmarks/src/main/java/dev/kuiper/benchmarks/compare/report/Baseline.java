package dev.kuiper.benchmarks.compare.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** An earlier {@code report.json}, against which a new one is judged. */
public final class Baseline {
    private static final Set<String> ONCE_IN_SETTINGS = Set.of("seed", "bounds", "model");

    private final JsonNode root;
    private final Map<String, String> defaults;

    /** What a comparison with the baseline found. {@code slowDowns} are those of the lines that fail it. */
    public record Verdict(List<String> lines, List<String> slowDowns, List<String> warnings) {}

    private Baseline(JsonNode root, SampleEntry sample) {
        defaults = Configuration.optionsOf(sample, Settings.of(sample));
        this.root = root;
    }

    /** Reads a report of a sample. One that is damaged, or of a newer schema, is a {@link Failure}. */
    public static Baseline read(Path file, SampleEntry sample) {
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
            if (run.has("options")
                    && !(run.get("options").isObject()
                            && run.get("options").valueStream().allMatch(JsonNode::isTextual))) {
                throw refusal(file, "is damaged: the options of run " + (i + 1) + " must be names with texts");
            }
        }
        if (!root.path("sample").asText().equalsIgnoreCase(sample.name())) {
            throw refusal(file, "is of the sample '" + root.path("sample").asText() + "', not of " + sample.name());
        }
        return new Baseline(root, sample);
    }

    private static boolean isTime(JsonNode node) {
        return node.isNumber() && node.doubleValue() > 0 && Double.isFinite(node.doubleValue());
    }

    private static Failure refusal(Path file, String problem) {
        return Failure.ofInput("the baseline " + file + " " + problem
                + ". Give --baseline a report.json that 'kuiper compare --out' wrote.");
    }

    /** Judges each run that the baseline has too. A slow-down is clear when its whole interval is beyond the tolerance. */
    public Verdict judge(Report report, double tolerance) {
        List<String> lines = new ArrayList<>();
        List<String> slowDowns = new ArrayList<>();
        Set<String> keys = keys(report.runs().get(0).configuration());
        Set<String> warnings = new LinkedHashSet<>(differences(JsonReport.tree(report)));
        Map<List<JsonNode>, Integer> uses = new HashMap<>();
        for (Run run : report.runs()) {
            Configuration now = run.configuration();
            List<JsonNode> matching = root.get("runs")
                    .valueStream()
                    .filter(old -> matches(old, now, keys))
                    .toList();
            if (matching.isEmpty()) {
                warnings.add("The baseline has no run of " + now.label() + ".");
                continue;
            }
            // Runs that a report cannot tell apart, such as those of two files of one name, are paired in order.
            JsonNode earlier = matching.get((uses.merge(matching, 1, Integer::sum) - 1) % matching.size());
            now.options().forEach((name, value) -> recorded(earlier, name)
                    .filter(old -> !old.equals(value) && !name.equals(Setting.CULLING.name()))
                    .ifPresent(old -> warnings.add(difference(name, TextNode.valueOf(old), TextNode.valueOf(value)))));
            // The times are swapped, so that the ratio is a slow-down.
            Speedup slowDown = Speedup.of(run.roundMs(), roundsLike(earlier, run));
            String line = now.label() + " takes " + change(slowDown.ratio()) + " time than in the baseline"
                    + (slowDown.hasInterval()
                            ? " (95% interval " + percent(slowDown.low()) + " to " + percent(slowDown.high()) + ")"
                            : "");
            lines.add(line + ".");
            if (slowDown.low() > 1 + tolerance) {
                slowDowns.add(line);
            }
        }
        return new Verdict(lines, slowDowns, List.copyOf(warnings));
    }

    /** The settings that tell runs apart, now or in the baseline, beside the mode, {@code lod} and count. */
    private Set<String> keys(Configuration now) {
        Set<String> keys = new HashSet<>(now.extras());
        for (String name : now.options().keySet()) {
            if (root.get("runs")
                            .valueStream()
                            .map(old -> recorded(old, name))
                            .distinct()
                            .count()
                    > 1) {
                keys.add(name);
            }
        }
        keys.remove(Setting.CULLING.name());
        return keys;
    }

    /** A setting that the baseline does not record is taken to have had its default. */
    private boolean matches(JsonNode old, Configuration now, Set<String> keys) {
        return old.get("culling").asText().equalsIgnoreCase(now.culling())
                && old.get("lod").booleanValue() == now.lod()
                && old.get("count").longValue() == now.count()
                && keys.stream().allMatch(name -> now.option(name)
                        .equals(recorded(old, name).orElse(defaults.get(name))));
    }

    /** The first reports had no {@code options}, and gave a few settings once for all runs. */
    private Optional<String> recorded(JsonNode old, String name) {
        JsonNode value = old.has("options") || !ONCE_IN_SETTINGS.contains(name)
                ? old.path("options").path(name)
                : root.path("settings").path(name);
        return value.isMissingNode()
                ? Optional.empty()
                : Optional.of(value.isBoolean() ? Configuration.text(value.booleanValue()) : value.asText());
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
                        && !ONCE_IN_SETTINGS.contains(entry.getKey())
                        && !Set.of("date", "kuiper").contains(entry.getKey())
                        && !old.asText().equals(entry.getValue().asText())) {
                    found.add(difference(entry.getKey(), old, entry.getValue()));
                }
            });
        }
        return found;
    }

    private static String difference(String name, JsonNode old, JsonNode now) {
        return "The baseline's " + name + " was " + old + ", and now it is " + now + ".";
    }

    private static String change(double ratio) {
        return String.format(Locale.ROOT, "%.1f%% %s", 100 * Math.abs(ratio - 1), ratio < 1 ? "less" : "more");
    }

    private static String percent(double ratio) {
        return String.format(Locale.ROOT, "%+.1f%%", 100 * (ratio - 1));
    }
}
