package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.view.Viewpoint;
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

/** What a sample has put into a frame, for the renderer to read. */
public final class FrameContents implements Frame {
    private static final Lens DEFAULT_LENS = Lens.of(0.1, 1000);

    public final List<InstanceField> fields = new ArrayList<>();
    public final List<InstanceField> singleFields = new ArrayList<>();
    public final List<Painter> painters = new ArrayList<>();
    public Lighting lighting = Lighting.DEFAULT;
    public Fog fog = Fog.NONE;

    @Nullable
    public Sky sky;

    public final Vector3d shadowCenter = new Vector3d();
    public double shadowRadius;

    private final SingleModels singles;
    private final LineList lines = new LineList();
    private final Vector3d position = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3d eye = new Vector3d();
    private final Quaterniond gaze = new Quaterniond();
    private Lens lens = DEFAULT_LENS;
    private double seconds;
    private double blend;
    private boolean showsBounds;

    public FrameContents(SingleModels singles) {
        this.singles = singles;
    }

    public void reset(double seconds, double blend, boolean showsBounds) {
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

    @Override
    public double seconds() {
        return seconds;
    }

    @Override
    public double blend() {
        return blend;
    }

    @Override
    public boolean showsBounds() {
        return showsBounds;
    }

    @Override
    public void lookThrough(Camera camera) {
        camera.placement().positionAt(blend, eye);
        camera.placement().orientationAt(blend, gaze);
        lens = camera.lens();
    }

    @Override
    public void light(Lighting lighting) {
        this.lighting = lighting;
    }

    @Override
    public void fog(Fog fog) {
        this.fog = fog;
    }

    @Override
    public void sky(Sky sky) {
        this.sky = sky;
    }

    @Override
    public void shadows(Vector3dc center, double radius) {
        shadowCenter.set(center);
        shadowRadius = radius;
    }

    @Override
    public void outline(Outline outline) {
        singles.outline = outline;
    }

    @Override
    public void draw(Field given) {
        if (!(given instanceof InstanceField field)) {
            throw new IllegalArgumentException("only a field from a stage can be drawn");
        }
        if (field.isClosed()) {
            throw new IllegalStateException("a closed field cannot be drawn");
        }
        // A second copy would lie exactly on the first, and would be counted twice into the same lists on the GPU.
        if (!fields.contains(field)) {
            fields.add(field);
        }
    }

    @Override
    public void draw(Model model, Matrix4fc transform) {
        draw(singles.restPose(model), transform);
    }

    @Override
    public void draw(Model model, Placement placement) {
        draw(singles.restPose(model), placement);
    }

    @Override
    public void draw(Pose pose, Matrix4fc transform) {
        position.set(transform.m30(), transform.m31(), transform.m32());
        singleFields.add(singles.take(pose, position, matrix.set(transform).setTranslation(0, 0, 0)));
    }

    @Override
    public void draw(Pose pose, Placement placement) {
        matrix.set(placement.orientationAt(blend, orientation));
        singleFields.add(singles.take(pose, placement.positionAt(blend, position), matrix));
    }

    @Override
    public void paint(Painter painter) {
        painters.add(painter);
    }

    @Override
    public LineList lines() {
        return lines;
    }

    public Viewpoint viewpoint(int width, int height) {
        return new Viewpoint(new Vector3d(eye), new Quaterniond(gaze), lens, width, height);
    }
}
