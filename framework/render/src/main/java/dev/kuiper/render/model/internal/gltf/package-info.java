/** Reads glTF 2 and GLB files. {@code docs/gltf.md} says what becomes of each feature. */
@NullMarked
package dev.kuiper.render.model.internal.gltf;

import org.jspecify.annotations.NullMarked;
