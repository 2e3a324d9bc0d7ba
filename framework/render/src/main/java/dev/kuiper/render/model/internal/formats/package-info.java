/** Chooses a reader by a file's name. Each format but glTF has a subpackage. */
@NullMarked
package dev.kuiper.render.model.internal.formats;

import org.jspecify.annotations.NullMarked;
