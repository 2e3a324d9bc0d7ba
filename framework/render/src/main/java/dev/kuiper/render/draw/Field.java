package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.bounds.Spheres;
import org.joml.Matrix4d;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;

/**
 * Many instances of a few models: the only thing that is ever culled and drawn. Ids run from 0 to the count and never
 * change. What changes is uploaded before the next frame that draws the field.
 *
 * <p>In a field that wraps, each instance is drawn at its image nearest to the camera, and shrinks away before the wrap
 * could show.
 *
 * <p>Kuiper implements this interface, and may add methods to it.
 */
public interface Field extends Resource {
    /** The most instances in one field. Every Vulkan device can bind that many as one storage buffer. */
    int MOST_INSTANCES = 4_000_000;

    /** The most models in one field. An instance names its model in 16 bits. */
    int MOST_MODELS = 65_536;

    /** The number of instances. */
    int count();

    /** Places an instance, scaled alike on all axes. */
    void place(int id, int model, Vector3fc position, Quaternionfc rotation, float scale);

    /**
     * Places an instance: it is scaled, then turned, then moved.
     *
     * @param model an index into the field's models
     * @param scale each from 2<sup>-14</sup> to 65,504; kept to 11 significant bits
     */
    void place(int id, int model, Vector3fc position, Quaternionfc rotation, Vector3fc scale);

    /** Moves an instance. A field that wraps keeps the position within one period. */
    void move(int id, float x, float y, float z);

    /** Multiplies an instance's colours by {@code 0xRRGGBB}, in sRGB. */
    void tint(int id, int rgb);

    /** Chooses what {@code --bounds} draws. It starts as purple spheres. */
    void outline(Outline outline, Color color);

    /** Has the outlines fade out towards a distance from the camera, so that far ones do not merge into a thicket. */
    void outlineWithin(float distance);

    /** Says whether the instances cast shadows, as they do at first. A floor need not, and is cheaper if it does not. */
    void castShadows(boolean casts);

    /** The pose that all instances of one of the models share. Asking for it ends a clip that they {@linkplain #play play}. */
    Pose pose(int model);

    /**
     * Has the instances of one of the models loop a clip of that model, by the frame's simulated time. It is sampled now, and
     * costs the CPU nothing after that. Their bounds hold for the whole clip.
     */
    void play(int model, Clip clip);

    /** Puts an instance ahead in its clip by a share of the clip's length, from 0 to 1. It is kept to 1/256, and starts as 0. */
    void phase(int id, float share);

    /** The instances' bounding spheres, by id. The field keeps them up to date; do not change them. */
    Spheres spheres();

    /** A number that grows whenever one of those spheres changes. */
    long version();

    /** Which of the field's models an instance is. */
    int model(int id);

    /** From an instance's model to the field, as it is drawn at a simulated time in seconds. */
    Matrix4d matrix(int id, double seconds, Matrix4d result);

    /** Has a resource closed with the field, once the GPU has finished with it. */
    <T extends Resource> T own(T resource);

    /** Waits for the GPU and frees the field. A stage closes its fields itself, but a sample may do so earlier. */
    @Override
    void close();
}
