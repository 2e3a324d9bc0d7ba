package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Outline;
import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.draw.SceneImages;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Resource;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What a sample has put into a frame, for the renderer to read. */
public final class FrameContents implements Frame, Resource {
    private static final Lens DEFAULT_LENS = Lens.of(0.1, 1000);

    public final List<InstanceField> fields = new ArrayList<>();
    public final SingleModels singles = new SingleModels();
    public final List<SamplePass<Consumer<Commands>>> computePasses = new ArrayList<>();
    public final List<SamplePass<BiConsumer<Commands, SceneImages>>> afterScenePasses = new ArrayList<>();
    public final List<Painter> painters = new ArrayList<>();
    public Lighting lighting = Lighting.DEFAULT;
    public Fog fog = Fog.NONE;

    @Nullable
    public Sky sky;

    public final Vector3d shadowCenter = new Vector3d();
    public double shadowRadius;

    private final LineList lines = new LineList();
    private final Vector3d position = new Vector3d();
    private final Quaterniond orientation = new Quaterniond();
    private final Matrix4f matrix = new Matrix4f();
    private final Vector3d eye = new Vector3d();
    private final Quaterniond gaze = new Quaterniond();
    private Lens lens = DEFAULT_LENS;
    private Outline outline = Outline.PARTS;
    private double seconds;
    private double blend;
    private boolean showsBounds;

    public void reset(double seconds, double blend, boolean showsBounds) {
        this.seconds = seconds;
        this.blend = blend;
        this.showsBounds = showsBounds;
        fields.clear();
        computePasses.clear();
        afterScenePasses.clear();
        outline = Outline.PARTS;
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
        this.outline = outline;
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
        singles.add(pose, position, matrix.set(transform).setTranslation(0, 0, 0), outline);
    }

    @Override
    public void draw(Pose pose, Placement placement) {
        matrix.set(placement.orientationAt(blend, orientation));
        singles.add(pose, placement.positionAt(blend, position), matrix, outline);
    }

    @Override
    public void paint(Painter painter) {
        painters.add(painter);
    }

    @Override
    public void compute(String name, Consumer<Commands> work) {
        computePasses.add(SamplePass.checked(name, work));
    }

    @Override
    public void afterScene(String name, BiConsumer<Commands, SceneImages> work) {
        afterScenePasses.add(SamplePass.checked(name, work));
    }

    @Override
    public LineList lines() {
        return lines;
    }

    /** A copy of where the camera is. */
    public Vector3dc eye() {
        return new Vector3d(eye);
    }

    public Viewpoint viewpoint(int width, int height) {
        return new Viewpoint(new Vector3d(eye), new Quaterniond(gaze), lens, width, height);
    }

    /** What chooses the levels of detail of this frame. An impostor is flat, so it can neither cast a shadow nor take one. */
    public Detail detail(DrawOptions options, Viewpoint camera) {
        return new Detail(options.lod() ? camera.focalLength() : Float.POSITIVE_INFINITY, shadowRadius <= 0);
    }

    /** Records the upload of all that is new or has changed, and works out the distances of the levels of detail. */
    public void upload(Commands commands, Device device, ModelCache models, Detail detail) {
        singles.realize(device, models);
        models.upload(commands);
        for (InstanceField field : fields) {
            field.prepare(commands, detail, seconds);
        }
        for (InstanceField single : singles.fields()) {
            single.prepare(commands, detail, seconds);
        }
    }

    /** Whether any model of the frame, which has been uploaded, has a blended part. */
    public boolean blends() {
        return blends(fields) || blends(singles.fields());
    }

    private static boolean blends(List<InstanceField> fields) {
        for (int i = 0; i < fields.size(); i++) {
            if (fields.get(i).models.plan().blends()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void close() {
        singles.close();
    }
}
