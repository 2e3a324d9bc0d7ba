/**
 * Where a frame is seen from, and the user's options for drawing it.
 */
@NullMarked
package dev.kuiper.render.draw.internal.view;

import org.jspecify.annotations.NullMarked;
