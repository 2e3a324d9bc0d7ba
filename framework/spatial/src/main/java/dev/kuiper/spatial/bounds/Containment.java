package dev.kuiper.spatial.bounds;

/** How one volume holds another. */
public enum Containment {
    /** They share no point. */
    DISJOINT,
    /** They share a point, and some of the other lies outside. */
    INTERSECTS,
    /** All of the other lies inside or on the surface. */
    CONTAINS
}
