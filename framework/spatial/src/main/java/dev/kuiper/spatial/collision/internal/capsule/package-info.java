/** An upright capsule against one triangle, for {@code CharacterController}. */
@NullMarked
package dev.kuiper.spatial.collision.internal.capsule;

import org.jspecify.annotations.NullMarked;
