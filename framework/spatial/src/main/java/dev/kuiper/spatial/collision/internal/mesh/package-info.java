/** Exact contact with triangle meshes, for {@code TriangleTree} and {@code PlacedMeshes}: AABB trees, their searches, and triangle tests. */
@NullMarked
package dev.kuiper.spatial.collision.internal.mesh;

import org.jspecify.annotations.NullMarked;
