/** Reads STL files, binary and text. */
@NullMarked
package dev.kuiper.render.model.internal.formats.stl;

import org.jspecify.annotations.NullMarked;
