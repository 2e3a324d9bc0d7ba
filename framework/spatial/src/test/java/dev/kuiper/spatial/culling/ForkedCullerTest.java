package dev.kuiper.spatial.culling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.spatial.bounds.DepthRange;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Repeats the cullers' checks in JVMs that have other vectors, or none. */
class ForkedCullerTest {
    private static final String VECTORS = "--add-modules=jdk.incubator.vector";

    @TempDir
    Path folder;

    @Test
    void fallsBackWithoutTheModule() throws Exception {
        assertThat(lanesAfterChecks()).isEqualTo(1);
    }

    @Test
    void fallsBackWithoutTheOptimizingCompiler() throws Exception {
        assertThat(lanesAfterChecks(VECTORS, "-XX:TieredStopAtLevel=1")).isEqualTo(1);
    }

    @Test
    void fallsBackWithoutMultiplyAdd() throws Exception {
        assertThat(lanesAfterChecks(VECTORS, "-XX:-UseFMA")).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 8})
    void holdsWithNarrowerVectors(int lanes) throws Exception {
        assumeTrue(Culler.vectorLanes() > lanes, "The other tests cover this processor's widest vectors");
        assertThat(lanesAfterChecks(VECTORS, "-XX:MaxVectorSize=" + lanes * Float.BYTES))
                .isEqualTo(lanes);
    }

    private int lanesAfterChecks(String... flags) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(flags));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Checks.class.getName()));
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
        return Integer.parseInt(Files.readString(out).strip());
    }

    static final class Checks {
        private Checks() {}

        public static void main(String[] args) {
            CullerTest test = new CullerTest();
            test.needsOnlyOneSlotASphereWhenAllAreVisible();
            for (long seed = 0; seed < 12; seed++) {
                test.cullersAgreeAndKeepWhatDoublesKeep(seed);
                new MatrixCullingTest().keepsWhatClippingKeepsAndLittleMore(seed, DepthRange.ZERO_TO_ONE);
                new BoxCullerTest().cullersAgreeAndKeepWhatDoublesKeep(seed);
            }
            test.allocatesNothing();
            // Without vectors, the rest would only repeat what the scalar cullers show in the main JVM.
            if (Culler.vectorLanes() > 1) {
                new BoxCullerTest().allocatesNothing();
                new MatrixCullingTest().allocatesNothing();
            }
            System.out.println(Culler.vectorLanes());
        }
    }
}
