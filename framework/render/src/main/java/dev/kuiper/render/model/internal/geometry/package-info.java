/** Mesh processing that knows no file format: normals, welding, skinning, and cutting a mesh into pieces. */
@NullMarked
package dev.kuiper.render.model.internal.geometry;

import org.jspecify.annotations.NullMarked;
