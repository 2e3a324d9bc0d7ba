/**
 * The one way to draw. A sample fills a {@link dev.kuiper.render.draw.Frame} with fields of instances; the renderer
 * culls each field into lists of ids, and draws each list with one instanced call a
 * part.
 *
 * <p>Shaders work relative to the point that the frame is culled from, which is the camera unless the frustum is frozen.
 * The CPU subtracts it in double precision, so nothing jitters far from the origin.
 */
@NullMarked
package dev.kuiper.render.draw;

import org.jspecify.annotations.NullMarked;
