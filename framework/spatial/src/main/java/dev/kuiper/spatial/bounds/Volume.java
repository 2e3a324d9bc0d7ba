package dev.kuiper.spatial.bounds;

/**
 * A solid, convex, immutable region that includes its surface. Any kind can be tested against any other.
 *
 * <p>The tests are exact but for the rounding of doubles, and touching is a hit.
 */
public sealed interface Volume permits Sphere, Box, OrientedBox, Frustum {
    /** Whether this holds no point at all. */
    boolean isEmpty();

    /** Whether a point lies inside or on the surface. */
    boolean contains(double x, double y, double z);

    /** Whether all of the other volume lies in this one. Every volume contains the empty ones. */
    default boolean contains(Volume other) {
        return Pairs.contains(this, other);
    }

    /** Whether the two share a point, which they do when they touch and when one lies inside the other. */
    default boolean intersects(Volume other) {
        return Pairs.intersect(this, other);
    }

    /** How this volume holds the other. An empty volume is disjoint from everything. */
    default Containment classify(Volume other) {
        if (!intersects(other)) {
            return Containment.DISJOINT;
        }
        return contains(other) ? Containment.CONTAINS : Containment.INTERSECTS;
    }
}
