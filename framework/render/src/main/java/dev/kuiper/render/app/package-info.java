/**
 * What a sample is written against. Start at {@link dev.kuiper.render.app.Sample} and
 * {@link dev.kuiper.render.app.Kuiper}.
 */
@NullMarked
package dev.kuiper.render.app;

import org.jspecify.annotations.NullMarked;
