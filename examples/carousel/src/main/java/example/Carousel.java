package example;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.app.Input;
import dev.kuiper.render.app.Key;
import dev.kuiper.render.app.Kuiper;
import dev.kuiper.render.app.Sample;
import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.app.Stage;
import dev.kuiper.render.app.State;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import dev.kuiper.spatial.camera.Placement;
import java.util.List;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** A ring of robots around a ship that the arrow keys turn, on a floor with its own shaders. */
public final class Carousel implements Sample {
    private static final Sky SKY = new Sky(Color.of(0x3A78D0), Color.of(0xDCE8F0));

    private final FreeCamera camera = new FreeCamera(Lens.of(0.1, 200), new Vector3d(0, 4, 14), 0, -0.2);
    private final Placement shipPlacement = new Placement().advance(0, 1.5, 0);
    private final Model ship;
    private final Field robots;
    private final Pipeline floor;
    private double angle;

    public Carousel(Stage stage) {
        ship = stage.load("ship.gltf");

        // A field holds many instances of a model. It is uploaded once, and culled every frame.
        robots = stage.field(List.of(stage.load("robot.gltf")), stage.count());
        for (int id = 0; id < robots.count(); id++) {
            Quaternionf turn = new Quaternionf().rotationY(6.2832f * id / robots.count());
            robots.place(id, 0, new Vector3f(0, 0, -18).rotate(turn), turn, 1);
        }

        floor = stage.own(stage.pipeline("floor.vert", "floor.frag")
                .cull(VK_CULL_MODE_NONE)
                .build());
    }

    @Override
    public void update(Input input, float seconds) {
        angle += input.axis(Key.LEFT, Key.RIGHT) * 1.5 * seconds;
        // beginStep remembers the last pose, so that frames between steps can be interpolated.
        shipPlacement.beginStep().turnTo(angle, 0, 0);
    }

    @Override
    public void draw(Frame frame) {
        frame.lookThrough(camera);
        frame.sky(SKY);
        frame.shadows(new Vector3d(), 25);
        frame.draw(ship, shipPlacement);
        frame.draw(robots);
        frame.paint(commands -> {
            commands.bind(floor);
            vkCmdDraw(commands.handle(), 6, 1, 0, 0);
        });
    }

    @Override
    public void describe(State state) {
        state.put("angle", angle);
    }

    public static void main(String[] args) {
        SampleEntry entry = new SampleEntry("carousel", "Robots around a ship.", Carousel::new)
                .withCounts(60, 30)
                .withKeys("Left, Right", "turn the ship");
        Kuiper.launch(entry, args);
    }
}
