/** Bakes the keyframes of a camera's node, and of its ancestors, into a path. */
@NullMarked
package dev.kuiper.render.model.internal.cameras;

import org.jspecify.annotations.NullMarked;
