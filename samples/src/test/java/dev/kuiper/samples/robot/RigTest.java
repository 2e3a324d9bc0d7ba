package dev.kuiper.samples.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kuiper.render.app.SampleEntry;
import dev.kuiper.render.draw.Field;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Pose;
import dev.kuiper.samples.kit.Playback;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RigTest {
    private static final Figure ROBOT = Figure.builtIn(ModelLoader.loadAsset("robot.gltf", warning -> {}), Map.of());

    private final Pose pose = new Pose(ROBOT.model());
    private final Rig rig = new Rig(pose, ROBOT.nodes());
    private final SplittableRandom random = new SplittableRandom(4);

    private Vector3f origin(String name) {
        List<String> names = pose.model().nodes().stream().map(Model.Node::name).toList();
        return pose.matrix(names.indexOf(name)).getTranslation(new Vector3f());
    }

    /** Every vertex of some parts, in the model's space. */
    static Stream<Vector3f> vertices(Pose pose, List<Model.Part> parts) {
        return parts.stream()
                .flatMap(part -> IntStream.range(0, part.mesh().vertices()).mapToObj(vertex -> {
                    float[] xyz = part.mesh().positions();
                    return new Vector3f(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2])
                            .mulPosition(pose.matrix(part.node()));
                }));
    }

    @ParameterizedTest
    @CsvSource({"HEAD, eyes, 0, 1", "HEAD, drone, 0, 1", "ARM_LEFT, hand_left, 1, 0", "ARM_RIGHT, hand_right, 1, 0"})
    void childrenFollowAPartAboutItsAxis(Part part, String child, float axisX, float axisY) {
        Vector3f pivot = origin(part.toString());
        Vector3f expected =
                origin(child).sub(pivot).rotateAxis(1, axisX, axisY, 0).add(pivot);
        rig.turn(part, 1);
        assertThat(origin(child).distance(expected)).isLessThan(1e-5f);
    }

    @Test
    void theDroneGoesRoundTheHeadAndDoesNotJustSpin() {
        Vector3f start = origin("drone");
        new Fidget(pose).show(Math.PI / 1.2);
        assertThat(start.x).isGreaterThan(0.5f);
        assertThat(origin("drone").distance(-start.x, start.y, -start.z)).isLessThan(0.07f);
    }

    @Test
    void aWheelThatIsListedTwiceIsRefused() {
        Map<String, String> twice = Map.of("wheel_rear_left", "wheel_rear_left", "wheel_rear_right", "WHEEL_REAR_LEFT");
        assertThatThrownBy(() -> new Rig(pose, twice))
                .hasMessageContaining("both wheel_rear_left and wheel_rear_right");
    }

    @Test
    void theBoundsEncloseEveryVertexInRandomPoses() {
        Fidget fidget = new Fidget(pose);
        Pose placed = new Pose(ROBOT.model());
        for (int trial = 0; trial < 100; trial++) {
            Stream.of(Part.ALL).forEach(part -> rig.turn(part, part.limit(random.nextDouble(-4, 4))));
            fidget.show(random.nextDouble(100));
            placed.set(pose, new Matrix4f().rotationY(random.nextFloat(7)));
            Sphere bounds = placed.mergedSphere();
            double reach = vertices(placed, ROBOT.model().parts())
                    .mapToDouble(vertex -> vertex.distance(bounds.x(), bounds.y(), bounds.z()))
                    .max()
                    .orElseThrow();
            assertThat((double) bounds.radius()).isBetween(reach - 1e-6, 1.6 * reach);
        }
    }

    @Test
    void theCrowdLeavesTheWayClearAndItsBoundsFollowItsPose() {
        List<Crowd> made = new ArrayList<>();
        SampleEntry scene = Scenes.still(stage -> {
            Crowd crowd = new Crowd(stage, ROBOT);
            made.add(crowd);
            return frame -> frame.draw(crowd.field());
        });
        try (Playback playback = new Playback(scene, "32x18", "0 SET count 100")) {
            Field field = made.get(0).field();
            Spheres spheres = field.spheres();
            for (int id = 0; id < field.count(); id++) {
                double fromPath =
                        spheres.z(id) > 0 ? Math.abs(spheres.x(id)) : Math.hypot(spheres.x(id), spheres.z(id));
                assertThat(fromPath).isGreaterThan(5);
            }
            for (int trial = 0; trial < 20; trial++) {
                made.get(0).cheer(random.nextDouble(-2, 2), random.nextDouble(-3, 3), random.nextDouble(-3, 3), trial);
                // A leap takes the pose well outside the sphere that the crowd had.
                field.pose(0).whole().translate(0, 0.1 * trial, 0);
                playback.step(1);
                int id = random.nextInt(field.count());
                Matrix4d instance = field.matrix(id, 0, new Matrix4d());
                assertThat(vertices(field.pose(0), ROBOT.model().parts())
                                .mapToDouble(vertex -> instance.transformPosition(new Vector3d(vertex))
                                        .distance(spheres.x(id), spheres.y(id), spheres.z(id)))
                                .max()
                                .orElseThrow())
                        .isLessThanOrEqualTo(spheres.radius(id));
            }
        }
    }
}
