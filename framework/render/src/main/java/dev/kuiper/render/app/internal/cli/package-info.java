/**
 * The commands and their options, and the turning of a failure into a message and an exit status.
 */
@NullMarked
package dev.kuiper.render.app.internal.cli;

import org.jspecify.annotations.NullMarked;
