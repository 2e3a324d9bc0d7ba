/**
 * The render passes of a frame: shadows, meshes, sky and lines, and the attachments that they draw into.
 */
@NullMarked
package dev.kuiper.render.draw.internal.passes;

import org.jspecify.annotations.NullMarked;
