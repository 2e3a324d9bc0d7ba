package dev.kuiper.samples;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code kuiper list}. */
@Command(name = "list", description = "List the samples.")
final class ListCommand implements Runnable {
    @Spec
    private @Nullable CommandSpec spec;

    @Override
    public void run() {
        PrintWriter out = requireNonNull(spec).commandLine().getOut();
        Samples.ALL.forEach(sample -> out.printf("%-10s %s%n", sample.name(), sample.description()));
    }
}
