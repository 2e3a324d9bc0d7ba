/**
 * The frame loop. {@code Loop} owns the renderer and draws; {@code Simulation} only steps the sample.
 */
@NullMarked
package dev.kuiper.render.app.internal.loop;

import org.jspecify.annotations.NullMarked;
