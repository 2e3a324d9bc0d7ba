package dev.kuiper.benchmarks.compare.measure;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Puts the passes of several frames or runs into one order, in which those of each still follow one another. */
public final class PassOrder {
    private PassOrder() {}

    public static List<String> merge(List<? extends Collection<String>> runs) {
        List<String> merged = new ArrayList<>();
        for (Collection<String> passes : runs) {
            int next = 0;
            for (String pass : passes) {
                if (!merged.contains(pass)) {
                    merged.add(next, pass);
                }
                next = Math.max(next, merged.indexOf(pass) + 1);
            }
        }
        return merged;
    }
}
