package dev.kuiper.render.draw.internal;

import dev.kuiper.render.gpu.DescriptorSet;

/**
 * Some instances of a field that are to be drawn.
 *
 * @param fieldSet the field's descriptor set for this frame
 */
record Sighting(FieldStore field, DescriptorSet fieldSet, IdLists lists) {}
