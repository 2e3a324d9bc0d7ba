/** The statistics and controls that are drawn over a window, with Nuklear. It works from plain values and knows no sample. */
@NullMarked
package dev.kuiper.render.overlay.internal;

import org.jspecify.annotations.NullMarked;
