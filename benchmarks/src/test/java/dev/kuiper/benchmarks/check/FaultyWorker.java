package dev.kuiper.benchmarks.check;

import static org.lwjgl.system.libc.LibCString.nmemset;
import static org.lwjgl.vulkan.VK10.VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER;
import static org.lwjgl.vulkan.VK10.VK_ERROR_DEVICE_LOST;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Setting;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.gpu.DescriptorLayout;
import dev.kuiper.render.gpu.VulkanException;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.Camera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Serves a sample that goes wrong in another way for each mode. */
final class FaultyWorker {
    static final SampleEntry SAMPLE = new SampleEntry("faulty", "Goes wrong.", FaultyWorker::create);

    private FaultyWorker() {}

    public static void main(String[] arguments) throws IOException {
        DeviceWorker.serve(List.of(SAMPLE), arguments);
    }

    private static void goWrong(Culling mode) {
        switch (mode) {
            case NAIVE ->
                throw new IllegalStateException(
                        "cannot read " + Path.of("secret.txt").toAbsolutePath());
            case CPU -> VulkanException.check(VK_ERROR_DEVICE_LOST, "vkQueueSubmit");
            case GPU -> nmemset(8, 0, 8);
            default -> {}
        }
    }

    private static Sample create(Stage stage) {
        if (stage.count() == 300) {
            DescriptorLayout unused =
                    new DescriptorLayout(stage.device(), "forgotten", VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER);
        }
        Model ball = Model.of("ball", new MeshBuilder().sphere(6, 1).build(), Material.of(Color.WHITE));
        Field field = stage.field(List.of(ball), 2);
        field.place(0, 0, new Vector3f(0, 0, -5), new Quaternionf(), 1);
        field.place(1, 0, new Vector3f(0, 0, 50), new Quaternionf(), 1);
        Placement origin = new Placement();
        Camera camera = new Camera() {
            @Override
            public Placement placement() {
                return origin;
            }

            @Override
            public Lens lens() {
                return Lens.of(0.1, 100);
            }
        };
        return new Sample() {
            @Override
            public void update(Input input, float seconds) {}

            @Override
            public void draw(Frame frame) {
                if (stage.count() == 2_100) {
                    goWrong(stage.get(Setting.CULLING));
                }
                frame.lookThrough(camera);
                frame.draw(field);
            }
        };
    }
}
