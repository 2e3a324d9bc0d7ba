/**
 * What a frame holds: fields, with their instances and bounds on the CPU, single models and debug lines.
 */
@NullMarked
package dev.kuiper.render.draw.internal.scene;

import org.jspecify.annotations.NullMarked;
