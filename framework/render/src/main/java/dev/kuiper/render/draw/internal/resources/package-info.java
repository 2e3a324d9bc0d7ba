/**
 * Meshes, materials and instances on the GPU, and the blocks that Java shares with GLSL.
 */
@NullMarked
package dev.kuiper.render.draw.internal.resources;

import org.jspecify.annotations.NullMarked;
