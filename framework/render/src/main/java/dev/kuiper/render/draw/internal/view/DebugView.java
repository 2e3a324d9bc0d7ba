package dev.kuiper.render.draw.internal.view;

/** What a frame shows. */
public enum DebugView {
    /** The scene. */
    NORMAL,
    /** An overhead map of what was drawn and what was culled. */
    CULLING,
    /** The scene, with a colour for each level of detail. */
    LOD,
    /** The depth that occlusion culling used. */
    DEPTH
}
