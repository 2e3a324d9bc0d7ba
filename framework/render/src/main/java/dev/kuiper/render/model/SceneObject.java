package dev.kuiper.render.model;

import org.joml.Matrix4dc;

/**
 * One mesh of one node of a {@link Scene}, or a piece of a large one: what is culled by itself.
 *
 * @param name its node's; may be empty, and need not be unique
 * @param model an index into the scene's models
 * @param transform from that model to the file's coordinates. It may mirror, stretch and shear.
 */
public record SceneObject(String name, int model, Matrix4dc transform) {}
