/** The Vulkan framework. This package holds what all of its layers share: the way they fail. */
@NullMarked
package dev.kuiper.render;

import org.jspecify.annotations.NullMarked;
