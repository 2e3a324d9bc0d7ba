package dev.kuiper.benchmarks.compare;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.Shell;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** One run of {@code compare}, small and inside the test's JVM. */
record Comparison(int status, String out, String err, Path folder) {
    static Comparison of(SampleEntry sample, Path folder, String words, Object... more) {
        List<String> arguments = new ArrayList<>(List.of("--size", "160x90", "--out", folder.toString()));
        arguments.addAll(List.of(words.split(" ")));
        Stream.of(more).map(Object::toString).forEach(arguments::add);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        CommandLine command = CompareCommand.over(List.of(sample))
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err));
        int status = Shell.execute(command, arguments.toArray(String[]::new));
        return new Comparison(status, out.toString(), err.toString(), folder);
    }

    Comparison ended(int expected) {
        assertThat(status).as(err).isEqualTo(expected);
        return this;
    }

    JsonNode report() throws IOException {
        return new ObjectMapper().readTree(folder.resolve("report.json").toFile());
    }

    double number(String pointer) throws IOException {
        return report().requiredAt(pointer).asDouble();
    }
}
