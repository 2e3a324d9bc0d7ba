package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.spatial.culling.Culler;
import dev.kuiper.spatial.culling.OcclusionBuffer;
import org.joml.Matrix4d;

/**
 * One field as the camera or the sun sees it in one frame, for a {@link CullingTechnique} to cull. It takes one answer:
 * one of the {@code keep} methods, or {@code dispatch}.
 *
 * <p>Kuiper implements this interface, and may add methods to it.
 */
public interface FieldView {
    /** The field. */
    Field field();

    /** Whether this is the camera's view. The other is the sun's, which finds what casts shadows. */
    boolean isCamera();

    /**
     * From the field's coordinates to clip space, with Y down and depth from 1 (near) to 0 (far). Of a field that wraps,
     * this places the image that the camera is in.
     */
    Matrix4d viewProjection(Matrix4d result);

    /** Keeps every instance. */
    void keepAll();

    /** Keeps what is in the frustum, as fast as Kuiper can: by whole groups while the field rests, and with SIMD while it moves. */
    void keepInFrustum();

    /**
     * The same, less what a buffer hides. It goes from near to far, and draws the instances that are large in the picture into
     * the buffer as it goes. Clear the buffer once a frame, and the fields hide each other too.
     */
    void keepUnoccluded(OcclusionBuffer depth);

    /** Keeps what a search finds. In a field that wraps, it is asked once for each image of the field that is in view. */
    void keep(CullingTechnique.Search search);

    /** The same for a culler of the field's spheres. */
    void keep(Culler culler);

    /** Has each instance that the CPU keeps drawn by a call of its own, and not instanced. Say so before the answer. */
    void drawSeparately();

    /**
     * Keeps what a compute shader keeps. Its threads get their instances from {@code nextInstance}, which may leave out
     * whole groups that are outside the frustum, and call {@code keep(id)} at most once each.
     *
     * <p>Bind its own descriptor sets and push its constants first. The technique must need {@code
     * drawIndirectFirstInstance}.
     *
     * @param pipeline from {@link CullingTechnique.Setup#pipeline}
     */
    void dispatch(Pipeline pipeline);
}
