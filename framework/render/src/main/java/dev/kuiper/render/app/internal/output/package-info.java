/**
 * Pictures, and files that are written whole or not at all.
 */
@NullMarked
package dev.kuiper.render.app.internal.output;

import org.jspecify.annotations.NullMarked;
