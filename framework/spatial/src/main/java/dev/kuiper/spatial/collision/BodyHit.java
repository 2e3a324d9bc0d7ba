package dev.kuiper.spatial.collision;

import org.joml.Vector3dc;

/**
 * The first of some {@link Bodies} that a moving sphere or a ray touches.
 *
 * @param body its handle; the lowest, when several are touched at the same time
 * @param time for a moving sphere the share of the motion made by then, from 0 to 1, and for a ray the distance along it. It is
 *     0 when the two touch or overlap at the start.
 * @param normal the unit direction from that body's centre to the moving centre, or +Y when they coincide
 */
public record BodyHit(long body, double time, Vector3dc normal) {}
