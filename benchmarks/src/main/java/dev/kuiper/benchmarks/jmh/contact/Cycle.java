package dev.kuiper.benchmarks.jmh.contact;

import java.util.List;

/** Prepared inputs, which a benchmark's calls take in turn. */
final class Cycle<T> {
    private final List<T> inputs;
    private int next;

    Cycle(List<T> inputs) {
        this.inputs = List.copyOf(inputs);
    }

    T next() {
        next = next + 1 == inputs.size() ? 0 : next + 1;
        return inputs.get(next);
    }
}
