package dev.kuiper.benchmarks.jmh;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a benchmark of somebody else's way. Ratios are taken against each peer in the same case, if both or neither are {@link Indexed}, and likewise {@link YesOrNo}. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Peer {}
