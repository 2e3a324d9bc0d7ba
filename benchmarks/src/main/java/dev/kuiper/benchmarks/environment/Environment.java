package dev.kuiper.benchmarks.environment;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kuiper.render.gpu.Adapter;
import dev.kuiper.spatial.culling.Culler;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import oshi.SystemInfo;

/**
 * The {@code environment} of {@code report.json} and {@code check.json}, whose fields have these names.
 *
 * @param kuiper the version and the commit
 * @param date when the work ended, in UTC
 */
public record Environment(
        String device,
        String driver,
        boolean software,
        String java,
        String os,
        int cores,
        int vectorLanes,
        String cpu,
        String kuiper,
        String date) {

    /** This machine, now. */
    public static Environment of(Adapter adapter) {
        return new Environment(
                adapter.name(),
                adapter.driver(),
                adapter.isSoftware(),
                System.getProperty("java.vm.name") + " " + Runtime.version(),
                String.join(
                        " ",
                        System.getProperty("os.name"),
                        System.getProperty("os.version"),
                        System.getProperty("os.arch")),
                Runtime.getRuntime().availableProcessors(),
                Culler.vectorLanes(),
                processor(),
                Build.versionAndCommit(),
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString());
    }

    public ObjectNode toJson() {
        return new ObjectMapper().valueToTree(this);
    }

    /** The name comes through a native library of its own. Where that cannot load, a finished measurement must not be lost. */
    private static String processor() {
        try {
            return new SystemInfo()
                    .getHardware()
                    .getProcessor()
                    .getProcessorIdentifier()
                    .getName()
                    .strip();
        } catch (LinkageError | RuntimeException e) {
            return "unknown";
        }
    }
}
