package dev.kuiper.spatial.collision;

/** Pairs of {@link Bodies} as its last step left them, in order of their first handle and then of their second. */
public interface BodyPairs {
    /** How many there are. They are numbered from 0. */
    int count();

    /** The lower handle of a pair. */
    long first(int pair);

    /** The higher handle of a pair. */
    long second(int pair);
}
