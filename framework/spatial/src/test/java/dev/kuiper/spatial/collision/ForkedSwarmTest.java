package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.spatial.bounds.Spheres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds one run of a swarm to a recorded hash, on other threads, vectors and JDKs. */
class ForkedSwarmTest {
    private static final long HASH = 7029545331324142531L;
    private static final String VECTORS = "--add-modules=jdk.incubator.vector";
    private static final Path HOME = Path.of(System.getProperty("java.home"));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void holdsOnAnyThreads(int threads) {
        assertThat(Run.hash(threads)).isEqualTo(HASH);
    }

    @Test
    void holdsWithoutVectorsAndWithNarrowOnes() throws Exception {
        assertThat(hashIn(HOME)).isEqualTo(HASH);
        assertThat(hashIn(HOME, VECTORS, "-XX:MaxVectorSize=16")).isEqualTo(HASH);
    }

    @Test
    void holdsOnAnotherJdk() throws Exception {
        Optional<Path> other;
        try (Stream<Path> homes = Files.list(HOME.resolve(".."))) {
            other = homes.filter(home -> feature(home) >= 17
                            && feature(home) != Runtime.version().feature())
                    .findAny();
        }
        assumeTrue(other.isPresent(), "No other JDK lies beside this one");
        assertThat(hashIn(other.orElseThrow())).isEqualTo(HASH);
        assertThat(hashIn(other.orElseThrow(), VECTORS)).isEqualTo(HASH);
    }

    /** The version of the JDK in a folder, or 0 if it holds none. */
    private static int feature(Path home) {
        try {
            Matcher version =
                    Pattern.compile("JAVA_VERSION=\"(\\d+)").matcher(Files.readString(home.resolve("release")));
            return version.find() ? Integer.parseInt(version.group(1)) : 0;
        } catch (IOException notAJdk) {
            return 0;
        }
    }

    private long hashIn(Path home, String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(home.resolve("bin").resolve("java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Run.class.getName()));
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

    static final class Run {
        private Run() {}

        /** The swarm is dense, so one wrong bit spreads. */
        static long hash(int threads) {
            Swarm swarm = SwarmTest.asteroids(new Spheres(13_000), 1000, 6).threads(threads);
            for (int step = 0; step < 100; step++) {
                swarm.step(0.1f);
            }
            return swarm.hash();
        }

        public static void main(String[] args) {
            System.out.println(hash(2));
        }
    }
}
