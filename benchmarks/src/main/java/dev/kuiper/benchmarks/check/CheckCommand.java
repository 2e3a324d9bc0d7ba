package dev.kuiper.benchmarks.check;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.internal.output.Interruption;
import dev.kuiper.render.app.internal.output.ProgressLine;
import dev.kuiper.samples.Samples;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** {@code kuiper check}: runs the checks, keeps their files up to date, and prints the outcome. */
@Command(
        name = "check",
        description = "Prove Kuiper on this device, and write a report fit for a bug.",
        sortOptions = false,
        footer = {
            "",
            "Draws every sample in every culling mode, and checks the pictures, the",
            "simulation, the timestamps and, if its layer is installed, the use of Vulkan.",
            "Exits with 0 if no check failed, and with 1 if any did."
        })
public final class CheckCommand implements Callable<Integer> {
    /** For loading a scene and drawing a frame, which take a software driver a few seconds. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private static final String ATTACH = "To report this, attach ";

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder for check.json and check.html (default kuiper-check).")
    private Path out = Path.of("kuiper-check");

    @Option(
            names = "--device",
            paramLabel = "INDEX|NAME",
            description = "The Vulkan device. The default is a discrete GPU if there is one.")
    private @Nullable String device;

    private final CommandSpec spec = CommandSpec.forAnnotatedObject(this);
    private final List<SampleEntry> samples;
    private final Class<?> worker;
    private final Duration patience;

    private CheckCommand(List<SampleEntry> samples, Class<?> worker, Duration patience) {
        this.samples = samples;
        this.worker = worker;
        this.patience = patience;
    }

    /** The command over every sample. */
    public static CommandLine create() {
        return over(Samples.ALL, DeviceWorker.class, PATIENCE);
    }

    /** The command over some samples, which the {@code main} of {@code worker} must serve. */
    static CommandLine over(List<SampleEntry> samples, Class<?> worker, Duration patience) {
        return new CommandLine(new CheckCommand(samples, worker, patience).spec);
    }

    @Override
    public Integer call() {
        CheckFiles files = new CheckFiles(out);
        CheckReport report = new CheckReport();
        try (Interruption interruption = new Interruption()) {
            try (DeviceProcess process = new DeviceProcess(worker, device, patience, interruption::isRequested);
                    ProgressLine progress = new ProgressLine()) {
                CheckSuite suite = new CheckSuite(samples, process, report, name -> {
                    report.starting(name);
                    files.update(report);
                    progress.show(report.progress(), report.seconds());
                });
                suite.run(suite.plan());
            } catch (CancellationException stopped) {
                // The report says where.
            } catch (RequestFailure noDevice) {
                if (report.isFinished()) {
                    files.write(report);
                }
                if (noDevice.exitStatus() == ExitCode.SOFTWARE) {
                    spec.commandLine().getOut().println(ATTACH + files.page());
                }
                throw noDevice;
            }
            files.write(report);
            print(report, files.page());
        }
        return report.passed() ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private void print(CheckReport report, Path page) {
        PrintWriter results = spec.commandLine().getOut();
        for (Check check : report.checks()) {
            if (check.result() != Check.Result.PASSED) {
                String detail = check.detail().replace("\n", System.lineSeparator() + "    ");
                results.println(check.result().text() + " " + check.name() + ": " + detail);
            }
        }
        results.println(report.verdict() + ": " + report.tally() + ".");
        results.println(report.passed() ? "The pictures are in " + page : ATTACH + page);
        results.flush();
    }
}
