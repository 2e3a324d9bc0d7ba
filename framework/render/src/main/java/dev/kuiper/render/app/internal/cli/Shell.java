package dev.kuiper.render.app.internal.cli;

import dev.kuiper.render.Failure;
import dev.kuiper.render.app.internal.cli.program.UserProgram;
import dev.kuiper.render.app.internal.input.Values;
import dev.kuiper.render.app.internal.loop.LoadCancelled;
import dev.kuiper.render.app.internal.output.StandardOutput;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Runs a command line, and turns every failure into one message and an exit status. */
public final class Shell {
    private static final String DEBUG = "--debug";

    private Shell() {}

    /**
     * Executes a command, with {@code --help} and {@code --debug} added to it and its subcommands.
     *
     * @return 0 for success, 1 if the run failed, 2 for a bad argument or file, 3 without a usable Vulkan device
     */
    public static int execute(CommandLine command, String... arguments) {
        // Libraries format with the default locale, and would put its digits and capitals into our English.
        Locale.setDefault(Locale.ROOT);
        addCommonOptions(command);
        boolean debug = Stream.of(arguments).anyMatch(DEBUG::equalsIgnoreCase);
        PrintWriter out = command.getOut();
        PrintWriter err = command.getErr();
        int status;
        try {
            status = execute(command, arguments, err, debug);
        } finally {
            out.flush();
            err.flush();
        }
        Optional<Integer> lost = StandardOutput.failure().map(failure -> report(failure, err, debug));
        return status != 0 ? status : lost.orElse(0);
    }

    private static int execute(CommandLine command, String[] arguments, PrintWriter err, boolean debug) {
        command.setOptionsCaseInsensitive(true)
                // Otherwise -headless would be -h and some letters more.
                .setPosixClusteredShortOptionsAllowed(false)
                .setSubcommandsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpAutoWidth(true)
                .setParameterExceptionHandler((problem, all) -> report(explain(problem), err, debug))
                .setExecutionExceptionHandler((problem, source, parsed) -> report(explain(problem), err, debug));
        // A user's program brings a loader of its own, for as long as the command runs.
        ClassLoader loader = Thread.currentThread().getContextClassLoader();
        try {
            return command.execute(arguments);
        } catch (OutOfMemoryError | LinkageError e) {
            return report(explain(e), err, debug);
        } catch (Error e) {
            if (UserProgram.blame(e).isEmpty()) {
                throw e;
            }
            return report(explain(e), err, debug);
        } finally {
            Thread.currentThread().setContextClassLoader(loader);
        }
    }

    private static void addCommonOptions(CommandLine command) {
        CommandSpec spec = command.getCommandSpec();
        if (spec.findOption("--help") == null) {
            spec.addOption(OptionSpec.builder("-h", "--help")
                    .usageHelp(true)
                    .description("Show this help.")
                    .build());
        }
        spec.addOption(OptionSpec.builder(DEBUG)
                .description("Show the stack trace of a failure.")
                .build());
        command.getSubcommands().values().forEach(Shell::addCommonOptions);
    }

    public static Failure explain(Throwable problem) {
        for (Throwable cause = problem; cause != null; cause = cause.getCause()) {
            if (cause instanceof Failure failure) {
                return failure;
            }
            if (cause instanceof OutOfMemoryError) {
                return Failure.ofInput(
                                "there is not enough memory for this scene. Lower --count or --size, or give Java more "
                                        + "(KUIPER_JAVA_OPTS=-Xmx4g).")
                        .causedBy(problem);
            }
        }
        if (problem instanceof ParameterException bad) {
            String help = bad.getCommandLine().getCommandSpec().qualifiedName() + " --help";
            String meant = Suggestion.forUnmatched(bad.getCommandLine())
                    .map(name -> " Did you mean " + name + "?")
                    .orElse("");
            return Failure.ofInput(describe(bad) + "." + meant + " See '" + help + "'.")
                    .causedBy(problem);
        }
        return UserProgram.blame(problem)
                .orElseGet(() -> Failure.ofRun("unexpected " + problem + ". Add " + DEBUG + " to see where.")
                        .causedBy(problem));
    }

    private static String describe(ParameterException bad) {
        Set<String> commands = bad.getCommandLine().getSubcommands().keySet();
        if (bad instanceof UnmatchedArgumentException extra && !extra.isUnknownOption()) {
            String word = extra.getUnmatched().get(0);
            return commands.isEmpty()
                    ? "'" + word + "' belongs to no option. Put a name with spaces in quotes"
                    : "there is no command '" + word + "'; expected " + Values.either(List.copyOf(commands));
        }
        return String.valueOf(bad.getMessage()).replaceFirst("\\.$", "");
    }

    private static int report(Failure failure, PrintWriter err, boolean debug) {
        if (!(failure instanceof LoadCancelled)) {
            err.println("kuiper: " + failure.getMessage());
        }
        if (debug) {
            failure.printStackTrace(err);
        }
        return failure.exitStatus();
    }
}
