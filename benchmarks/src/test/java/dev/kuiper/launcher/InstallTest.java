package dev.kuiper.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.launcher.FakeMachine.Launch;
import dev.kuiper.launcher.FakeMachine.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the launcher and the test script install, and when they hold back. */
@EnabledOnOs(OS.LINUX)
final class InstallTest {
    private FakeMachine machine;

    @BeforeEach
    void makeMachine(@TempDir Path folder) throws IOException {
        machine = new FakeMachine(folder);
    }

    @BeforeEach
    void needsNoDriverInEtc() {
        // The only folder of drivers that no variable can hide.
        String[] drivers = Path.of("/etc/vulkan/icd.d").toFile().list();
        assumeTrue(drivers == null || drivers.length == 0, "needs /etc to name no driver");
    }

    @ParameterizedTest
    @CsvSource({
        "apt-get, run, libvulkan1 mesa-vulkan-drivers", "dnf, compare, vulkan-loader mesa-vulkan-drivers",
        "pacman, devices, vulkan-icd-loader vulkan-swrast", "zypper, run, libvulkan1 libvulkan_lvp",
        "apk, run, vulkan-loader mesa-vulkan-swrast"
    })
    void installsVulkanAndRuns(String manager, String command, String packages) throws Exception {
        machine.remove("apt-get");
        machine.installer(manager);
        Result result = machine.kuiper(command);

        assertThat(result.status()).isZero();
        assertThat(result.out()).contains(command).doesNotContain("Installer chatter");
        assertThat(result.err())
                .contains("lacks the Vulkan loader, a Vulkan driver")
                .doesNotContain("No Vulkan");
        assertThat(machine.calls(manager)).last().asString().endsWith(packages);
        assertThat(machine.calls("sudo")).isEmpty();
    }

    @Test
    void usesSudoWhenNotRoot() throws Exception {
        machine.environment.put("USER_ID", "1000");

        assertThat(machine.kuiper("run").status()).isZero();
        assertThat(machine.calls("sudo"))
                .hasSameSizeAs(machine.calls("apt-get"))
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource({"list, 0", "bench, 0", "inspect run, 0", "run --help, 0", "run --bad, 2"})
    void installsNothingForACommandThatEndsWithoutVulkan(String arguments, int status) throws Exception {
        Result result = machine.kuiper(arguments.split(" ", -1));

        assertThat(result.status()).isEqualTo(status);
        assertThat(result.err().contains("Unknown option")).isEqualTo(status == 2);
        assertThat(machine.calls("apt-get")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"VK_ICD_FILENAMES", "VK_DRIVER_FILES"})
    void leavesTheChoiceOfDriverToTheUser(String variable) throws Exception {
        machine.environment.put(variable, "my driver.json");

        assertThat(machine.kuiper("run").status()).isZero();
        assertThat(machine.calls("apt-get")).last().asString().endsWith(" libvulkan1");
    }

    @ParameterizedTest
    @CsvSource({"KUIPER_NO_INSTALL, 0", "INSTALL_FAILS, 2"})
    void printsTheCommandWhenItMayNotOrCannotInstall(String variable, int calls) throws Exception {
        machine.environment.put(variable, "1");
        machine.environment.put("USER_ID", "1000");
        Result result = machine.kuiper("run");

        assertThat(result.status()).isEqualTo(3);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("\n  sudo apt-get update && sudo apt-get install ");
        assertThat(machine.calls("apt-get")).hasSize(calls);
    }

    @ParameterizedTest
    @CsvSource({"sudo, apt-get update && apt-get install", "apt-get, with your package manager"})
    void saysWhatToDoWithoutAToolToInstallWith(String tool, String remedy) throws Exception {
        machine.environment.put("USER_ID", "1000");
        machine.remove(tool);
        Result result = machine.kuiper("run");

        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains(remedy);
    }

    @ParameterizedTest
    @CsvSource({"y, 0, 2", "'', 0, 2", "n, 3, 0"})
    void asksFirstOnATerminal(String answer, int status, int calls) throws Exception {
        Path script = machine.home.resolve("bin/script");
        assumeTrue(Files.exists(script), "needs script(1) for a terminal");
        Launch launch = machine.start(script, "-qec", "'my checkout/kuiper' run", "/dev/null");
        launch.process().getOutputStream().write((answer + "\n").getBytes(UTF_8));
        Result result = launch.finish();

        assertThat(result.out()).anyMatch(line -> line.contains("[Y/n]"));
        assertThat(result.status()).isEqualTo(status);
        assertThat(machine.calls("apt-get")).hasSize(calls);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "1, 0"})
    void continuousIntegrationInstallsWhatIsMissingThenChecks(int shellcheckStatus, int builds) throws Exception {
        machine.addLoader();
        machine.addDriver();
        machine.program("xdotool", "true");
        machine.program("shellcheck", "exit " + shellcheckStatus);
        FakeMachine.write(machine.checkout.resolve("scripts/try-release"), "#!/bin/sh\necho tried >>\"$HOME/calls\"");

        assertThat(machine.start(machine.checkout.resolve(".ci/run")).finish().status())
                .isEqualTo(shellcheckStatus);
        assertThat(machine.calls("apt-get"))
                .last()
                .asString()
                .endsWith("recommends vulkan-validationlayers chromium xvfb openbox weston unzip xz-utils");
        assertThat(machine.calls("mvn")).hasSize(builds).allMatch(call -> call.endsWith("-Plint install"));
        assertThat(machine.calls("tried")).hasSize(builds);
    }
}
