/**
 * How files become models: each format's checks, Assimp, the child JVM, and the making of normals. Nothing here is API.
 */
@NullMarked
package dev.kuiper.render.model.internal;

import org.jspecify.annotations.NullMarked;
