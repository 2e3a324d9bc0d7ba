package dev.kuiper.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A JDK in which to run a class of the tests, for what a JVM's flags or version decide. */
public record Jvm(Path home) {
    public static final String VECTORS = "--add-modules=jdk.incubator.vector";
    public static final Jvm THIS = new Jvm(Path.of(System.getProperty("java.home")));

    /** A JDK of another version that lies beside this one. The test is skipped if there is none. */
    public static Jvm another() throws IOException {
        try (Stream<Path> homes = Files.list(THIS.home.resolve(".."))) {
            return homes.map(Jvm::new)
                    .filter(jvm -> jvm.feature() >= 17 && jvm.feature() != THIS.feature())
                    .findAny()
                    .orElseGet(() -> abort("No other JDK lies beside this one"));
        }
    }

    /** Its version, or 0 if the folder holds no JDK. */
    private int feature() {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(home.resolve("release")));
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException notAJdk) {
            return 0;
        }
    }

    /** Runs a class, with its files in a folder, and returns the number that it prints. */
    public long run(Class<?> main, Path folder, String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(home.resolve("bin").resolve("java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process fork = new ProcessBuilder(command)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(fork.waitFor(3, TimeUnit.MINUTES)).as("the fork ends").isTrue();
        } finally {
            fork.destroyForcibly();
        }
        assertThat(fork.exitValue()).as(Files.readString(err)).isZero();
        return Long.parseLong(Files.readString(out).strip());
    }
}
