/**
 * The renderer: it culls each field into lists of ids, and draws each list with one instanced call a part. Start at {@link
 * dev.kuiper.render.draw.internal.Renderer}.
 *
 * <p>Nothing here is for use outside Kuiper.
 */
@NullMarked
package dev.kuiper.render.draw.internal;

import org.jspecify.annotations.NullMarked;
