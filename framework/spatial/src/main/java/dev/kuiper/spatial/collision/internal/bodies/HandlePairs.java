package dev.kuiper.spatial.collision.internal.bodies;

import dev.kuiper.spatial.collision.BodyPairs;
import java.util.Arrays;
import java.util.Objects;

/** Pairs of handles, each with the lower first. */
public final class HandlePairs implements BodyPairs {
    private long[] handles = {};
    private int count;

    @Override
    public int count() {
        return count;
    }

    @Override
    public long first(int pair) {
        return handles[2 * Objects.checkIndex(pair, count)];
    }

    @Override
    public long second(int pair) {
        return handles[2 * Objects.checkIndex(pair, count) + 1];
    }

    /** Leaves the pairs that were there as they were, and any more to be set. */
    void resize(int pairs) {
        if (2L * pairs > handles.length) {
            handles = Arrays.copyOf(handles, Math.toIntExact(3L * pairs + 256));
        }
        count = pairs;
    }

    void set(int pair, long first, long second) {
        handles[2 * pair] = first;
        handles[2 * pair + 1] = second;
    }

    void add(long first, long second) {
        resize(count + 1);
        set(count - 1, first, second);
    }

    /** Trades contents with another list, which spares a copy. */
    void swap(HandlePairs other) {
        long[] own = handles;
        int ownCount = count;
        handles = other.handles;
        count = other.count;
        other.handles = own;
        other.count = ownCount;
    }
}
