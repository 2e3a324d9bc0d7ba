/**
 * The window, the display, and the targets that frames are drawn into.
 */
@NullMarked
package dev.kuiper.render.app.internal.platform;

import org.jspecify.annotations.NullMarked;
