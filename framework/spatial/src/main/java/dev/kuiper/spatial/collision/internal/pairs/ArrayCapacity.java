package dev.kuiper.spatial.collision.internal.pairs;

/** How the pair finder's arrays grow. */
final class ArrayCapacity {
    private static final int LONGEST = Integer.MAX_VALUE - 1024;

    private ArrayCapacity() {}

    /** A length with room to spare, so that an array seldom grows twice. */
    static int above(long needed) {
        if (needed > LONGEST) {
            throw new IllegalStateException("There are too many spheres, or too many of them touch, to list the pairs");
        }
        return (int) Math.min(needed + needed / 2 + 256, LONGEST);
    }
}
