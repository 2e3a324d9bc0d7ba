package dev.kuiper.render.app;

import dev.kuiper.render.Failure;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** The way in: runs samples from a command line, and turns every failure into one message and an exit status. */
public final class Kuiper {
    private static final String DEBUG = "--debug";

    private Kuiper() {}

    /** Runs one sample with the options of {@code kuiper run}, and exits. Call it from {@code main}. */
    public static void launch(Function<Stage, Sample> sample, String... arguments) {
        launch(new SampleEntry("sample", "A Kuiper sample.", sample), arguments);
    }

    /** Like {@link #launch(Function, String...)}, for a sample with a name, keys or settings of its own. */
    public static void launch(SampleEntry sample, String... arguments) {
        System.exit(execute(runCommand(List.of(sample)), arguments));
    }

    /** The command {@code run} over some samples, of which the first is the default. */
    public static CommandLine runCommand(List<SampleEntry> samples) {
        return new CommandLine(new RunCommand(samples).spec);
    }

    /**
     * Executes a command, with {@code --help} and {@code --debug} added to it and its subcommands.
     *
     * @return 0 for success, 1 if the run failed, 2 for a bad argument or file, 3 without a usable Vulkan device
     */
    public static int execute(CommandLine command, String... arguments) {
        addCommonOptions(command);
        boolean debug = Stream.of(arguments).anyMatch(DEBUG::equalsIgnoreCase);
        PrintWriter err = command.getErr();
        command.setOptionsCaseInsensitive(true)
                .setSubcommandsCaseInsensitive(true)
                .setOverwrittenOptionsAllowed(true)
                .setExpandAtFiles(false)
                .setUsageHelpAutoWidth(true)
                .setParameterExceptionHandler((problem, all) -> report(explain(problem), err, debug))
                .setExecutionExceptionHandler((problem, source, parsed) -> report(explain(problem), err, debug));
        try {
            return command.execute(arguments);
        } catch (OutOfMemoryError | LinkageError e) {
            return report(explain(e), err, debug);
        } finally {
            command.getOut().flush();
            err.flush();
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
        command.getSubcommands().values().forEach(Kuiper::addCommonOptions);
    }

    static Failure explain(Throwable problem) {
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
            return Failure.ofInput(bad.getMessage() + ". See '" + help + "'.").causedBy(problem);
        }
        return Failure.ofRun("unexpected " + problem + ". Add " + DEBUG + " to see where.")
                .causedBy(problem);
    }

    private static int report(Failure failure, PrintWriter err, boolean debug) {
        err.println("kuiper: " + failure.getMessage());
        if (debug) {
            failure.printStackTrace(err);
        }
        return failure.exitStatus();
    }
}
