package dev.kuiper.samples.robot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.Model;
import dev.kuiper.render.model.ModelLoader;
import dev.kuiper.render.model.Pose;
import dev.kuiper.samples.kit.Cli;
import dev.kuiper.samples.kit.Json;
import dev.kuiper.samples.kit.Scenes;
import dev.kuiper.spatial.bounds.Box;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --model} with {@code --part}. */
class UserModelTest {
    private static final Path SHARED = Path.of("..", "..", "shared", "models");

    @TempDir
    Path folder;

    /** An OBJ file, so every node is at the origin, away from its mesh. Its wheels have radii 0.25 and 0.5. */
    private Path cart() throws IOException {
        return Files.writeString(
                folder.resolve("cart.obj"),
                wheel("small", 0.5, 0.75, 0.25) + wheel("big", -0.5, -0.5, 0.5) + wheel("arm", 0.2, 0.75, 0.125));
    }

    /** A square that stands on one corner. */
    private static String wheel(String name, double x, double z, double radius) {
        return String.format(
                Locale.ROOT,
                "o %s%nv %2$f 0 %3$f%nv %2$f %4$f %5$f%nv %2$f %6$f %3$f%nv %2$f %4$f %7$f%nf -4 -3 -2 -1%n",
                name,
                x,
                z,
                radius,
                z + radius,
                2 * radius,
                z - radius);
    }

    /** Drives ahead for a tenth of a second, which is 0.2 units. */
    private Json drive(Path model, String... options) throws IOException {
        Path script = Files.writeString(folder.resolve("keys.txt"), "0-5 UP");
        Path state = folder.resolve("state.json");
        Stream<Object> always = Stream.of(
                "--size", "32x18", "--count", 2, "--frames", 6, "--input", script, "--state", state, "--model", model);
        Cli.run(Robot.ENTRY, Stream.concat(always, Stream.of(options)).toArray())
                .succeeded();
        return Json.read(state);
    }

    private static Model load(Path file) {
        return ModelLoader.load(file, warning -> {});
    }

    private static Vector3d middle(Pose pose, String node) {
        List<Model.Part> parts = pose.model().parts().stream()
                .filter(part -> pose.model().nodes().get(part.node()).name().equals(node))
                .toList();
        Box box = RigTest.vertices(pose, parts)
                .map(at -> Box.between(at.x, at.y, at.z, at.x, at.y, at.z))
                .reduce(Box::merge)
                .orElseThrow();
        return box.center(new Vector3d());
    }

    private static void assertTurnsInPlace(Model model, String node) {
        Pose pose = new Pose(model);
        Rig rig = new Rig(pose, Map.of("wheel_rear_left", node));
        Vector3d center = middle(pose, node);
        List<Vector3f> before = RigTest.vertices(pose, pose.model().parts()).toList();
        rig.turn(Part.WHEEL_REAR_LEFT, Math.PI);
        assertThat(middle(pose, node).distance(center)).as(node).isLessThan(1e-3);
        assertThat(RigTest.vertices(pose, pose.model().parts()).toList().equals(before))
                .isFalse();
    }

    @Test
    void offCentreWheelsTurnInPlaceAndRollByTheirOwnRadii() throws IOException {
        Json state = drive(cart(), "--part", "wheel_front_left=small", "WHEEL_REAR_RIGHT=big");
        assertThat(state.number("parts.wheel_front_left")).isCloseTo(0.2 / 0.25, within(1e-4));
        assertThat(state.number("parts.wheel_rear_right")).isCloseTo(0.2 / 0.5, within(1e-4));
        assertThat(state.root().get("parts").size()).isEqualTo(2);
        Model cart = load(cart());
        assertTurnsInPlace(cart, "small");
        assertTurnsInPlace(cart, "big");
    }

    @Test
    void theOptionCanBeRepeatedOrLeftOut() throws IOException {
        assertThat(drive(cart(), "--part", "head=big", "--part", "arm_left=arm")
                        .root()
                        .get("parts")
                        .fieldNames())
                .toIterable()
                .containsExactly("head", "arm_left");
        assertThat(drive(cart()).root().get("parts").toString()).isEqualTo("{}");
    }

    @Test
    void anArmWhoseOriginIsFarAwayHangsFromItsTop() throws IOException {
        Pose pose = new Pose(load(cart()));
        new Rig(pose, Map.of("arm_left", "arm")).turn(Part.ARM_LEFT, Math.PI);
        assertThat(middle(pose, "arm").distance(0.2, 0.375, 0.75)).isLessThan(1e-4);
    }

    @Test
    void aWrongNodeIsRefusedWithTheModelsNames() throws IOException {
        Cli.run(Robot.ENTRY, "--size", "32x32", "--frames", 1, "--model", cart(), "--part", "head=cab")
                .refused(2, "cart.obj", "'cab'", "small, big, arm");
    }

    @Test
    void aNodeThatCarriesNothingIsRefused() {
        Model cube = Scenes.cube(Material.of(Color.WHITE));
        List<Model.Node> nodes = List.of(cube.nodes().get(0), new Model.Node("lamp", 0, new Matrix4f()));
        assertThatThrownBy(() -> new Rig(new Pose(new Model("lit", nodes, cube.parts())), Map.of("head", "lamp")))
                .hasMessageContaining("head=lamp would move nothing");
    }

    @Test
    void theTruckDrives() throws IOException {
        Path truck = SHARED.resolve("truck/vehicle-truck-green.glb");
        assumeTrue(Files.exists(truck), "There is no " + truck);
        Model model = load(truck);
        List<String> options = new ArrayList<>(List.of("--part"));
        List<Part> wheels = Stream.of(Part.ALL).filter(Part::isWheel).toList();
        for (Part wheel : wheels) {
            String node = wheel.toString().replace('_', '-').replace("rear", "back");
            options.add(wheel + "=" + node);
            assertTurnsInPlace(model, node);
        }
        Json state = drive(truck, options.toArray(String[]::new));
        assertThat(state.vector("robot.position").distance(0, 0, 0.2)).isLessThan(1e-6);
        wheels.forEach(wheel -> assertThat(state.number("parts." + wheel)).isCloseTo(0.2 / 0.3, within(1e-3)));
    }

    @Test
    void aSkinnedRobotsHandFollowsTheBoneOfItsArm() {
        Path robot = SHARED.resolve("robot/robot.glb");
        assumeTrue(Files.exists(robot), "There is no " + robot);
        Pose pose = new Pose(load(robot));
        Vector3d hand = middle(pose, "Hand.L");
        Vector3d torso = middle(pose, "Torso");
        pose.joint("UpperArm.L").rotate(1.5, 0, 0);
        assertThat(middle(pose, "Hand.L").distance(hand)).isGreaterThan(1);
        assertThat(middle(pose, "Torso").distance(torso)).isLessThan(1e-5);
    }
}
