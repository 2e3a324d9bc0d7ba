package dev.kuiper.render.draw.internal.culling;

import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.gpu.DescriptorSet;

/**
 * Some instances of a field that are to be drawn.
 *
 * @param fieldSet the field's descriptor set for this frame
 */
public record DrawBatch(InstanceField field, DescriptorSet fieldSet, IdLists lists) {}
