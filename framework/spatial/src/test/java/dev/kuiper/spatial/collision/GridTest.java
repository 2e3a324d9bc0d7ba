package dev.kuiper.spatial.collision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kuiper.spatial.Allocations;
import dev.kuiper.spatial.Scenery;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class GridTest {
    @Property(seed = "1")
    void findsWhatTestingEverySphereFinds(@ForAll long seed) {
        Scenery scenery = new Scenery(seed);
        int side = 1 + scenery.below(9);
        float cellSize = (float) scenery.scale();
        double period = (double) cellSize * side;
        Spheres spheres = scenery.spheres(scenery.below(300), 3 * period, cellSize * scenery.between(0.01, 1.5));
        Vector3d at = scenery.point(period * scenery.scale());
        float radius = cellSize * (float) Math.pow(scenery.between(0, 1.5), 4);
        int[] expected = IntStream.range(0, spheres.count())
                .filter(id -> Vector3d.length(
                                Math.IEEEremainder(spheres.x(id) - at.x, period),
                                Math.IEEEremainder(spheres.y(id) - at.y, period),
                                Math.IEEEremainder(spheres.z(id) - at.z, period))
                        <= (double) radius + spheres.radius(id))
                .toArray();

        Grid grid = Grid.wrapping(spheres, cellSize, side);

        int[] ids = new int[spheres.count()];
        int found = grid.hits(at.x, at.y, at.z, radius, ids);
        assertThat(Arrays.stream(ids, 0, found).sorted().toArray()).isEqualTo(expected);
        assertThat(grid.hitsAny(at.x, at.y, at.z, radius)).isEqualTo(expected.length > 0);
    }

    @Test
    void touchingAcrossTheSeamIsAHitInAnyPeriod() {
        Spheres spheres = new Spheres(1);
        spheres.set(0, 1, 5, 5, 1.5f);
        Grid grid = Grid.wrapping(spheres, 10, 8);
        for (double x : new double[] {79, -1, 79 + 80e12, -1 - 80e12}) {
            assertThat(grid.hitsAny(x, 5, 5, 0.5f)).isTrue();
            assertThat(grid.hitsAny(x, 5, 5, Math.nextDown(0.5f))).isFalse();
        }
    }

    @Test
    void countsFourMillionHitsIntoAShortArray() {
        Grid grid = Grid.wrapping(new Scenery(1).spheres(4_000_000, 1100, 4), 20, 110);
        int[] ids = new int[16];
        assertThat(grid.hits(0, 0, 0, Float.MAX_VALUE, ids)).isEqualTo(4_000_000);
        assertThat(ids).doesNotHaveDuplicates();
    }

    @Test
    void queriesAllocateNothing() {
        Grid grid = Grid.wrapping(new Scenery(1).spheres(1000, 40, 4), 10, 8);
        int[] ids = new int[1000];
        assertThat(Allocations.onceWarm(() -> grid.hits(79, -3, 1e9, 12, ids))).isZero();
    }

    @Test
    void refusesBadSizesAndQueries() {
        Spheres none = new Spheres(0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.wrapping(none, 0, 4))
                .withMessageContaining("cell size");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.wrapping(none, 1, 2000))
                .withMessageContaining("512");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Grid.wrapping(none, 1, 4).hitsAny(Double.NaN, 0, 0, 1));
    }
}
