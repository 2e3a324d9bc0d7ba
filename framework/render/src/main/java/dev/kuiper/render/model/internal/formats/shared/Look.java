package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.Material;
import org.jspecify.annotations.Nullable;

/** A material, and the texture coordinates that it needs as a mesh's first and second. */
public record Look(
        Material material,
        @Nullable MapPlacement first,
        @Nullable MapPlacement second) {}
