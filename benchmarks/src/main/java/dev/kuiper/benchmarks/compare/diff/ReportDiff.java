package dev.kuiper.benchmarks.compare.diff;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.Measurement;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.input.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Pairs the runs of two reports of one sample, and finds what else than their times differs. */
public final class ReportDiff {
    /** The date always differs, the version is what is compared, and the length is told of run by run. */
    private static final Set<String> UNWARNED = Set.of("date", "kuiper", "rounds", "repeat");

    private final StoredReport old;
    private final StoredReport now;
    private final Map<String, String> defaults;

    /** The options that tell the runs of either report apart. */
    private final Set<String> keys =
            new TreeSet<>(List.of(Setting.CULLING.name(), Setting.LOD.name(), Setting.COUNT.name()));

    private final List<Pair> pairs = new ArrayList<>();

    record Pair(StoredRun old, StoredRun now) {
        Speedup speedup() {
            return now.speedupOver(old);
        }
    }

    /** {@code defaults} are the sample's options, where it is known. One that a report does not record is taken to have had its default. */
    private ReportDiff(StoredReport old, StoredReport now, Map<String, String> defaults) {
        this.old = old;
        this.now = now;
        this.defaults = new HashMap<>(defaults);
        keys.addAll(now.runs().get(0).configuration().varied().keySet());
        for (StoredReport report : List.of(old, now)) {
            report.runs().get(0).configuration().options().forEach((name, value) -> {
                this.defaults.putIfAbsent(name, value);
                if (report.runs().stream()
                        .anyMatch(run -> !run.configuration().option(name).equals(value))) {
                    keys.add(name);
                }
            });
        }
        Map<List<String>, List<StoredRun>> earlier =
                old.runs().stream().collect(groupingBy(run -> keyOf(run.configuration())));
        Map<List<String>, Integer> uses = new HashMap<>();
        for (StoredRun run : now.runs()) {
            List<String> key = keyOf(run.configuration());
            List<StoredRun> alike = earlier.get(key);
            if (alike != null) {
                // Runs that a report cannot tell apart, such as those of two files of one name, are paired in order.
                pairs.add(new Pair(alike.get((uses.merge(key, 1, Integer::sum) - 1) % alike.size()), run));
            }
        }
    }

    /** Pairs runs of the same configuration. */
    static ReportDiff of(StoredReport old, StoredReport now, Optional<SampleEntry> sample) {
        return new ReportDiff(
                old,
                now,
                sample.map(known -> Configuration.optionsOf(known, Settings.of(known)))
                        .orElse(Map.of()));
    }

    /** The same, but two reports of one run each are paired whatever those were. It is empty if no runs pair. */
    public static Optional<ReportDiff> toShow(StoredReport old, StoredReport now, Optional<SampleEntry> sample) {
        ReportDiff diff = of(old, now, sample);
        if (diff.pairs.isEmpty() && old.runs().size() == 1 && now.runs().size() == 1) {
            diff.pairs.add(new Pair(old.runs().get(0), now.runs().get(0)));
        }
        return Optional.of(diff).filter(found -> !found.pairs.isEmpty());
    }

    private List<String> keyOf(Configuration configuration) {
        return keys.stream().map(name -> valueOf(configuration, name)).toList();
    }

    private String valueOf(Configuration configuration, String name) {
        String value = configuration.options().getOrDefault(name, defaults.getOrDefault(name, ""));
        return name.equals(Setting.CULLING.name()) ? value.toLowerCase(Locale.ROOT) : value;
    }

    StoredReport old() {
        return old;
    }

    StoredReport now() {
        return now;
    }

    List<Pair> pairs() {
        return List.copyOf(pairs);
    }

    /** The runs of either report that have no counterpart. */
    List<Configuration> unpaired(StoredReport report) {
        Set<StoredRun> paired = pairs.stream()
                .flatMap(pair -> Stream.of(pair.old(), pair.now()))
                .collect(toSet());
        return report.runs().stream()
                .filter(run -> !paired.contains(run))
                .map(StoredRun::configuration)
                .toList();
    }

    /** Why a report skipped a configuration of the other, if it did. */
    Optional<String> skipIn(StoredReport report, Configuration configuration) {
        return report.skipped().stream()
                .filter(skip -> keyOf(skip.configuration()).equals(keyOf(configuration)))
                .map(Measurement.Skipped::reason)
                .findFirst();
    }

    /** A sentence for each fact and option that differs. The old report goes by a name, such as "The baseline". */
    List<String> differences(String oldName) {
        Set<String> found = new LinkedHashSet<>();
        now.facts().forEach((name, value) -> {
            String earlier = old.facts().getOrDefault(name, value);
            if (!earlier.equals(value) && !UNWARNED.contains(name)) {
                found.add(difference(oldName, name, earlier, value));
            }
        });
        if (!old.hasOptions() || !now.hasOptions()) {
            found.add((old.hasOptions() ? "The new report" : oldName)
                    + " does not record the sample's own options, which are taken to have had their defaults.");
        }
        for (Pair pair : pairs) {
            RunLength oldLength = pair.old().length();
            RunLength length = pair.now().length();
            if (oldLength.frames() > 0 && length.frames() > 0 && !oldLength.equals(length)) {
                found.add(difference(oldName, "length", oldLength.toString(), length.toString()));
            }
            Set<String> names =
                    new LinkedHashSet<>(pair.now().configuration().options().keySet());
            names.addAll(pair.old().configuration().options().keySet());
            for (String name : names) {
                String earlier = valueOf(pair.old().configuration(), name);
                String value = valueOf(pair.now().configuration(), name);
                if (!earlier.equals(value)) {
                    found.add(difference(oldName, name, earlier, value));
                }
            }
        }
        return List.copyOf(found);
    }

    private static String difference(String oldName, String name, String earlier, String value) {
        return oldName + "'s " + name + " was \"" + earlier + "\", and now it is \"" + value + "\".";
    }
}
