package dev.kuiper.benchmarks.jmh;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a benchmark of somebody else's way. Ratios are taken against the fastest peer in the same case. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@interface Peer {
    /** A sentence that a report prints when this peer ran. */
    String note() default "";
}
