package dev.kuiper.samples;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.cli.RunCommand;
import dev.kuiper.samples.asteroids.Asteroids;
import dev.kuiper.samples.flight.Flight;
import dev.kuiper.samples.freecam.Freecam;
import dev.kuiper.samples.maze.Maze;
import dev.kuiper.samples.robot.Robot;
import java.util.List;
import picocli.CommandLine;

/** The one list of samples, which drives {@code list}, {@code run}, {@code compare} and the tests. */
public final class Samples {
    /** Every sample. The first is the default. */
    public static final List<SampleEntry> ALL =
            List.of(Asteroids.ENTRY, Flight.ENTRY, Maze.ENTRY, Freecam.ENTRY, Robot.ENTRY);

    private Samples() {}

    /** The commands that need nothing but the samples. */
    public static List<CommandLine> commands() {
        CommandLine run = RunCommand.over(ALL);
        run.getCommandSpec()
                .usageMessage()
                .footer(
                        "",
                        "Examples:",
                        "  kuiper run asteroids --count 100k --culling gpu",
                        "  kuiper run freecam --model truck.glb",
                        "  kuiper run freecam --scene level.glb --tour",
                        "  kuiper run maze --headless --frames 1 --screenshot maze.png");
        return List.of(
                new CommandLine(new ListCommand()),
                new CommandLine(new DevicesCommand()),
                new CommandLine(new InspectCommand()),
                run);
    }
}
