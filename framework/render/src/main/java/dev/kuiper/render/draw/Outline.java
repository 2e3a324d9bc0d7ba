package dev.kuiper.render.draw;

/** The bounding volume that {@code --bounds} draws around a field's instances. */
public enum Outline {
    /** None. */
    NONE,
    /** The model's sphere, as three circles. */
    SPHERE,
    /** The model's box, turned and scaled with the instance. */
    BOX,
    /** Each part's sphere, and the merged one. */
    PARTS
}
