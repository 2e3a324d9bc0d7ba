/** What the readers of these formats share: scanning text, polygons, materials and the baking of clips. */
@NullMarked
package dev.kuiper.render.model.internal.formats.shared;

import org.jspecify.annotations.NullMarked;
