package dev.kuiper.render.model.internal.source;

/** What a file is read as. That sets its limits, and only a level has exact transforms and cameras that move. */
public enum Purpose {
    MODEL,
    LEVEL
}
