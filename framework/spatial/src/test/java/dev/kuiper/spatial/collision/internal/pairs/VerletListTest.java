package dev.kuiper.spatial.collision.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.SphereMotion;
import dev.kuiper.spatial.collision.SphereScene;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The cost model reads no clock, so its choices can be tested. */
class VerletListTest {
    @ParameterizedTest
    @CsvSource({
        "STILL, 0.1, 95, 100",
        "STRAIGHT, 0.1, 95, 100",
        "ONE_FAST, 0.1, 95, 100",
        "ONE_JUMPS, 0.1, 95, 100",
        "HUNDREDTH_JUMPS, 0.1, 95, 100",
        "RANDOM_WALK, 0.1, 70, 100",
        "STRAIGHT, 5, 0, 0",
        "HALF_JUMPS, 0.1, 0, 0",
        "TOGETHER, 0.3, 0, 0"
    })
    void hasAListOnlyWhereItPays(SphereMotion motion, float speed, int fewestSteps, int mostSteps) {
        int count = 10_000;
        Random random = new Random(1);
        Spheres spheres = SphereScene.EVEN.build(count, random);
        Runnable step = motion.of(spheres, 200, speed, random);
        PairSearch search = new PairSearch(count, CollisionDomain.OPEN, PairKernels.SCALAR, 1);
        VerletList list =
                new VerletList(new SphereArrays(spheres), CollisionDomain.OPEN, PairKernels.SCALAR, search, 1);
        PairList pairs = new PairList(count);
        int listed = 0;
        for (int i = 0; i < 100; i++) {
            list.find(count, pairs);
            listed += list.hasList() ? 1 : 0;
            step.run();
        }
        assertThat(listed).isBetween(fewestSteps, mostSteps);
    }
}
