package dev.kuiper.spatial.collision;

import org.joml.Vector3dc;

/**
 * Where a {@link TriangleTree} touches another shape, in the space that both are placed in.
 *
 * @param time the share of the motion made by then, from 0 to 1. It is 0 when the two touch at the start, and in the
 *     tests that have no motion.
 * @param point a point that both have at that time
 * @param normal the unit direction in which the other shape pushes the mesh that was asked
 */
public record Touch(double time, Vector3dc point, Vector3dc normal) {}
