package dev.kuiper.benchmarks.compare.diff;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.report.JsonReport;
import dev.kuiper.benchmarks.compare.report.Report;
import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.output.OutputFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a {@code report.json} of any release. What it lacks is unknown, and what it has in a wrong form is damage. */
public final class ReportReader {
    private static final int MOST_MEGABYTES = 64;

    /** Options of the sample that are in {@code settings} too. */
    private static final List<String> IN_SETTINGS = List.of("seed", "bounds", "model");

    private static final List<String> COUNTERS = List.of("visible", "triangles", "drawCalls");

    private static final Pattern SIZE = Pattern.compile("(\\d{1,5})x(\\d{1,5})");

    private final String subject;
    private final JsonNode root;
    private final List<String> doubts = new ArrayList<>();

    private ReportReader(String subject, JsonNode root) {
        this.subject = subject;
        this.root = root;
    }

    /** The file itself, or the report in a folder that {@code --out} filled. */
    public static Path locate(Path given) {
        return Files.isDirectory(given) ? given.resolve("report.json") : given;
    }

    /** A file that is damaged, or of a newer schema, is a {@link Failure}, which calls it by its {@code role}. */
    public static StoredReport read(Path file, String role) {
        String subject = role + " " + file;
        JsonFactory strict = JsonFactory.builder()
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxDocumentLength(MOST_MEGABYTES * 1_000_000L)
                        .build())
                .build();
        // Jackson works out from the bytes whether they are UTF-8 or UTF-16, with or without a byte-order mark.
        try (InputStream in = Files.newInputStream(file)) {
            return new ReportReader(
                            subject,
                            new ObjectMapper(strict)
                                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                                    .readTree(in))
                    .report();
        } catch (StreamConstraintsException e) {
            throw refusal(subject, "is over " + MOST_MEGABYTES + " MB, or nested too deeply, for a report")
                    .causedBy(e);
        } catch (JsonProcessingException e) {
            String where =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw refusal(subject, "is damaged: it is not valid JSON" + where).causedBy(e);
        } catch (IOException e) {
            throw refusal(subject, "cannot be read: " + OutputFile.reason(e)).causedBy(e);
        }
    }

    /** A report as it will be when it has been stored. */
    static StoredReport of(Report report) {
        return new ReportReader("the new report", JsonReport.tree(report)).report();
    }

    static Failure refusal(String subject, String problem) {
        return Failure.ofInput(subject + " " + problem + ". Give a report.json that 'kuiper compare --out' wrote.");
    }

    private StoredReport report() {
        JsonNode schema = root.path("schema");
        if (schema.isNumber() && schema.doubleValue() > JsonReport.SCHEMA) {
            throw Failure.ofInput(subject + " has schema " + schema + ", and this Kuiper reads schema "
                    + JsonReport.SCHEMA + ". Use a newer Kuiper.");
        }
        if (schema.doubleValue() != JsonReport.SCHEMA
                || !root.path("sample").isTextual()
                || !root.path("runs").isArray()
                || root.path("runs").isEmpty()) {
            throw refusal(subject, "is not a report: it needs a schema, a sample and some runs");
        }
        Map<String, String> facts = new LinkedHashMap<>();
        for (String group : List.of("environment", "settings")) {
            facts.putAll(texts(root.path(group), JsonNode::isValueNode, "its " + group + " must be names with values"));
        }
        facts.keySet().removeAll(IN_SETTINGS);
        return new StoredReport(
                text(root.get("sample")),
                facts,
                root.get("runs").valueStream().allMatch(run -> run.has("options")),
                list("runs", (run, number) -> run(run, "run " + number)),
                list(
                        "skipped",
                        (skip, number) -> new Measurement.Skipped(
                                configuration(skip, "skipped run " + number), text(skip.path("reason")))),
                list("warnings", (warning, number) -> text(warning)),
                doubts);
    }

    private StoredRun run(JsonNode run, String name) {
        Configuration configuration = configuration(run, name);
        JsonNode rounds = run.path("roundMs");
        require(
                isAboveZero(run.at("/frameMs/mean"))
                        && (rounds.isMissingNode()
                                || (rounds.isArray() && rounds.valueStream().allMatch(ReportReader::isAboveZero))),
                name + " needs frame times above zero");
        require(
                rounds.isEmpty()
                        || (isCount(run.path("frames")) && run.path("frames").intValue() >= rounds.size()),
                name + " needs frames, at least one a round");
        int frames = run.path("frames").intValue();
        int repeats = root.at("/settings/repeat").intValue();
        boolean repeated = repeats > 1 && frames % repeats == 0;

        Map<String, Double> figures = new LinkedHashMap<>();
        put(figures, "p95", run.at("/frameMs/p95"), name);
        for (Map.Entry<String, JsonNode> field : run.properties()) {
            if (field.getKey().endsWith("Ms") && !List.of("roundMs", "passMs").contains(field.getKey())) {
                putMean(figures, field, name);
            }
        }
        COUNTERS.forEach(counter -> put(figures, counter, run.path(counter), name));
        Map<String, Double> passes = new LinkedHashMap<>();
        require(
                !run.has("passMs") || run.get("passMs").isObject(),
                "the passMs of " + name + " must be names with times");
        run.path("passMs").properties().forEach(pass -> putMean(passes, pass, name));
        StoredRun stored = new StoredRun(
                configuration,
                repeated ? new RunLength(frames / repeats, repeats) : new RunLength(frames, 1),
                rounds.valueStream().map(JsonNode::doubleValue).toList(),
                figures,
                passes);
        weigh(stored, run.path("differingPixels").intValue());
        return stored;
    }

    private void weigh(StoredRun run, int differingPixels) {
        String label = run.configuration().label();
        double total = run.roundMs().stream().mapToDouble(Double::doubleValue).sum();
        if (total > 0 && Math.abs(run.frameMs() * (double) run.length().total() / total - 1) > 0.01) {
            doubts.add("The frameMs and the roundMs of " + label
                    + " disagree. Where rounds pair, the verdict follows roundMs.");
        }
        Matcher size = SIZE.matcher(root.at("/settings/size").asText());
        if (size.matches()
                && !run.configuration().option("bounds").equals("on")
                && PicturePair.isBeyondTies(
                        differingPixels, Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)))) {
            doubts.add("The picture of " + label + " differed from its reference's, so its times mean little.");
        }
    }

    private Configuration configuration(JsonNode run, String name) {
        require(
                run.path("culling").isTextual() && run.path("lod").isBoolean() && isCount(run.path("count")),
                name + " needs culling, lod and count");
        Map<String, String> options =
                texts(run.path("options"), JsonNode::isTextual, "the options of " + name + " must be names with texts");
        for (String setting : IN_SETTINGS) {
            if (root.path("settings").has(setting)) {
                options.putIfAbsent(setting, text(root.path("settings").get(setting)));
            }
        }
        Stream.of("culling", "lod", "count").forEach(field -> options.put(field, text(run.get(field))));
        Map<String, String> varied = new LinkedHashMap<>();
        list("varied", (setting, number) -> text(setting))
                .forEach(setting -> varied.put(setting, options.getOrDefault(setting, "")));
        int count = run.get("count").intValue();
        return new Configuration(
                text(run.get("culling")),
                run.get("lod").booleanValue(),
                count,
                run.path("built").asInt(count),
                options,
                varied);
    }

    private void putMean(Map<String, Double> figures, Map.Entry<String, JsonNode> times, String run) {
        require(times.getValue().has("mean"), "the " + printable(times.getKey()) + " of " + run + " needs a mean");
        put(figures, printable(times.getKey()), times.getValue().get("mean"), run);
    }

    /** A device without timestamps gives null. A sample's own figure may be negative. */
    private void put(Map<String, Double> figures, String name, JsonNode value, String run) {
        if (!value.isMissingNode() && !value.isNull()) {
            require(
                    value.isNumber() && Double.isFinite(value.doubleValue()),
                    "the " + name + " of " + run + " must be a number");
            boolean own = name.endsWith("Ms") && !StoredRun.STANDARD_TIMES.contains(name);
            require(own || value.doubleValue() >= 0, "the " + name + " of " + run + " must be a number, zero or more");
            figures.put(name, value.doubleValue());
        }
    }

    private <T> List<T> list(String field, BiFunction<JsonNode, Integer, T> readNumbered) {
        JsonNode array = root.path(field);
        require(array.isMissingNode() || array.isArray(), "its " + field + " must be a list");
        return IntStream.range(0, array.size())
                .mapToObj(i -> readNumbered.apply(array.get(i), i + 1))
                .toList();
    }

    private Map<String, String> texts(JsonNode object, Predicate<JsonNode> isSound, String problem) {
        require(
                object.isMissingNode()
                        || (object.isObject() && object.valueStream().allMatch(isSound)),
                problem);
        Map<String, String> texts = new LinkedHashMap<>();
        object.forEachEntry((name, value) -> texts.put(printable(name), printable(value.asText())));
        return texts;
    }

    private void require(boolean sound, String problem) {
        if (!sound) {
            throw refusal(subject, "is damaged: " + problem);
        }
    }

    private static boolean isAboveZero(JsonNode node) {
        return node.isNumber() && node.doubleValue() > 0 && Double.isFinite(node.doubleValue());
    }

    /** Some tools write 40 as 40.0. */
    private static boolean isCount(JsonNode node) {
        return node.isNumber() && node.intValue() >= 0 && node.intValue() == node.doubleValue();
    }

    private static String text(JsonNode value) {
        return value.isBoolean()
                ? Configuration.text(value.booleanValue())
                : isCount(value) ? String.valueOf(value.intValue()) : printable(value.asText());
    }

    /** A stranger's report must not steer the terminal. */
    private static String printable(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
