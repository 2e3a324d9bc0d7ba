/** Reads OBJ files and their MTL materials. */
@NullMarked
package dev.kuiper.render.model.internal.formats.obj;

import org.jspecify.annotations.NullMarked;
