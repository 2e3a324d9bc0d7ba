package dev.kuiper.benchmarks.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.LongNode;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.time.Duration;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class DeviceProcessTest {
    @AutoClose
    private final DeviceProcess process =
            new DeviceProcess(TalkativeWorker.class, null, Duration.ofMinutes(2), () -> false);

    @Test
    void aDriverThatPrintsMuchHasNotHung() {
        assertThat(pid(false)).isPositive().isEqualTo(pid(false));
    }

    @Test
    void validationNeedsAWorkerThatBeganWithIt() {
        long plain = pid(false);
        long validating = pid(true);
        assertThat(validating).isNotEqualTo(plain).isEqualTo(pid(false)).isEqualTo(pid(true));
    }

    private long pid(boolean validate) {
        return process.ask(new DeviceRequest.Describe(validate), Long.class);
    }

    /** Answers with its process id. */
    static final class TalkativeWorker {
        private TalkativeWorker() {}

        public static void main(String[] arguments) throws IOException {
            DeviceWorker.Answer answer = new DeviceWorker.Answer(
                    LongNode.valueOf(ProcessHandle.current().pid()), 0, "", false);
            BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            while (requests.readLine() != null) {
                System.out.print("a line of the driver's log\n".repeat(5_000));
                new ObjectMapper().writeValue(new File(URI.create(arguments[0])), answer);
                System.out.println(DeviceWorker.ANSWERED);
            }
        }
    }
}
