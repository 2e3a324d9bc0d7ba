package dev.kuiper.render.draw.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;

import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Layout;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.resources.Bindings;
import dev.kuiper.render.draw.internal.resources.GpuModel;
import dev.kuiper.render.draw.internal.resources.ModelCache;
import dev.kuiper.render.draw.internal.resources.PartBlock;
import dev.kuiper.render.draw.internal.resources.ViewBlock;
import dev.kuiper.render.draw.internal.scene.FieldModel;
import dev.kuiper.render.draw.internal.scene.InstanceField;
import dev.kuiper.render.draw.internal.scene.Tumble;
import dev.kuiper.render.draw.internal.view.Detail;
import dev.kuiper.render.draw.internal.view.SunView;
import dev.kuiper.render.draw.internal.view.View;
import dev.kuiper.render.draw.internal.view.Viewpoint;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.gpu.PipelineBuilder;
import dev.kuiper.render.gpu.Scope;
import dev.kuiper.render.gpu.Slice;
import dev.kuiper.render.gpu.Use;
import dev.kuiper.render.gpu.Vulkan;
import dev.kuiper.render.gpu.internal.DeviceChoice;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.Pose;
import dev.kuiper.spatial.camera.Lens;
import java.nio.FloatBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Java writes each shared block, a compute shader reads it through the real GLSL declarations, and the two must agree. */
class LayoutsTest {
    private static final int COUNT = 50;
    private static final float PERIOD = 100;
    private static final Vector3dc ANCHOR = new Vector3d(1_011, -22, 33);
    private static final Viewpoint CAMERA = new Viewpoint(
            new Vector3d(1_012, -20, 36), new Quaterniond().rotationXYZ(1, 2, 3), Lens.of(0.5, 90), 640, 360);
    private static final View SUN = CAMERA.seenFrom(new Vector3d(1_000, -10, 30));
    private static final Fog FOG = new Fog(new Color(0.11f, 0.12f, 0.13f), 14, 15);
    private static final Matrix4f PART =
            new Matrix4f().translation(4, 5, 6).rotateXYZ(0.3f, 0.5f, 0.7f).scale(1, -2, 3);
    private static final Material MATERIAL =
            new Material(new Color(0.1f, 0.2f, 0.3f), null, null, new Color(0.4f, 0.5f, 0.6f), 0.7f, 0.8f, false);

    private final Scope scope = new Scope();
    private Device device;
    private FloatBuffer results;

    @BeforeEach
    void openDevice() {
        Vulkan vulkan = scope.own(new Vulkan(List.of(), true));
        device = scope.own(new Device(DeviceChoice.among(vulkan.adapters(), null, VK_NULL_HANDLE), VK_NULL_HANDLE));
    }

    @AfterEach
    void close() {
        scope.close();
    }

    /** The last time is a month, by when the ticks of tumbling have wrapped several times. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 12.5, 2_592_007.25})
    void shadersReadWhatJavaWrote(double seconds) {
        Bindings bindings = scope.own(new Bindings(device));
        ModelCache models = scope.own(new ModelCache(device, bindings));

        GpuModel box = models.get(List.of(Model.of(
                        "box", new MeshBuilder().box(-1, -1, -1, 1, 1, 1).build(), MATERIAL)))
                .get(0);
        InstanceField field = scope.own(new InstanceField(
                device,
                Collections.nCopies(3, new FieldModel(box, new Pose(box.model))),
                COUNT,
                new Layout(PERIOD, true)));
        for (int id = 0; id < COUNT; id++) {
            field.place(id, id % 3, position(id), rotation(id), scale(id));
            field.tint(id, 0x336600 + id);
        }
        results = dispatch(bindings, seconds, field);

        expectView(seconds);
        expectPart();
        expect("field", 11, 78, 33, PERIOD, 1 / PERIOD, field.fadeStart(), field.fadeEnd());
        for (int id = 0; id < COUNT; id++) {
            Vector3d offset = new Vector3d(position(id)).sub(ANCHOR);
            expect(
                    "offset",
                    Math.IEEEremainder(offset.x, PERIOD),
                    Math.IEEEremainder(offset.y, PERIOD),
                    Math.IEEEremainder(offset.z, PERIOD));
            expect("scale", scale(id));
            expect("model and colour", id % 3, 0.2, 0.4, id / 255.0, 1);
            Vector3f turned = rotation(id).transform(new Vector3f(0.6f, 0.48f, 0.64f));
            expect(
                    "rotation",
                    Tumble.at(id, Tumble.ticks(seconds), new Quaterniond()).transform(turned));
        }
    }

    private static Vector3f position(int id) {
        return new Vector3f(7.25f * id + 0.1f, 90.1f - 3.5f * id, 11f * id + 0.1f);
    }

    private static Quaternionf rotation(int id) {
        return new Quaternionf().rotationXYZ(id, 2f * id + 1, -0.5f * id);
    }

    private static Vector3f scale(int id) {
        return new Vector3f(0.5f, 1 + id / 64f, 3.25f);
    }

    private void expectView(double seconds) {
        for (View view : List.of(CAMERA.seenFrom(ANCHOR), SUN)) {
            float[] matrix = view.viewProjection().get(new float[16]);
            expect(
                    "viewProjection",
                    IntStream.range(0, 16).mapToDouble(i -> matrix[i]).toArray());
        }
        expect("camera", 1, 2, 3, 180 / Math.tan(Math.PI / 8), ANCHOR.x(), ANCHOR.y(), ANCHOR.z(), seconds % 3600);
        for (Lighting.Light light : List.of(Lighting.DEFAULT.key(), Lighting.DEFAULT.fill(), Lighting.DEFAULT.back())) {
            expect("light direction", light.direction());
            expect("light colour", light.color());
        }
        expect("ambient", Lighting.DEFAULT.ambient());
        expect("fog and size", 14, 0.11, 0.12, 0.13, 15, 640, 360, 0.375);
        expect("sky", 0.21, 0.22, 0.23, 0.31, 0.32, 0.33);
    }

    private void expectPart() {
        expect("part position", PART.transformPosition(new Vector3f(1, 2, 3)));
        expect(
                "part normal",
                PART.normal(new Matrix3f()).transform(new Vector3f(1, 2, 3)).normalize());
        expect("material", 0.1, 0.2, 0.3, 0.8, 0.4, 0.5, 0.6, 0.7);
    }

    private void expect(String what, Vector3fc vector) {
        expect(what, vector.x(), vector.y(), vector.z());
    }

    /** Vulkan lets sin and cos be off by 2^-11. */
    private void expect(String what, double... values) {
        for (double value : values) {
            assertThat((double) results.get()).as(what).isCloseTo(value, within(0.002));
        }
    }

    private FloatBuffer dispatch(Bindings bindings, double seconds, InstanceField field) {
        // Not the view's own layout, which has a shadow map too: Mesa 22 crashes on a descriptor that is left empty.
        DescriptorLayout uniforms = scope.own(new DescriptorLayout(device, "view", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER));
        DescriptorLayout output = scope.own(new DescriptorLayout(device, "results", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER));
        Buffer buffer = scope.own(
                new Buffer(device, "results", 1 << 16, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Buffer.Memory.READBACK));
        Pipeline pipeline = scope.own(new PipelineBuilder(device, "test/layouts.comp")
                .sets(uniforms, bindings.field, output)
                .build());
        device.runNow(commands -> {
            field.prepare(commands, new Detail(1, true), seconds);
            Slice view = commands.scratch(ViewBlock.BYTES);
            ViewBlock.write(
                    view.bytes(),
                    CAMERA.seenFrom(ANCHOR),
                    CAMERA,
                    ANCHOR,
                    new SunView(SUN, null, 0.375, new Vector4f()),
                    Lighting.DEFAULT,
                    FOG,
                    new Sky(new Color(0.21f, 0.22f, 0.23f), new Color(0.31f, 0.32f, 0.33f)),
                    seconds);

            commands.bind(pipeline);
            commands.bind(pipeline, 0, commands.descriptors(uniforms).with(0, view));
            commands.bind(pipeline, 1, field.descriptors(commands, bindings, field.block(ANCHOR, seconds)));
            commands.bind(pipeline, 2, commands.descriptors(output).with(0, buffer.whole()));
            commands.push(pipeline, new PartBlock().of(PART, MATERIAL, MATERIAL.cutoff()));
            vkCmdDispatch(commands.handle(), 1, 1, 1);
            commands.barrier(Use.COMPUTE, Use.HOST_READ);
        });
        return buffer.read().asFloatBuffer();
    }
}
