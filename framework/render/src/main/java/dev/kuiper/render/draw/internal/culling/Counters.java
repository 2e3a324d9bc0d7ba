package dev.kuiper.render.draw.internal.culling;

/**
 * What the camera's view of a frame drew.
 *
 * @param total the instances in the frame's fields; models drawn singly are not counted
 * @param visible those of them that were drawn
 * @param triangles the triangles of all meshes drawn
 * @param drawCalls the draw calls for meshes; the sky, lines and a sample's own calls are not counted
 */
public record Counters(long total, long visible, long triangles, long drawCalls) {
    /** Nothing drawn. */
    public static final Counters NONE = new Counters(0, 0, 0, 0);
}
