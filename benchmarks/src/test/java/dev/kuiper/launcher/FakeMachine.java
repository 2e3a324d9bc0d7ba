package dev.kuiper.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A checkout with the real scripts, on a machine whose Java, Maven, sudo and package manager are stand-ins that log
 * their calls. Its PATH holds only those and some basic tools, so nothing real is built or installed.
 */
final class FakeMachine {
    private static final Path REPOSITORY = Path.of("").toAbsolutePath().getParent();
    private static final String TOOLS =
            "bash cat cksum cp dirname find ln locale mkdir mv ps readlink rm script sleep sort tar uname";

    /** Prints its arguments, a line each. Like the program, it checks them before it looks for Vulkan. */
    private static final String JAVA = """
            case "$*" in *--bad*) echo 'Unknown option: --bad' >&2; exit 2 ;; esac
            if [[ $* =~ Main.(run|compare|devices) && $* != *--help* && ! -s $HOME/libraries ]]; then
              echo 'No Vulkan' >&2; exit 3
            fi
            if [[ $* == *--linger* ]]; then : >"$HOME/lingering"; read -r; fi
            printf '%s\\n' "$0" "$@" "cwd=$PWD" "charset=$(locale charmap)" "runtime=${XDG_RUNTIME_DIR-unset}"
            for argument; do if [[ $argument == */lib/\\* ]]; then cat "${argument%\\*}app.jar"; fi; done
            """;

    /** Its "jar" is the text of the sources, which shows what a launch ran. */
    private static final String MAVEN = """
            echo "mvn $*" >>"$HOME/calls"
            echo "Maven chatter on $JAVA_HOME"
            if [[ -n ${BUILD_FAILS-} ]]; then echo "$PWD/samples/src/main/A.java: broken"; exit 1; fi
            sleep "${BUILD_SECONDS:-0}"
            mkdir -p benchmarks/target/app/lib
            find samples/src/main -type f -exec cat {} + >benchmarks/target/app/lib/app.jar
            """;

    private static final String INSTALLER = """
            echo "${0##*/} $*" >>"$HOME/calls"
            echo 'Installer chatter'
            if [[ -n ${INSTALL_FAILS-} ]]; then exit 100; fi
            if [[ $1 != update ]]; then echo libvulkan.so.1 >"$HOME/libraries"; fi
            """;

    final Path home;
    final Path checkout;
    final Map<String, String> environment = new HashMap<>();

    record Result(int status, List<String> out, String err) {}

    record Launch(Process process, Path out, Path err) {
        Result finish() throws IOException, InterruptedException {
            process.getOutputStream().close();
            boolean ended = process.waitFor(60, TimeUnit.SECONDS);
            process.destroyForcibly();
            assertThat(ended).as("the launch ends").isTrue();
            return new Result(process.exitValue(), Files.readAllLines(out), Files.readString(err));
        }
    }

    /** A machine with apt and no Vulkan, whose user is root. */
    FakeMachine(Path folder) throws IOException {
        home = folder.toRealPath().resolve("my home");
        checkout = home.resolve("my checkout");
        try (Stream<Path> scripts = Files.walk(REPOSITORY.resolve("scripts"))) {
            scripts.filter(Files::isRegularFile).forEach(this::copy);
        }
        copy(REPOSITORY.resolve("kuiper"));
        copy(REPOSITORY.resolve(".ci/run"));
        write(checkout.resolve("pom.xml"), "<project/>");
        write(checkout.resolve("samples/src/main/A.java"), "source A\n");

        Path bin = Files.createDirectories(home.resolve("bin"));
        for (String tool : TOOLS.split(" ", -1)) {
            Stream.of(System.getenv("PATH").split(":", -1))
                    .map(directory -> Path.of(directory, tool))
                    .filter(Files::isExecutable)
                    .findFirst()
                    .ifPresent(real -> link(bin.resolve(tool), real));
        }
        program("mvn", MAVEN);
        program("id", "echo \"${USER_ID:-0}\"");
        program("ldconfig", "cat \"$HOME/libraries\"; true");
        program("sudo", "echo sudo >>\"$HOME/calls\"; if [[ $1 == -n ]]; then shift; fi; \"$@\"");
        installer("apt-get");
        jdk("99.0.1");
        environment.putAll(Map.of(
                "PATH", bin.toString(),
                "HOME", home.toString(),
                "XDG_CONFIG_DIRS", home.resolve("etc").toString(),
                "XDG_DATA_DIRS", home.resolve("share").toString()));
    }

    /** Adds a JDK where the launcher looks for one. */
    Path jdk(String version) throws IOException {
        Path jdk = home.resolve(".jdks/jdk " + version);
        write(jdk.resolve("release"), "IMPLEMENTOR=\"Test\"\nJAVA_VERSION=\"" + version + "\"\n");
        script(jdk.resolve("bin/java"), JAVA);
        script(jdk.resolve("bin/javac"), "exit 1");
        return jdk;
    }

    void addLoader() throws IOException {
        write(home.resolve("libraries"), "libvulkan.so.1");
    }

    void addDriver() throws IOException {
        write(home.resolve("share/vulkan/icd.d/lvp_icd.json"), "{}");
    }

    void installer(String name) throws IOException {
        program(name, INSTALLER);
    }

    void program(String name, String body) throws IOException {
        remove(name);
        script(home.resolve("bin").resolve(name), body);
    }

    void remove(String program) throws IOException {
        Files.deleteIfExists(home.resolve("bin").resolve(program));
    }

    /** The logged calls of one stand-in, oldest first. */
    List<String> calls(String program) throws IOException {
        Path log = home.resolve("calls");
        return Files.exists(log)
                ? Files.readAllLines(log).stream()
                        .filter(call -> call.startsWith(program))
                        .toList()
                : List.of();
    }

    /** Lays out an unpacked zip, and returns its launcher. */
    Path unpackZip() throws IOException {
        Path root = home.resolve("my programs");
        Files.createDirectories(root.resolve("bin"));
        link(root.resolve("libexec"), checkout.resolve("scripts/lib"));
        write(root.resolve("lib/app.jar"), "released\n");
        return Files.copy(
                REPOSITORY.resolve("dist/bin/kuiper"), root.resolve("bin/kuiper"), StandardCopyOption.COPY_ATTRIBUTES);
    }

    Result kuiper(String... arguments) throws IOException, InterruptedException {
        return start(checkout.resolve("kuiper"), arguments).finish();
    }

    Launch start(Path program, String... arguments) throws IOException {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, program.toString());
        Path out = Files.createTempFile(home, "out", "");
        Path err = Files.createTempFile(home, "err", "");
        ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
        builder.environment().clear();
        builder.environment().putAll(environment);
        return new Launch(
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start(), out, err);
    }

    static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }

    private static void script(Path file, String body) throws IOException {
        write(file, "#!/usr/bin/env bash\n" + body + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
    }

    private void copy(Path file) {
        Path copy = checkout.resolve(REPOSITORY.relativize(file));
        try {
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void link(Path link, Path target) {
        try {
            Files.createSymbolicLink(link, target);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
