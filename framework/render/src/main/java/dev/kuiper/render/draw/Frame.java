package dev.kuiper.render.draw;

import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.Placement;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Matrix4fc;
import org.joml.Vector3dc;

/**
 * What is in the world at one moment. A sample describes it afresh for every frame, and nothing is drawn until it has.
 *
 * <p>Kuiper implements this interface, and may add methods to it.
 */
public interface Frame {
    /** The simulated time that this frame shows, in seconds. */
    double seconds();

    /**
     * How far this frame lies between the last step but one (0) and the last step (1). Cameras and placements are
     * interpolated by it; a sample can do the same with its own values.
     */
    double blend();

    /** Whether the user wants to see bounding volumes. Those of fields and models are drawn without the sample's help. */
    boolean showsBounds();

    /** Sets the camera. Without one, the frame looks along -Z from the origin. */
    void lookThrough(Camera camera);

    /** Replaces XNA's default lights. */
    void light(Lighting lighting);

    /** Adds haze. */
    void fog(Fog fog);

    /** Puts a sky behind everything, in place of black. */
    void sky(Sky sky);

    /** Has the key light cast shadows within a ball of the world. The smaller the ball, the sharper they are. */
    void shadows(Vector3dc center, double radius);

    /** Chooses what {@code --bounds} draws around the single models that follow. It starts as their parts' spheres. */
    void outline(Outline outline);

    /** Draws those instances of a field that can be seen. */
    void draw(Field field);

    /** Draws a model once, if it can be seen. The first frame that draws it uploads it, so make it once and keep it. */
    void draw(Model model, Matrix4fc transform);

    /** Draws a model once, where a placement is between its last two steps. */
    void draw(Model model, Placement placement);

    /** Draws a posed model once. */
    void draw(Pose pose, Matrix4fc transform);

    /** Draws a posed model once, where a placement is between its last two steps. */
    void draw(Pose pose, Placement placement);

    /** Has a sample's own commands recorded into the main pass. Painters take their turns in the order given. */
    void paint(Painter painter);

    /**
     * Adds a pass that runs before culling, in the order given. Barriers put its compute shaders after the last frame's draws,
     * and before this frame's. Descriptor set 0 is bound to the view, with no shadows, for compute pipelines that began as
     * {@code Stage.pipeline}.
     *
     * <p>A frame may be described and not drawn, so move a simulation on in {@code work} and not in {@code Sample.draw}.
     *
     * @param name what debuggers, the overlay and {@code passMs} call it; none of Kuiper's own
     */
    void compute(String name, Consumer<Commands> work);

    /**
     * Adds a pass that runs after the scene and before the overlay, in the order given. Descriptor sets 0 and 1 are bound to
     * {@code view.glsl} and {@code scene.glsl}, for pipelines that began as {@code Stage.afterScenePipeline}.
     *
     * @param name what debuggers, the overlay and {@code passMs} call it; none of Kuiper's own
     */
    void afterScene(String name, BiConsumer<Commands, SceneImages> work);

    /** The frame's debug lines. */
    Lines lines();
}
