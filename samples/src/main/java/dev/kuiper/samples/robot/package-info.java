/** A robot whose parts are found by name and animated. Start at {@link dev.kuiper.samples.robot.Robot}. */
@NullMarked
package dev.kuiper.samples.robot;

import org.jspecify.annotations.NullMarked;
