/** Reads FBX files, binary and text. */
@NullMarked
package dev.kuiper.render.model.internal.formats.fbx;

import org.jspecify.annotations.NullMarked;
