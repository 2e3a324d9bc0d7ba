package dev.kuiper.render.app;

import dev.kuiper.render.app.internal.cli.RunCommand;
import dev.kuiper.render.app.internal.cli.Shell;
import dev.kuiper.render.app.internal.cli.program.UserProgram;
import java.util.List;
import java.util.function.Function;

/**
 * The way in: runs a sample as a program. A failure becomes one message and an exit status.
 *
 * <p>When {@code kuiper run} or {@code kuiper compare} has started the program, {@code launch} hands the sample to that
 * command, whose own arguments then hold. It does not return in either case.
 */
public final class Kuiper {
    private Kuiper() {}

    /** Runs one sample with the options of {@code kuiper run}, and exits. Call it from {@code main}. */
    public static void launch(Function<Stage, Sample> sample, String... arguments) {
        launch(new SampleEntry("sample", "A Kuiper sample.", sample), arguments);
    }

    /** Like {@link #launch(Function, String...)}, for a sample with a name, keys or settings of its own. */
    public static void launch(SampleEntry sample, String... arguments) {
        UserProgram.handOver(sample);
        System.exit(Shell.execute(RunCommand.over(List.of(sample)).setCommandName(sample.name()), arguments));
    }
}
