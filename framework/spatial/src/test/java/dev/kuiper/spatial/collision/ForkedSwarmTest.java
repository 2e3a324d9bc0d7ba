package dev.kuiper.spatial.collision;

import static dev.kuiper.spatial.Jvm.VECTORS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.Jvm;
import dev.kuiper.spatial.bounds.Spheres;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds one run of a swarm to a recorded hash, on other threads, vectors and JDKs. */
class ForkedSwarmTest {
    private static final long HASH = 7029545331324142531L;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void holdsOnAnyThreads(int threads) {
        assertThat(Run.hash(threads)).isEqualTo(HASH);
    }

    @Test
    void holdsWithoutVectorsAndWithNarrowOnes() throws Exception {
        assertThat(Jvm.THIS.run(Run.class, folder)).isEqualTo(HASH);
        assertThat(Jvm.THIS.run(Run.class, folder, VECTORS, "-XX:MaxVectorSize=16"))
                .isEqualTo(HASH);
    }

    @Test
    void holdsOnAnotherJdk() throws Exception {
        assertThat(Jvm.another().run(Run.class, folder)).isEqualTo(HASH);
        assertThat(Jvm.another().run(Run.class, folder, VECTORS)).isEqualTo(HASH);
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
