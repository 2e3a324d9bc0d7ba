package dev.kuiper.render.draw.internal.scene;

import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.InstanceBuffer;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Pose;
import dev.kuiper.render.model.Scene;
import dev.kuiper.render.model.SceneObject;
import dev.kuiper.spatial.bounds.Sphere;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The field of a scene's objects. Rounding a transform to an instance's 32 bytes would open gaps between walls, and cannot
 * shear or mirror, so each object also has an {@code Exact} of {@code shaders/field.glsl}. The instance then only bounds it.
 */
public final class SceneField extends InstanceField {
    private static final int WORDS = 16;
    private static final int COLOR = 12;
    private static final Sphere UNIT = new Sphere(0, 0, 0, 1);

    /** The scene's models come first. After them, each that is used mirrored is there again, since it needs lists of its own. */
    private final int[] sceneModels;

    private final int sceneModelCount;
    private final int[] words;
    private final InstanceBuffer exact;
    private final Vector3d center = new Vector3d();
    private final Vector3d corner = new Vector3d();

    private SceneField(Device device, List<FieldModel> models, int[] sceneModels, Scene scene) {
        super(device, new FieldModels(device, models, true), scene.objects().size(), Layout.PLAIN);
        this.sceneModels = sceneModels;
        sceneModelCount = scene.models().size();
        origin.set(scene.origin());
        words = new int[count() * WORDS];
        exact = own(new InstanceBuffer(device, "transforms of " + scene.name(), count(), WORDS * Integer.BYTES));
    }

    /** The field of a scene, whose models are {@code gpuModels}. */
    public static SceneField of(Device device, List<GpuModel> gpuModels, Scene scene) {
        float[] units = new float[gpuModels.size()];
        Arrays.fill(units, Float.MIN_NORMAL);
        BitSet mirrored = new BitSet();
        for (SceneObject object : scene.objects()) {
            units[object.model()] = Math.max(units[object.model()], stretchOf(object.transform()));
            if (object.transform().determinant3x3() < 0) {
                mirrored.set(object.model());
            }
        }
        int[] sceneModels = IntStream.concat(IntStream.range(0, units.length), mirrored.stream())
                .toArray();
        int[] mirrorImages = new int[units.length];
        List<FieldModel> models = new ArrayList<>();
        for (int model : sceneModels) {
            mirrorImages[model] = models.size();
            models.add(FieldModel.ofScene(gpuModels.get(model), units[model], models.size() >= units.length));
        }

        SceneField field = new SceneField(device, models, sceneModels, scene);
        Matrix4d toField = new Matrix4d().translation(scene.origin().negate(new Vector3d()));
        Matrix4d matrix = new Matrix4d();
        for (int id = 0; id < field.count(); id++) {
            SceneObject object = scene.objects().get(id);
            int model = object.transform().determinant3x3() < 0 ? mirrorImages[object.model()] : object.model();
            field.set(id, model, toField.mul(object.transform(), matrix));
        }
        return field;
    }

    private static float stretchOf(Matrix4dc transform) {
        return UNIT.transform(new Matrix4f(transform).setTranslation(0, 0, 0)).radius();
    }

    private void set(int id, int model, Matrix4d matrix) {
        if (!new Matrix4f(matrix).isFinite()) {
            throw new IllegalArgumentException("a transform must be finite");
        }
        for (int word = 0; word < COLOR; word++) {
            words[id * WORDS + word] = Float.floatToRawIntBits((float) matrix.get(word % 4, word / 4));
        }
        FieldModel own = models.get(model);
        Material material = own.gpu.parts.get(0).source().material();
        float[] look = {
            material.color().red(), material.color().green(), material.color().blue(), material.specular()
        };
        for (int i = 0; i < look.length; i++) {
            words[id * WORDS + COLOR + i] = Float.floatToRawIntBits(look[i]);
        }
        exact.changed(id);
        bound(id, model, matrix(id, 0, matrix));
    }

    /** The model's sphere, stretched; or the one around its box, which is smaller for a cube that is pulled into a wall. */
    private void bound(int id, int model, Matrix4dc rounded) {
        FieldModel own = models.get(model);
        Sphere sphere = own.gpu.model.sphere();
        rounded.transformPosition(sphere.x(), sphere.y(), sphere.z(), center);
        double toCorner = 0;
        for (int i = 0; i < 8; i++) {
            toCorner = Math.max(
                    toCorner,
                    rounded.transformPosition(own.gpu.model.box().corner(i, corner))
                            .distance(center));
        }
        float stretch = stretchOf(rounded);
        instances.position(id, (float) center.x, (float) center.y, (float) center.z);
        double rounding = center.distance(instances.x(id), instances.y(id), instances.z(id));
        float radius = Math.nextUp((float) (Math.min(toCorner, (double) stretch * sphere.radius()) + rounding));
        instances.bound(id, model, radius, stretch / own.stretch());
        bounds.set(id, radius);
        buffer.changed(id);
    }

    @Override
    public void place(int id, int model, Vector3fc position, Quaternionfc rotation, float scale) {
        place(id, model, position, rotation, new Vector3f(scale));
    }

    @Override
    public void place(int id, int model, Vector3fc position, Quaternionfc rotation, Vector3fc scale) {
        if (!(scale.get(scale.minComponent()) > 0)) {
            throw new IllegalArgumentException("a scale must be above 0, not " + scale);
        }
        Matrix4d matrix = new Matrix4d()
                .translation(position)
                .rotate(new Quaterniond(rotation).normalize())
                .scale(scale.x(), scale.y(), scale.z());
        set(id, Objects.checkIndex(model, sceneModelCount), matrix);
    }

    @Override
    public void move(int id, float x, float y, float z) {
        set(id, instances.model(id), matrix(id, 0, new Matrix4d()).setTranslation(x, y, z));
    }

    @Override
    public int model(int id) {
        return sceneModels[instances.model(id)];
    }

    @Override
    public Matrix4d matrix(int id, double seconds, Matrix4d result) {
        result.identity();
        for (int word = 0; word < COLOR; word++) {
            result.set(word % 4, word / 4, Float.intBitsToFloat(words[id * WORDS + word]));
        }
        return result.determineProperties();
    }

    @Override
    public Pose pose(int model) {
        throw new UnsupportedOperationException("a scene's objects have no parts to pose. Place or move them.");
    }

    @Override
    public void play(int model, Clip clip) {
        throw new UnsupportedOperationException("a scene's objects play no clips. Place or move them.");
    }

    @Override
    public void prepare(Commands commands, Detail detail, double seconds) {
        super.prepare(commands, detail, seconds);
        exact.upload(commands, words);
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    Slice exactTransforms() {
        return exact.whole();
    }
}
