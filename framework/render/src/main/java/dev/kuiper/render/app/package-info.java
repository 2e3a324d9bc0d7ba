/**
 * What a sample is written against, and the loop that runs it. Start at {@link dev.kuiper.render.app.Sample} and
 * {@link dev.kuiper.render.app.Kuiper}.
 */
@NullMarked
package dev.kuiper.render.app;

import org.jspecify.annotations.NullMarked;
