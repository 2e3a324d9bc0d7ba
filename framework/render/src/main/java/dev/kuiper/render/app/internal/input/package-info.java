/**
 * What drives a simulation: input scripts, their recording, and the values of settings.
 */
@NullMarked
package dev.kuiper.render.app.internal.input;

import org.jspecify.annotations.NullMarked;
