package dev.kuiper.render.model.internal.formats.shared;

import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/**
 * Where a map lies on a mesh.
 *
 * @param set the name of the texture coordinates, or any other for the first
 * @param transform of those, with v going up
 */
public record MapPlacement(String set, Matrix3x2dc transform) {
    static final MapPlacement PLAIN = new MapPlacement("", new Matrix3x2d());
}
