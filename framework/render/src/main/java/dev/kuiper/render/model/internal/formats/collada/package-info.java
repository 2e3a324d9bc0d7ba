/** Reads Collada files. */
@NullMarked
package dev.kuiper.render.model.internal.formats.collada;

import org.jspecify.annotations.NullMarked;
