package dev.kuiper.render.draw;

import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What is in the world at one moment. A sample describes it afresh for every frame, and nothing is drawn until it has. */
public final class Frame {
    private static final Lens DEFAULT_LENS = Lens.of(0.1, 1000);

    final List<Field> fields = new ArrayList<>();
    final List<Field> singleFields = new ArrayList<>();
    final List<Painter> painters = new ArrayList<>();
    Lighting lighting = Lighting.DEFAULT;
    Fog fog = Fog.NONE;

    @Nullable
    Sky sky;

    final Vector3d shadowCenter = new Vector3d();
    double shadowRadius;

    private final Singles singles;
    private final Lines lines = new Lines();
    private final Vector3d position = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3d eye = new Vector3d();
    private final Quaterniond gaze = new Quaterniond();
    private Lens lens = DEFAULT_LENS;
    private double seconds;
    private double blend;
    private boolean showsBounds;

    Frame(Singles singles) {
        this.singles = singles;
    }

    void reset(double seconds, double blend, boolean showsBounds) {
        this.seconds = seconds;
        this.blend = blend;
        this.showsBounds = showsBounds;
        fields.clear();
        singleFields.clear();
        painters.clear();
        lines.clear();
        singles.reset();
        lighting = Lighting.DEFAULT;
        fog = Fog.NONE;
        sky = null;
        shadowRadius = 0;
        eye.zero();
        gaze.identity();
        lens = DEFAULT_LENS;
    }

    /** The simulated time that this frame shows, in seconds. */
    public double seconds() {
        return seconds;
    }

    /**
     * How far this frame lies between the last step but one (0) and the last step (1). Cameras and placements are
     * interpolated by it; a sample can do the same with its own values.
     */
    public double blend() {
        return blend;
    }

    /** Whether the user wants to see bounding volumes. Those of fields and models are drawn without the sample's help. */
    public boolean showsBounds() {
        return showsBounds;
    }

    /** Sets the camera. Without one, the frame looks along -Z from the origin. */
    public void lookThrough(Camera camera) {
        camera.placement().positionAt(blend, eye);
        camera.placement().orientationAt(blend, gaze);
        lens = camera.lens();
    }

    /** Replaces XNA's default lights. */
    public void light(Lighting lighting) {
        this.lighting = lighting;
    }

    /** Adds haze. */
    public void fog(Fog fog) {
        this.fog = fog;
    }

    /** Puts a sky behind everything, in place of black. */
    public void sky(Sky sky) {
        this.sky = sky;
    }

    /** Has the key light cast shadows within a ball of the world. The smaller the ball, the sharper they are. */
    public void shadows(Vector3dc center, double radius) {
        shadowCenter.set(center);
        shadowRadius = radius;
    }

    /** Chooses what {@code --bounds} draws around the single models that follow. It starts as their parts' spheres. */
    public void outline(Outline outline) {
        singles.outline = outline;
    }

    /** Draws those instances of a field that can be seen. */
    public void draw(Field field) {
        if (field.isClosed()) {
            throw new IllegalStateException("a closed field cannot be drawn");
        }
        // A second copy would lie exactly on the first, and would be counted twice into the same lists on the GPU.
        if (!fields.contains(field)) {
            fields.add(field);
        }
    }

    /** Draws a model once, if it can be seen. The model is uploaded when it is first drawn, so make it once and keep it. */
    public void draw(Model model, Matrix4fc transform) {
        draw(singles.restPose(model), transform);
    }

    /** Draws a model once, where a placement is between its last two steps. */
    public void draw(Model model, Placement placement) {
        draw(singles.restPose(model), placement);
    }

    /** Draws a posed model once. */
    public void draw(Pose pose, Matrix4fc transform) {
        position.set(transform.m30(), transform.m31(), transform.m32());
        singleFields.add(singles.take(pose, position, matrix.set(transform).setTranslation(0, 0, 0)));
    }

    /** Draws a posed model once, where a placement is between its last two steps. */
    public void draw(Pose pose, Placement placement) {
        matrix.set(placement.orientationAt(blend, orientation));
        singleFields.add(singles.take(pose, placement.positionAt(blend, position), matrix));
    }

    /** Has a sample's own commands recorded into the main pass. Painters take their turns in the order given. */
    public void paint(Painter painter) {
        painters.add(painter);
    }

    /** The frame's debug lines. */
    public Lines lines() {
        return lines;
    }

    Viewpoint viewpoint(int width, int height) {
        return new Viewpoint(new Vector3d(eye), new Quaterniond(gaze), lens, width, height);
    }
}
