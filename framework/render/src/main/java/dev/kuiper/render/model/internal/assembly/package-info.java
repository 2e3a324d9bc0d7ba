/** Makes a model of the nodes, triangles, keys and cameras that the reader of any format finds, and checks them. */
@NullMarked
package dev.kuiper.render.model.internal.assembly;

import org.jspecify.annotations.NullMarked;
