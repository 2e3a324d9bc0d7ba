/**
 * Takes the sample out of a user's program, which is one source file or a class on a class path, so that {@code run}
 * and {@code compare} can treat it as one of their own.
 */
@NullMarked
package dev.kuiper.render.app.internal.cli.program;

import org.jspecify.annotations.NullMarked;
