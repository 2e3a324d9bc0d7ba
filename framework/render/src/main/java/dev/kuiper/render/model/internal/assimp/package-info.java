/** The guard around Assimp, which is native code, and serves only as the decoder of Draco meshes. */
@NullMarked
package dev.kuiper.render.model.internal.assimp;

import org.jspecify.annotations.NullMarked;
