/** What frustum culling and occlusion culling share. Nothing here or below is API. */
@NullMarked
package dev.kuiper.spatial.culling.internal;

import org.jspecify.annotations.NullMarked;
