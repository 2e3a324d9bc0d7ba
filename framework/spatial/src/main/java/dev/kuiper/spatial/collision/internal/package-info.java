/** The vector and the swept-sphere test that the collision queries share. Nothing here or below is API. */
@NullMarked
package dev.kuiper.spatial.collision.internal;

import org.jspecify.annotations.NullMarked;
