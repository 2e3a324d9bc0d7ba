/** One reader for each of OBJ, PLY, STL, FBX, Collada and DirectX files, and the choice of a reader by a file's name. */
@NullMarked
package dev.kuiper.render.model.internal.formats;

import org.jspecify.annotations.NullMarked;
