package dev.kuiper.spatial.collision.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kuiper.spatial.collision.SphereScene;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColumnSearchTest {
    @ParameterizedTest
    @CsvSource({"EVEN, 0", "GIANTS, 0", "FLAT, 0", "DUST, 0", "DUST, 200", "STRING, 0", "ISLANDS, 200"})
    void testsFewBoxesForEachSphere(SphereScene scene, float period) {
        int count = 30_000;
        CollisionDomain domain = new CollisionDomain(period);
        SphereArrays rows = new SphereArrays(scene.build(count, new Random(2)));
        ColumnLayout layout = new ColumnLayout();
        layout.fit(rows, count, domain, 1);
        ColumnBins[] bins = {new ColumnBins(layout, new BoxQuantizer())};
        bins[0].fill(rows, 0, count, domain);
        long[] candidates = {0};
        ColumnSearch search = new ColumnSearch(PairKernels.SCALAR, (entries, a, b, more) -> candidates[0] += more, 0);
        for (int column = 0; column < layout.columns(); column++) {
            search.search(bins, 1, column);
        }
        assertThat(candidates[0]).isBetween(1000L, 200L * count);
    }
}
