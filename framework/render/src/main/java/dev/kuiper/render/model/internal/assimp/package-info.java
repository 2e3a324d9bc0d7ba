/** Runs Assimp and stb in this process, and turns their scenes, meshes, materials and images into a model. */
@NullMarked
package dev.kuiper.render.model.internal.assimp;

import org.jspecify.annotations.NullMarked;
