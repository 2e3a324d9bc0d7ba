/** Reads PLY files, binary and text. */
@NullMarked
package dev.kuiper.render.model.internal.formats.ply;

import org.jspecify.annotations.NullMarked;
