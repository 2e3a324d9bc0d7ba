package dev.kuiper.render.model;

import org.jspecify.annotations.Nullable;

/** A model's file, and the files that it refers to. */
interface Source {
    /** The name of the model's own file, with no folder. */
    String name();

    /** The model's own file. */
    byte[] read();

    /** The file that a reference in the model means, or null if there is none. */
    byte @Nullable [] find(String reference);
}
