/**
 * Where a model's bytes come from, on disk or on the class path, with text decoding, the size limits, and the exception
 * for a file that cannot be loaded.
 */
@NullMarked
package dev.kuiper.render.model.internal.source;

import org.jspecify.annotations.NullMarked;
