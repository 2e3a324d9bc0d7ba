package dev.kuiper.samples.kit;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.RunCommand;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.samples.Samples;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** Runs the command line inside the test's JVM. */
public final class Cli {
    private Cli() {}

    /** The entry point of a {@link Fork}. */
    public static void main(String[] arguments) {
        System.exit(Shell.execute(root(), arguments));
    }

    /** Runs {@code kuiper} with the given words. */
    public static Outcome kuiper(Object... words) {
        return execute(root(), words);
    }

    /** Runs a sample, which need not be in the list, offscreen and under validation. */
    public static Outcome run(SampleEntry sample, Object... options) {
        Stream<Object> always = Stream.of("--headless", "--validate");
        return execute(
                RunCommand.over(List.of(sample)),
                Stream.concat(always, Stream.of(options)).toArray());
    }

    private static CommandLine root() {
        CommandLine root =
                new CommandLine(CommandLine.Model.CommandSpec.create().name("kuiper"));
        Samples.commands().forEach(root::addSubcommand);
        return root;
    }

    private static Outcome execute(CommandLine command, Object[] words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        command.setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        int status =
                Shell.execute(command, Stream.of(words).map(String::valueOf).toArray(String[]::new));
        return new Outcome(status, out.toString(), err.toString());
    }
}
