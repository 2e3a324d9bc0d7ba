package dev.kuiper.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.launcher.FakeMachine.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which JVM the launcher starts, and how. */
@EnabledOnOs(OS.LINUX)
final class JvmTest {
    private FakeMachine machine;

    @BeforeEach
    void makeMachine(@TempDir Path folder) throws IOException {
        machine = new FakeMachine(folder);
    }

    @Test
    void worksThroughLinksAndKeepsTheCallersDirectoryAndArguments() throws Exception {
        Path near = Files.createSymbolicLink(machine.home.resolve("bin/near"), Path.of("../my checkout/kuiper"));
        Path far = Files.createSymbolicLink(machine.home.resolve("far"), near);

        assertThat(machine.start(far, "inspect", "my ship.gltf", "*", "")
                        .finish()
                        .out())
                .contains("-Dkuiper.checkout=" + machine.checkout)
                .containsSequence(
                        "dev.kuiper.benchmarks.Main", "inspect", "my ship.gltf", "*", "", "cwd=" + machine.home);
    }

    @Test
    void takesTheNewestJdkAndNoBareRuntime() throws Exception {
        machine.jdk("100.0.9");
        Path newest = machine.jdk("100.0.10");
        Files.delete(machine.jdk("101").resolve("bin/javac"));
        machine.environment.put("JAVA_HOME", machine.jdk("21").toString());

        assertThat(machine.kuiper("list").out()).startsWith(newest + "/bin/java");
    }

    @ParameterizedTest
    @CsvSource({"17.0.15, false", "22, false", "23-ea, true", "25.0.3, true"})
    void takesTheNamedJdkWithTheFlagsThatItKnows(String version, boolean knowsUnsafeFlag) throws Exception {
        Path jdk = machine.jdk(version);
        machine.environment.put("KUIPER_JAVA_HOME", jdk.toString());
        List<String> out = machine.kuiper("list").out();

        assertThat(out).startsWith(jdk + "/bin/java");
        assertThat(out.contains("--sun-misc-unsafe-memory-access=allow")).isEqualTo(knowsUnsafeFlag);
    }

    @ParameterizedTest
    @CsvSource({"jdk 1.8.0_402, JDK 17 or newer", "nothing, is not a JDK"})
    void refusesAnUnusableNamedJdk(String folder, String message) throws Exception {
        machine.environment.put(
                "KUIPER_JAVA_HOME",
                machine.jdk("1.8.0_402").resolveSibling(folder).toString());
        Result result = machine.kuiper("list");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("KUIPER_JAVA_HOME", message).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({
        "run, true",
        "--debug COMPARE, true",
        "bench, true",
        "list, false",
        "inspect run, false",
        "run -h, false"
    })
    void addsTheVectorModuleWhereItIsUsed(String arguments, boolean added) throws Exception {
        machine.addLoader();
        machine.addDriver();

        assertThat(machine.kuiper(arguments.split(" ", -1)).out().contains("--add-modules=jdk.incubator.vector"))
                .isEqualTo(added);
    }

    @Test
    void theZipTakesABareRuntimeAndLeavesOutAModuleThatItLacks() throws Exception {
        Path runtime = machine.jdk("101");
        Files.delete(runtime.resolve("bin/javac"));
        FakeMachine.write(runtime.resolve("release"), "JAVA_VERSION=\"101\"\nMODULES=\"java.base\"\n");
        machine.addLoader();

        assertThat(machine.start(machine.unpackZip(), "run").finish().out())
                .startsWith(runtime + "/bin/java")
                .contains("released")
                .noneMatch(flag -> flag.contains("incubator") || flag.contains("checkout"));
    }

    @Test
    void benchmarksKeepTheJvmsOwnHeapAndCollector() throws Exception {
        assertThat(machine.kuiper("list").out()).contains("-XX:+UseSerialGC", "-Xmx2g");
        assertThat(machine.kuiper("bench").out()).contains("bench").noneMatch(flag -> flag.matches("-Xm.*|.*GC"));
    }

    @Test
    void windowsGetsTheSameHeapCollectorAndLogging() throws Exception {
        List<String> script = Files.readAllLines(Path.of("../dist/bin/kuiper.cmd"));
        String shared = "-Xm\\w+|-XX:\\+Use\\w+GC|-Xlog:[^ \"]+";

        assertThat(script.stream()
                        .filter(line -> !line.startsWith("rem"))
                        .flatMap(line -> Pattern.compile(shared).matcher(line).results())
                        .map(MatchResult::group))
                .containsExactlyInAnyOrderElementsOf(machine.kuiper("list").out().stream()
                        .filter(flag -> flag.matches(shared))
                        .toList());
        assertThat(Path.of("../kuiper.cmd")).content().contains("\\dist\\bin\\kuiper.cmd\" %*");
    }

    @Test
    void theUsersFlagsWin() throws Exception {
        machine.environment.put("KUIPER_JAVA_OPTS", "-Xmx8g  -XX:+UseZGC");

        assertThat(machine.kuiper("list").out())
                .containsSubsequence("-Xmx2g", "-Xmx8g", "-XX:+UseZGC", "-cp")
                .doesNotContain("-XX:+UseSerialGC");
    }

    @ParameterizedTest
    @ValueSource(strings = {"C", "xx_XX.UTF-8"})
    void fileNamesAreUtf8WithoutAWorkingLocale(String locale) throws Exception {
        machine.environment.put("LANG", locale);

        assertThat(machine.kuiper("list").out()).contains("charset=UTF-8");
    }

    @Test
    void theRuntimeFolderIsOneThatExistsOrNone() throws Exception {
        machine.addLoader();
        machine.addDriver();
        assertThat(runtimeFolder()).matches(folder -> folder.equals("unset") || Files.isDirectory(Path.of(folder)));
        String fallback = runtimeFolder();

        machine.environment.put("XDG_RUNTIME_DIR", machine.home.resolve("gone").toString());
        assertThat(runtimeFolder()).isEqualTo(fallback);

        machine.environment.put("XDG_RUNTIME_DIR", machine.home.toString());
        assertThat(runtimeFolder()).isEqualTo(machine.home.toString());
    }

    private String runtimeFolder() throws Exception {
        return machine.kuiper("run", "asteroids").out().stream()
                .filter(line -> line.startsWith("runtime="))
                .findFirst()
                .orElseThrow()
                .substring("runtime=".length());
    }

    @Test
    void macOsStartsOnTheFirstThread() throws Exception {
        assertThat(machine.kuiper("list").out()).doesNotContain("-XstartOnFirstThread");
        machine.program("uname", "echo Darwin arm64");

        assertThat(machine.kuiper("list").out()).contains("-XstartOnFirstThread");
    }
}
