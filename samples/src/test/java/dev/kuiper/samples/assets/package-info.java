/** Generates the models in {@code assets/}. Run {@code scripts/assets} after changing one. */
@NullMarked
package dev.kuiper.samples.assets;

import org.jspecify.annotations.NullMarked;
