package dev.kuiper.render.model.internal.formats;

import org.joml.Matrix4dc;

/**
 * What Assimp loses of a glTF node. Its floats would move a node 50 km out by up to 2 mm, and so part two walls.
 *
 * @param transform to its parent
 */
public record GltfNode(String name, String meshName, Matrix4dc transform) {}
