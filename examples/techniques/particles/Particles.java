import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_STORAGE_BUFFER;
import static org.lwjgl.vulkan.VK10.vkCmdDispatch;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.SceneImages;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.gpu.Buffer;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.DescriptorPool;
import dev.kuiper.render.gpu.DescriptorSet;
import dev.kuiper.render.gpu.Device;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.lwjgl.BufferUtils;

/** A fountain of sparks that lives on the GPU: a compute pass moves them, and two passes after the scene draw them. */
public final class Particles implements Sample {
    private static final Setting<Boolean> GLOW = Setting.toggle("glow", "Blur bright light over the picture", true);

    /** The {@code Spark} of {@code sparks.glsl}. */
    private static final int SPARK_BYTES = 32;

    private static final Color DUSK = Color.of(0x2A2238);

    private final FreeCamera camera = new FreeCamera(Lens.of(0.1, 200), new Vector3d(0, 4.5, 15), 0, -0.1);
    private final Stage stage;
    private final int count;
    private final Model plaza = plaza();
    private final DescriptorSet sparks;
    private final Pipeline simulate;
    private final Pipeline paint;
    private final Pipeline glow;
    private final ByteBuffer push = BufferUtils.createByteBuffer(3 * Integer.BYTES);

    /** The steps that the fountain has taken. It starts with four seconds' worth, so that it is in full flow. */
    private int steps = 240;

    /** How many of them the GPU has been told to take. */
    private int stepsRecorded;

    Particles(Stage stage) {
        this.stage = stage;
        count = stage.count();
        Device device = stage.device();

        // The CPU never sees a spark. Zeros mean "not yet born", and the shader takes it from there.
        Buffer buffer = stage.own(new Buffer(
                device,
                "sparks",
                (long) SPARK_BYTES * Math.max(1, count),
                VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                Buffer.Memory.DEVICE));
        device.runNow(commands -> commands.zero(buffer));
        DescriptorLayout layout = stage.own(new DescriptorLayout(device, "sparks", VK_DESCRIPTOR_TYPE_STORAGE_BUFFER));
        sparks =
                stage.own(new DescriptorPool(device, "sparks")).allocate(layout).with(0, buffer.whole());

        simulate = stage.own(stage.pipeline("sparks.comp").sets(layout).build());
        paint = stage.own(stage.afterScenePipeline("sparks.vert", "sparks.frag")
                .sets(layout)
                .blend()
                .build());
        glow = stage.own(
                stage.afterScenePipeline("fullscreen.vert", "glow.frag").blend().build());
    }

    /** A floor, a nozzle and a ring of pillars for the sparks to pass behind. */
    private static Model plaza() {
        MeshBuilder mesh = new MeshBuilder();
        mesh.color(0x4A4458).lathe(48, 60, 0, 30, 0, 10, 0, 0, 0);
        mesh.color(0x8C7A68).lathe(24, 0.9f, 0, 0.35f, 0.4f, 0.25f, 1, 0, 1);
        for (int pillar = 0; pillar < 9; pillar++) {
            mesh.transform(new Matrix4f().rotationY(0.35f + pillar * 0.698f).translate(0, 0, 5.5f));
            mesh.color(0x7C7690).box(-0.3f, 0, -0.3f, 0.3f, 2.6f, 0.3f).box(-0.4f, 2.6f, -0.4f, 0.4f, 2.8f, 0.4f);
        }
        return Model.of("plaza", mesh.build(), Material.of(Color.WHITE).withSpecular(0));
    }

    @Override
    public void update(Input input, float seconds) {
        double turn = input.axis(Key.RIGHT, Key.LEFT) * seconds;
        camera.beginStep().turn(turn, 0).placement().position().rotateY(turn);
        steps++;
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.sky(new Sky(Color.of(0x080A1C), DUSK));
        frame.fog(new Fog(DUSK, 12, 50));
        frame.draw(plaza, new Matrix4f());
        frame.compute("simulate", this::simulate);
        frame.afterScene("sparks", this::paintSparks);
        if (stage.get(GLOW)) {
            frame.afterScene("glow", this::paintGlow);
        }
    }

    /** A frame may follow no step, or many. Catching up here gives the same sparks at any frame rate. */
    private void simulate(Commands commands) {
        commands.bind(simulate);
        commands.bind(simulate, 1, sparks);
        commands.push(simulate, push.putInt(0, count).putInt(4, stepsRecorded).putInt(8, steps));
        vkCmdDispatch(commands.handle(), (count + 63) / 64, 1, 1);
        stepsRecorded = steps;
    }

    private void paintSparks(Commands commands, SceneImages scene) {
        commands.begin(scene.target());
        commands.bind(paint);
        commands.bind(paint, 2, sparks);
        commands.push(paint, push);
        vkCmdDraw(commands.handle(), 3 * count, 1, 0, 0);
        commands.end();
    }

    private void paintGlow(Commands commands, SceneImages scene) {
        commands.begin(scene.target());
        commands.bind(glow);
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
        commands.end();
    }

    public static void main(String[] arguments) {
        SampleEntry entry = new SampleEntry("particles", "Sparks that a compute pass moves.", Particles::new)
                .withSettings(GLOW)
                .withCounts(200_000, 20_000)
                .withKeys("Left, Right", "walk around")
                .withTour("0-359 RIGHT");
        Kuiper.launch(entry, arguments);
    }
}
