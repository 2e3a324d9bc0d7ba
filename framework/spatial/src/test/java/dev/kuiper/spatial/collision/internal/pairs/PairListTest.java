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
}
