package dev.kuiper.benchmarks;

import dev.kuiper.benchmarks.check.CheckCommand;
import dev.kuiper.benchmarks.compare.CompareCommand;
import dev.kuiper.benchmarks.compare.DiffCommand;
import dev.kuiper.benchmarks.environment.Build;
import dev.kuiper.benchmarks.jmh.runner.BenchCommand;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.samples.Samples;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The root command, which the launcher starts. */
@Command(
        name = "kuiper",
        description = "Vulkan samples and benchmarks for Java.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        synopsisSubcommandLabel = "COMMAND",
        footer = {
            "",
            "Examples:",
            "  kuiper run asteroids       fly; Tab goes to the next sample",
            "  kuiper compare freecam     frame times with culling off and on",
            "  kuiper bench --quick       culling and collisions beside other libraries",
            "  kuiper check               prove Kuiper on this device",
            "",
            "See 'kuiper COMMAND --help' for a command's options."
        })
public final class Main implements Callable<Integer> {
    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);

    private Main() {}

    /** Runs a command, and exits with the status that {@link Shell#execute} gives. */
    public static void main(String[] arguments) {
        System.exit(Shell.execute(command(), arguments));
    }

    /** Like {@link #main}, but writes where it is told to and returns the status. */
    static int execute(PrintWriter out, PrintWriter err, String... arguments) {
        return Shell.execute(command().setOut(out).setErr(err), arguments);
    }

    private static CommandLine command() {
        CommandLine root = new CommandLine(new Main().spec);
        Samples.commands().forEach(root::addSubcommand);
        return root.addSubcommand(CompareCommand.over(Samples.ALL))
                .addSubcommand(DiffCommand.over(Samples.ALL))
                .addSubcommand(CheckCommand.create())
                .addSubcommand(bench())
                .addSubcommand(CompletionCommand.create());
    }

    /** Every option with one dash is JMH's, {@code -h} too, so this command's own help has only the long name. */
    private static CommandLine bench() {
        CommandLine bench = new CommandLine(new BenchCommand());
        bench.getCommandSpec()
                .addOption(OptionSpec.builder("--help")
                        .usageHelp(true)
                        .description("Show this help. -h shows JMH's.")
                        .build());
        return bench;
    }

    /** No command was given. */
    @Override
    public Integer call() {
        spec.commandLine().usage(spec.commandLine().getErr());
        return ExitCode.USAGE;
    }

    /** The version that the build wrote down. */
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"kuiper " + Build.version()};
        }
    }
}
