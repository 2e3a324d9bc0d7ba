/** Reads DirectX {@code .x} files. */
@NullMarked
package dev.kuiper.render.model.internal.formats.directx;

import org.jspecify.annotations.NullMarked;
