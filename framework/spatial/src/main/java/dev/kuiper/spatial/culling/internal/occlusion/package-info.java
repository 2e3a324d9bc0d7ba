/** How an occlusion buffer prepares occluders, draws them and tests boxes. */
@NullMarked
package dev.kuiper.spatial.culling.internal.occlusion;

import org.jspecify.annotations.NullMarked;
