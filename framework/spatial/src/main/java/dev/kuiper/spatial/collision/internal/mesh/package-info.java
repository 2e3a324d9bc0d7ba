/** Exact contact with triangle meshes, for {@code TriangleTree}: an AABB tree, its searches, and triangle tests. */
@NullMarked
package dev.kuiper.spatial.collision.internal.mesh;

import org.jspecify.annotations.NullMarked;
