/**
 * The loop that runs a sample, with its window, scripts and files. Start at {@link dev.kuiper.render.app.internal.loop.Loop}.
 *
 * <p>Nothing here is for use outside Kuiper.
 */
@NullMarked
package dev.kuiper.render.app.internal;

import org.jspecify.annotations.NullMarked;
