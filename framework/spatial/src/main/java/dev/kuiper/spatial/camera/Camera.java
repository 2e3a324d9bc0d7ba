package dev.kuiper.spatial.camera;

/** A point of view. It looks along its placement's -Z, with its +Y up. */
public interface Camera {
    /** Where the camera is and which way it faces. */
    Placement placement();

    /** How it projects what it sees. */
    Lens lens();
}
