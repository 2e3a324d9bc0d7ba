/** Mesh processing that knows no file format: normals, and the welding of vertices. */
@NullMarked
package dev.kuiper.render.model.internal.geometry;

import org.jspecify.annotations.NullMarked;
