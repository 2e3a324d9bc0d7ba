package dev.kuiper.spatial.bounds;

/** The depths that a projection matrix gives to its near and far planes, in that order. */
public enum DepthRange {
    /** OpenGL's default, and JOML's and libGDX's. */
    MINUS_ONE_TO_ONE,
    /** Vulkan's, Direct3D's and Metal's. */
    ZERO_TO_ONE,
    /** Reversed depth. */
    ONE_TO_ZERO,
    /** Reversed depth in OpenGL's default range. */
    ONE_TO_MINUS_ONE
}
