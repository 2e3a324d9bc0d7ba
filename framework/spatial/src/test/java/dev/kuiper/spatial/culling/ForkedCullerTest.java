package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.Jvm.VECTORS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.spatial.Jvm;
import dev.kuiper.spatial.bounds.DepthRange;
import dev.kuiper.spatial.culling.SphereIndexTest.Layout;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Repeats the cullers' checks in JVMs that have other vectors, or none. */
class ForkedCullerTest {
    @TempDir
    Path folder;

    @Test
    void fallsBackWithoutTheModule() throws Exception {
        assertThat(lanesAfterChecks("-Dstatus=--add-modules jdk.incubator.vector"))
                .isEqualTo(1);
    }

    @Test
    void fallsBackWithoutTheOptimizingCompiler() throws Exception {
        assertThat(lanesAfterChecks(VECTORS, "-XX:TieredStopAtLevel=1", "-Dstatus=optimizing compiler"))
                .isEqualTo(1);
    }

    @Test
    void fallsBackWithoutMultiplyAdd() throws Exception {
        assertThat(lanesAfterChecks(VECTORS, "-XX:-UseFMA", "-Dstatus=multiply-add"))
                .isEqualTo(1);
    }

    @Test
    void holdsWithTheWidestVectorsInANewJvm() throws Exception {
        assertThat(lanesAfterChecks(VECTORS)).isEqualTo(Culler.vectorLanes());
    }

    @Test
    void holdsWithNarrowerVectors() throws Exception {
        assumeTrue(Culler.vectorLanes() > 4, "The other tests cover this processor's widest vectors");
        assertThat(lanesAfterChecks(VECTORS, "-XX:MaxVectorSize=16")).isEqualTo(4);
    }

    /** From Java 21 on the cullers turn masks into ids in another way. */
    @Test
    void holdsOnAnotherJdk() throws Exception {
        assertThat(Jvm.another().run(Checks.class, folder, VECTORS)).isEqualTo(Culler.vectorLanes());
    }

    private long lanesAfterChecks(String... flags) throws IOException, InterruptedException {
        return Jvm.THIS.run(Checks.class, folder, flags);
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
                new SphereIndexTest().findsWhatTestingEverySphereFindsAlsoAfterARefit(seed, Layout.CLOUD);
                new OcclusionPropertyTest().check(seed);
            }
            test.allocatesNothing();
            // Without vectors, the rest would only repeat what the scalar cullers show in the main JVM.
            if (Culler.vectorLanes() > 1) {
                new BoxCullerTest().allocatesNothing();
                new OcclusionBufferTest().allocatesNothing();
                new MatrixCullingTest().allocatesNothing();
            }
            assertThat(Culler.simdStatus()).contains(System.getProperty("status", "SIMD is on"));
            System.out.println(Culler.vectorLanes());
        }
    }
}
