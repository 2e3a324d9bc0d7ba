package dev.kuiper.spatial.collision;

import org.joml.Vector3dc;

/**
 * Where a {@link Sweep} first touches an obstacle.
 *
 * @param time the share of the motion made by then, from 0 to 1. It is 0 when the two touch or overlap at the start.
 * @param normal the unit direction from the obstacle to the sphere's centre, which is the shortest way out
 */
public record Contact(double time, Vector3dc normal) {}
