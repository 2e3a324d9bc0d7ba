package dev.kuiper.spatial.collision.internal.pairs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairListTest {
    @ParameterizedTest
    @CsvSource({"2, 0", "600, 5000", "600, 140000", "4000000, 300000"})
    void sortsShortAndLongLists(int ids, int size) {
        Random random = new Random(size);
        PairList list = new PairList(ids);
        long[] keys = list.withRoomFor(size);
        for (; list.size < size; list.size++) {
            keys[list.size] = list.key(random.nextInt(ids), random.nextInt(ids));
        }
        long[] expected = LongStream.of(keys).limit(size).sorted().toArray();
        list.sort();
        assertThat(IntStream.range(0, size).mapToLong(list::keyAt).toArray()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "0, 50", "50, 0", "3000, 40", "3000, 3000"})
    void mergesWithoutRepeats(int size, int more) {
        PairList list = sorted(size, 1);
        PairList other = sorted(more, 2);
        long[] expected =
                LongStream.concat(keys(list), keys(other)).distinct().sorted().toArray();
        list.merge(other);
        assertThat(keys(list).toArray()).isEqualTo(expected);
    }

    private static PairList sorted(int size, int seed) {
        Random random = new Random(seed);
        PairList list = new PairList(100);
        long[] keys = list.withRoomFor(size);
        for (; list.size < size; list.size++) {
            keys[list.size] = list.key(random.nextInt(100), random.nextInt(100));
        }
        list.sort();
        list.dropRepeats();
        return list;
    }

    private static LongStream keys(PairList list) {
        return IntStream.range(0, list.size).mapToLong(list::keyAt);
    }
}
