/**
 * What each file format needs before Assimp sees it: validation, and rewriting into the dialect that Assimp reads
 * rightly.
 */
@NullMarked
package dev.kuiper.render.model.internal.formats;

import org.jspecify.annotations.NullMarked;
