package dev.kuiper.render.app.internal.cli;

import dev.kuiper.render.app.internal.input.Values;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import picocli.CommandLine;

/**
 * What a mistyped option or command was meant to be. picocli's own suggestions for an option go by its first two
 * letters, and so answer {@code --cuont} with {@code --culling}.
 */
final class Suggestion {
    private static final int SHORTEST = 3;

    private Suggestion() {}

    /** For the first of the words that a command did not know which is close to one of its names. */
    static Optional<String> forUnmatched(CommandLine command) {
        return command.getUnmatchedArguments().stream()
                .flatMap(word -> nearest(
                        bare(word),
                        word.startsWith("-")
                                ? command.getCommandSpec().optionsMap().keySet()
                                : command.getSubcommands().keySet())
                        .stream())
                .findFirst();
    }

    /** All that are equally near, as "a or b". */
    private static Optional<String> nearest(String typed, Collection<String> names) {
        TreeMap<Integer, List<String>> byDistance = names.stream()
                .filter(name -> typed.length() >= SHORTEST && bare(name).length() >= SHORTEST)
                .filter(name -> bare(name).startsWith(typed) || distance(typed, bare(name)) <= typed.length() / 3)
                .sorted()
                .collect(Collectors.groupingBy(name -> distance(typed, bare(name)), TreeMap::new, Collectors.toList()));
        return byDistance.values().stream().findFirst().map(Values::either);
    }

    private static String bare(String word) {
        return word.replaceAll("^-+|=.*", "").toLowerCase(Locale.ROOT);
    }

    /** The edit distance in which swapping two neighbours is one edit: the optimal string alignment distance. */
    private static int distance(String a, String b) {
        int[][] edits = new int[a.length() + 1][b.length() + 1];
        for (int i = 0; i <= a.length(); i++) {
            for (int j = 0; j <= b.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int replaced = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(replaced, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1 && j > 1 && a.charAt(i - 1) == b.charAt(j - 2) && a.charAt(i - 2) == b.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[a.length()][b.length()];
    }
}
