package dev.kuiper.benchmarks.compare.report;

import static dev.kuiper.benchmarks.compare.report.Numbers.decimal;
import static dev.kuiper.benchmarks.compare.report.Numbers.whole;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.kuiper.benchmarks.compare.measure.Configuration;
import dev.kuiper.benchmarks.compare.measure.PicturePair;
import dev.kuiper.benchmarks.compare.measure.Run;
import dev.kuiper.benchmarks.compare.measure.RunLength;
import dev.kuiper.benchmarks.compare.measure.Speedup;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.internal.loop.FrameRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The answer in words: a sentence for each varied setting, and one for culling. Each is about runs that differ in that alone. */
final class Conclusion {
    private static final String CULLING = Setting.CULLING.name();
    private static final String COUNT = Setting.COUNT.name();
    private static final Comparator<Run> BY_SPEED =
            Comparator.comparingDouble(run -> run.speedup().ratio());

    private Conclusion() {}

    /** Times say nothing where the pictures differ. With bounds on they may, since bounds show what was culled. */
    static List<String> sentences(Report report) {
        Report.Conditions size = report.conditions();
        boolean differs = report.runs().stream()
                .anyMatch(run ->
                        !run.configuration().option(Setting.BOUNDS.name()).equals("on")
                                && PicturePair.isBeyondTies(run.differingPixels(), size.width(), size.height()));
        return differs
                ? List.of("There is no verdict: runs that should give the same picture did not.")
                : sentences(report.runs(), size.length());
    }

    /** Speaks of the largest count and the first {@code lod}. */
    static List<String> sentences(List<Run> runs, RunLength length) {
        List<List<Run>> groups = groups(runs);
        List<Run> group = Collections.max(groups, Comparator.comparingInt(Conclusion::countOf));
        Run first = group.get(0);
        Set<String> sentences = new LinkedHashSet<>();
        for (String name : first.configuration().varied().keySet()) {
            differingIn(name, group).ifPresent(values -> sentences.add(sentence(name, values, groups, length)));
        }
        differingIn(CULLING, group).ifPresent(modes -> {
            sentences.add(sentence(CULLING, modes, groups, length));
            ownAgainstBuiltIn(modes).forEach(pair -> sentences.add(sentence(CULLING, pair, groups, length)));
        });
        return sentences.isEmpty()
                ? List.of(circumstances(first.configuration(), CULLING) + "a frame takes "
                        + decimal(first.distribution(FrameRecord::frameMs).mean()) + " ms with "
                        + first.configuration().culling() + ".")
                : List.copyOf(sentences);
    }

    /** The fastest built-in mode with each of the sample's techniques, but for one that is the reference. */
    private static Stream<List<Run>> ownAgainstBuiltIn(List<Run> modes) {
        return modes.stream().filter(run -> !run.configuration().hasOwnTechnique()).max(BY_SPEED).stream()
                .flatMap(builtIn -> modes.stream()
                        .skip(1)
                        .filter(run -> run.configuration().hasOwnTechnique())
                        .map(own -> List.of(builtIn, own)));
    }

    /** Each reference, with the runs that are measured against it. */
    private static List<List<Run>> groups(List<Run> runs) {
        List<List<Run>> groups = new ArrayList<>();
        for (Run run : runs) {
            if (run.isReference()) {
                groups.add(new ArrayList<>());
            }
            groups.get(groups.size() - 1).add(run);
        }
        return groups;
    }

    private static int countOf(List<Run> group) {
        return group.get(0).configuration().count();
    }

    /** The other settings have their first values. The mode is the last, since the first is mostly {@code off}. */
    private static Optional<List<Run>> differingIn(String name, List<Run> group) {
        List<List<Run>> sets = group.stream()
                .collect(groupingBy(run -> choicesBut(name, run.configuration()), LinkedHashMap::new, toList()))
                .values()
                .stream()
                .filter(set -> name.equals(CULLING)
                        ? set.size() > 1
                        : set.stream().map(run -> nameOf(run, name)).distinct().count() > 1)
                .toList();
        return sets.stream()
                .filter(set -> name.equals(CULLING) || modeOf(set).equals(modeOf(sets.get(sets.size() - 1))))
                .findFirst();
    }

    private static String modeOf(List<Run> set) {
        return set.get(0).configuration().culling();
    }

    private static Map<String, String> choicesBut(String name, Configuration configuration) {
        Map<String, String> choices = new HashMap<>(configuration.varied());
        choices.put(CULLING, configuration.culling());
        choices.remove(name);
        return choices;
    }

    private static String nameOf(Run run, String name) {
        return name.equals(CULLING)
                ? run.configuration().culling()
                : run.configuration().choice(name);
    }

    /** Compares the first of some runs with the fastest of the others. */
    private static String sentence(String name, List<Run> runs, List<List<Run>> groups, RunLength length) {
        Run base = runs.get(0);
        Run rival = runs.stream()
                .skip(1)
                .filter(run -> name.equals(CULLING) || !nameOf(run, name).equals(nameOf(base, name)))
                .max(BY_SPEED)
                .orElseThrow();
        return circumstances(base.configuration(), name)
                + VerdictText.of(rival.speedupOver(base), nameOf(rival, name), nameOf(base, name), length)
                + threshold(rival, base, groups) + ".";
    }

    /** What a sentence holds fixed, up to its comma. */
    private static String circumstances(Configuration configuration, String subject) {
        List<String> fixed = new ArrayList<>();
        if (!subject.equals(CULLING)) {
            fixed.add("culling " + configuration.culling());
        }
        boolean lodMatters = !configuration.lod() || configuration.varied().containsKey(Setting.LOD.name());
        if (lodMatters && !subject.equals(Setting.LOD.name())) {
            fixed.add("lod " + configuration.option(Setting.LOD.name()));
        }
        configuration.extras().stream()
                .filter(name -> !name.equals(subject))
                .forEach(name -> fixed.add(configuration.choice(name)));
        String list = String.join(" and ", fixed);
        return subject.equals(COUNT)
                ? "With " + list + ", "
                : "At a count of " + configuration.countText() + (list.isEmpty() ? "" : " with " + list) + ", ";
    }

    /** With several counts, that from which on a rival that wins at the largest wins at every one. */
    private static String threshold(Run rival, Run base, List<List<Run>> groups) {
        NavigableMap<Integer, Speedup> byCount = new TreeMap<>();
        for (List<Run> group : groups) {
            List<Run> bases = like(base, group);
            // A mode that is listed twice is its own rival.
            like(rival, group).stream()
                    .filter(run -> !bases.isEmpty() && !run.equals(bases.get(0)))
                    .findFirst()
                    .ifPresent(run -> byCount.put(countOf(group), run.speedupOver(bases.get(0))));
        }
        return byCount.descendingMap().entrySet().stream()
                .takeWhile(entry -> byCount.size() > 1 && entry.getValue().verdict() == Speedup.Verdict.FASTER)
                .reduce((larger, smaller) -> smaller)
                .map(entry -> ", and of the counts tried it is clearly faster from " + whole(entry.getKey()) + " on")
                .orElse("");
    }

    private static List<Run> like(Run model, List<Run> group) {
        Configuration wanted = model.configuration();
        return group.stream()
                .filter(run -> run.configuration().culling().equals(wanted.culling())
                        && run.configuration().lod() == wanted.lod()
                        && run.configuration().varied().equals(wanted.varied()))
                .toList();
    }
}
