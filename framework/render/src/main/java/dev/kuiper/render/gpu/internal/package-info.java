/**
 * The choice of a device, and presentation to a window.
 *
 * <p>Nothing here is for use outside Kuiper.
 */
@NullMarked
package dev.kuiper.render.gpu.internal;

import org.jspecify.annotations.NullMarked;
