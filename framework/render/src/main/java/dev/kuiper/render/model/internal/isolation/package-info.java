/** Imports a user's file in a child JVM, under limits of time and memory, and sends the model back through a pipe. */
@NullMarked
package dev.kuiper.render.model.internal.isolation;

import org.jspecify.annotations.NullMarked;
