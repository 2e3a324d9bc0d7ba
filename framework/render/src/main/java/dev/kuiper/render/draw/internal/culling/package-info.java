/**
 * The built-in culling techniques, and the id lists that every technique's answers become.
 */
@NullMarked
package dev.kuiper.render.draw.internal.culling;

import org.jspecify.annotations.NullMarked;
