package dev.kuiper.render.model.internal.assembly;

import org.joml.Matrix4dc;

/**
 * A bone as a file has it. A vertex that it holds is at its node's world transform, times {@code inverseBind}, times the
 * position.
 *
 * @param node an index from {@link ModelAssembler#node}, which may be added later; -1 if the file lacks the node
 */
public record SkinJoint(int node, Matrix4dc inverseBind) {}
