package dev.kuiper.benchmarks.jmh.runner;

import dev.kuiper.benchmarks.jmh.SkippedCaseException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.format.OutputFormat;

/**
 * Passes JMH's log on, and learns from it which cases were skipped and which failed. JMH itself has no way to skip a
 * case: its set-up can only throw, and only the log tells what a fork threw.
 */
final class OutcomeLog implements OutputFormat {
    private static final String SKIPPED = SkippedCaseException.class.getName() + ": ";

    /** How JMH begins the line for a fork that threw or died. */
    private static final List<String> FAILURES = List.of("<failure", "<forked VM failed", "<binary link had failed");

    private final OutputFormat log;
    private final Map<String, String> skipped = new LinkedHashMap<>();
    private final List<String> troubled = new ArrayList<>();
    private String current = "";

    OutcomeLog(OutputFormat log) {
        this.log = log;
    }

    /** A line for each skipped case, with the reason. */
    synchronized List<String> skipped() {
        return skipped.entrySet().stream()
                .map(entry -> entry.getKey() + " is skipped: " + entry.getValue())
                .toList();
    }

    /** The cases in which a fork failed. */
    synchronized List<String> failed() {
        return troubled.stream()
                .distinct()
                .filter(name -> !skipped.containsKey(name))
                .toList();
    }

    @Override
    public synchronized void startBenchmark(BenchmarkParams params) {
        current = BenchmarkNames.simple(params.getBenchmark())
                + params.getParamsKeys().stream()
                        .map(key -> " " + key + "=" + params.getParam(key))
                        .collect(Collectors.joining());
        log.startBenchmark(params);
    }

    @Override
    public synchronized void println(String text) {
        if (text.startsWith(SKIPPED)) {
            skipped.put(current, text.substring(SKIPPED.length()).strip());
        } else if (FAILURES.stream().anyMatch(text::startsWith)) {
            troubled.add(current);
        }
        log.println(text);
    }

    @Override
    public void iteration(BenchmarkParams benchmark, IterationParams params, int iteration) {
        log.iteration(benchmark, params, iteration);
    }

    @Override
    public void iterationResult(BenchmarkParams benchmark, IterationParams params, int number, IterationResult result) {
        log.iterationResult(benchmark, params, number, result);
    }

    @Override
    public void endBenchmark(@Nullable BenchmarkResult result) {
        log.endBenchmark(result);
    }

    @Override
    public void startRun() {
        log.startRun();
    }

    @Override
    public void endRun(Collection<RunResult> results) {
        log.endRun(results);
    }

    @Override
    public void print(String text) {
        log.print(text);
    }

    @Override
    public void flush() {
        log.flush();
    }

    @Override
    public void close() {
        log.close();
    }

    @Override
    public void verbosePrintln(String text) {
        log.verbosePrintln(text);
    }

    @Override
    public void write(int b) {
        log.write(b);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        log.write(bytes);
    }
}
