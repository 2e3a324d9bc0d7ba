package dev.kuiper.spatial.collision;

import org.joml.Vector3dc;

/**
 * Where a ray first meets a mesh, in the space that both are placed in.
 *
 * @param mesh the mesh's id in a {@link PlacedMeshes}, and 0 from a {@link TriangleTree}
 * @param triangle its place among the triangles that the tree was made of, counted from 0
 * @param distance along the ray, and 0 when the ray starts on the mesh
 * @param point the ray's point at that distance
 * @param normal the triangle's outward unit normal, which points along the ray when that meets the back. For a triangle
 *     with no area it is the reverse of the ray.
 */
public record RayHit(int mesh, int triangle, double distance, Vector3dc point, Vector3dc normal) {}
