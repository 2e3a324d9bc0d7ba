package dev.kuiper.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void withNoCommandItPrintsTheUsage() {
        assertThat(kuiper()).isEqualTo(2);
        assertThat(err.toString()).contains("Usage: kuiper", "list", "devices", "run", "compare", "bench");
        assertThat(out.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "--help",
        "run --help",
        "compare --help",
        "diff --help",
        "bench --help",
        "inspect --help",
        "completion --help"
    })
    void helpHasExamples(String arguments) {
        assertThat(kuiper(arguments.split(" "))).isZero();
        assertThat(out.toString()).containsPattern("(?s)[eE]xamples?:\\R .*kuiper ");
    }

    @ParameterizedTest
    @CsvSource({
        "com, compare completion",
        "run fr, freecam",
        "compare --base, --baseline",
        "run --culling oc, occlusion"
    })
    void bashCompletes(String typed, String offered) throws IOException {
        assertThat(kuiper("completion")).isZero();
        Path script = Files.writeString(folder.resolve("completion"), out.toString());
        String tab =
                "source \"$0\"; COMP_LINE=\"kuiper $1\"; COMP_WORDS=($COMP_LINE); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
                        + " _complete_kuiper; echo ${COMPREPLY[@]}";
        Process bash = new ProcessBuilder("bash", "-c", tab, script.toString(), typed).start();
        assertThat(bash.inputReader(UTF_8).readLine()).isEqualTo(offered);
    }

    @Test
    void printsTheVersionOfTheBuild() {
        assertThat(kuiper("--version")).isZero();
        assertThat(out.toString()).containsPattern("^kuiper \\d+\\.\\d+\\.\\d+");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            race                            | no command 'race'; expected list,
            compare --screenshot shot.JPG   | end 'shot.JPG' in .png
            compare --state results/        | names a folder
            bench Nope                      | lists them. See
            compare comets                  | no sample 'comets'
            compare --culling off,fast      | not 'fast'
            COMPARE --LOD on,maybe          | not 'maybe'
            compare --count 10k,,20k        | --count must be
            compare --vary colision=a,b     | asteroids has no setting 'colision'; expected count,
            compare --vary collision=sphere,x | --vary collision must be sphere or exact, not 'x'
            compare --frames 0              | --frames must be from 1
            compare --frames 2000000000     | --frames must be from 1
            compare --repeat 0              | --repeat must be from 1
            compare --frames 600 --repeat 200 | with 600 frames, --repeat must be from 1 to 166
            compare --trace traces/         | names a folder
            run --trace a.json --state a.json | named by two options
            diff only.json                  | NEW.json
            compare --size 0x0              | --size must be
            compare --seed one              | --seed must be
            compare --input no-such-script  | cannot read no-such-script
            compare --out a --state a/report.json | named by two options
            bench -f many                   | many
            bench -prof nothing             | -lprof
            bench -f 1 -p order=Random      | shuffled or sorted
            """)
    void refusesABadArgumentInOneMessage(String arguments, String message) {
        assertThat(kuiper(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString()).startsWith("kuiper: ").contains(message).doesNotContain("\tat ");
        assertThat(out.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "comapre, compare",
        "LSIT, list",
        "--verison, --version",
        "run maze --cuont 5, --count",
        "run --Sise=64x64, --size",
        "run -headless, --headless",
        "run --full, --fullscreen",
        "compare --basline old.json, --baseline",
        "inspect --jsno, --json",
        "devices --hlep, --help",
        "bench -wi 3 --quik, --quick"
    })
    void suggestsWhatWasMeant(String arguments, String meant) {
        assertThat(kuiper(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString()).hasLineCount(1).contains(". Did you mean " + meant + "? See");
    }

    @ParameterizedTest
    @CsvSource({"zebra", "run --zebra", "run maze count", "bench -o log -f many"})
    void suggestsNothingThatIsFarOff(String arguments) {
        assertThat(kuiper(arguments.split(" "))).isEqualTo(2);
        assertThat(err.toString()).doesNotContain("Did you mean");
    }

    @Test
    void refusesAnOutputFolderThatIsAFile() throws IOException {
        Path file = Files.writeString(folder.resolve("notes"), "mine");

        assertThat(kuiper("compare", "--out", file.toString())).isEqualTo(2);
        assertThat(err.toString()).startsWith("kuiper: cannot write");
        assertThat(file).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({
        "compare, 3, no Vulkan",
        "run --headless, 3, no Vulkan",
        "compare --culling fast, 2, --culling must be",
        "list, 0, asteroids",
        "bench -h, 0, -prof",
        "bench --help, 0, --quick"
    })
    void exitsWithoutADriver(String arguments, int status, String message) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(List.of(arguments.split(" ")));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        String noDriver = folder.resolve("absent.json").toString();
        builder.environment().put("VK_DRIVER_FILES", noDriver);
        builder.environment().put("VK_ICD_FILENAMES", noDriver);

        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isEqualTo(status);
        assertThat(output).contains(message);
    }

    private int kuiper(String... arguments) {
        return Main.execute(new PrintWriter(out), new PrintWriter(err), arguments);
    }
}
