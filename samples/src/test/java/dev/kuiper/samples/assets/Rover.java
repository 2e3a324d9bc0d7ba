package dev.kuiper.samples.assets;

import static dev.kuiper.samples.assets.Assembly.PAINT;
import static dev.kuiper.samples.assets.Assembly.ROOT;
import static dev.kuiper.samples.assets.Assembly.lamp;
import static dev.kuiper.samples.assets.Shapes.aboutX;
import static dev.kuiper.samples.assets.Shapes.aboutY;
import static dev.kuiper.samples.assets.Shapes.aboutZ;
import static dev.kuiper.samples.assets.Shapes.at;
import static dev.kuiper.samples.assets.Shapes.bevelled;
import static dev.kuiper.samples.assets.Shapes.cos;
import static dev.kuiper.samples.assets.Shapes.mirror;
import static dev.kuiper.samples.assets.Shapes.ring;
import static dev.kuiper.samples.assets.Shapes.rounded;
import static dev.kuiper.samples.assets.Shapes.sin;
import static dev.kuiper.samples.assets.Shapes.skin;
import static dev.kuiper.samples.assets.Shapes.slab;

import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** The robot: it stands on y = 0 and faces +Z, so that its left is +X. Each node's origin is its pivot. */
final class Rover {
    private static final float WHEEL_RADIUS = 0.22f;

    private static final int IVORY = 0xECEAE4;
    private static final int STEEL = 0x8C97A6;
    private static final int SLATE = 0x394353;
    private static final int RUBBER = 0x2A2E36;
    private static final int SCREEN = 0x121B2B;
    private static final int ORANGE = 0xF2762B;
    private static final int TEAL = 0x1F9FAE;
    private static final int LIGHT = 0x62E6FF;

    private Rover() {}

    static Model build() {
        Assembly robot = new Assembly();
        int body = robot.node("body", ROOT);
        robot.add(body, PAINT, body()).add(body, lamp(LIGHT), lights());
        int head = robot.node("head", body, 0, 1.06f, 0);
        robot.add(head, PAINT, head());
        robot.add(robot.node("eyes", head, 0, 0.25f, 0.27f), lamp(LIGHT), eyes());
        int drone = robot.node("drone", head, 0.62f, 0.5f, 0);
        robot.add(drone, PAINT, drone());
        robot.add(drone, lamp(LIGHT), new MeshBuilder().lathe(10, 0.06f, -0.016f, 0.072f, 0, 0.06f, 0.016f));
        for (int side = 1; side >= -1; side -= 2) {
            String suffix = side > 0 ? "_left" : "_right";
            int arm = robot.node("arm" + suffix, body, side * 0.39f, 0.89f, 0);
            robot.add(arm, PAINT, arm(side));
            robot.add(robot.node("hand" + suffix, arm, side * 0.02f, -0.3f, 0.2f), PAINT, hand());
            robot.add(robot.node("wheel_front" + suffix, body, side * 0.4f, WHEEL_RADIUS, 0.3f), PAINT, wheel(side));
            robot.add(robot.node("wheel_rear" + suffix, body, side * 0.4f, WHEEL_RADIUS, -0.3f), PAINT, wheel(side));
        }
        return robot.build("robot.gltf");
    }

    private static MeshBuilder body() {
        MeshBuilder mesh = new MeshBuilder();
        List<List<Vector3f>> chassis = List.of(
                slab(0.14f, 0.25f, 0.38f, 0.04f),
                slab(0.23f, 0.3f, 0.48f, 0.06f),
                slab(0.35f, 0.3f, 0.48f, 0.06f),
                slab(0.44f, 0.24f, 0.33f, 0.08f));
        skin(mesh, chassis, Shapes.bands(SLATE, ORANGE, IVORY));
        mesh.color(SLATE).lathe(12, 0.2f, 0.43f, 0.15f, 0.48f, 0.19f, 0.51f, 0.15f, 0.56f);
        rounded(mesh.color(IVORY).transform(at(0, 0.775f, 0)), 0.31f, 0.245f, 0.24f, 0.11f, 3);
        bevelled(mesh.color(TEAL).transform(at(0, 0.79f, 0.225f)), 0.19f, 0.125f, 0.035f, 0.025f);
        mesh.color(SLATE)
                .transform(at(0.075f, 0.79f, 0.25f).rotate(aboutX(90)))
                .lathe(12, 0.075f, 0, 0.065f, 0.022f, 0, 0.022f);
        bevelled(mesh.color(TEAL).transform(at(0, 0.78f, -0.27f)), 0.2f, 0.17f, 0.08f, 0.04f);
        mesh.transform(new Matrix4f());
        for (int slat = 0; slat < 3; slat++) {
            float y = 0.725f + 0.05f * slat;
            mesh.color(slat == 2 ? ORANGE : IVORY).box(-0.14f, y, 0.25f, -0.035f, y + 0.028f, 0.27f);
            mesh.color(SLATE).box(-0.12f, y, -0.36f, 0.12f, y + 0.025f, -0.34f);
        }
        mesh.color(SLATE).box(-0.22f, 0.25f, 0.47f, 0.22f, 0.33f, 0.492f);
        for (int end = -1; end <= 1; end += 2) {
            mesh.color(STEEL)
                    .transform(at(0, WHEEL_RADIUS, end * 0.3f).rotate(aboutZ(90)))
                    .lathe(6, 0.04f, -0.36f, 0.04f, 0.36f);
        }
        return mesh.color(SLATE)
                .transform(new Matrix4f())
                .lathe(12, 0.14f, 1.01f, 0.12f, 1.04f, 0.075f, 1.05f, 0.075f, 1.12f);
    }

    private static MeshBuilder lights() {
        return new MeshBuilder()
                .box(-0.2f, 0.27f, 0.48f, -0.1f, 0.31f, 0.5f)
                .box(0.1f, 0.27f, 0.48f, 0.2f, 0.31f, 0.5f)
                .transform(at(0.075f, 0.79f, 0.265f).rotate(aboutX(90)))
                .lathe(12, 0.048f, 0, 0, 0.025f);
    }

    private static MeshBuilder head() {
        MeshBuilder mesh = new MeshBuilder();
        rounded(mesh.color(IVORY).transform(at(0, 0.24f, 0)), 0.34f, 0.21f, 0.25f, 0.11f, 3);
        rounded(mesh.color(SCREEN).transform(at(0, 0.235f, 0.21f).scale(1, 1, 0.7f)), 0.29f, 0.165f, 0.085f, 0.075f, 3);
        bevelled(mesh.color(TEAL).transform(at(0, 0.24f, -0.24f)), 0.19f, 0.075f, 0.03f, 0.02f);
        for (int side = -1; side <= 1; side += 2) {
            mesh.transform(outward(side).translate(-0.24f, 0, 0))
                    .color(ORANGE)
                    .lathe(12, 0.105f, 0.33f, 0.1f, 0.375f, 0.07f, 0.395f)
                    .color(SLATE)
                    .lathe(12, 0.07f, 0.395f, 0, 0.385f);
        }
        return mesh.transform(at(0, 0.44f, 0))
                .color(SLATE)
                .lathe(8, 0.055f, 0, 0.04f, 0.025f, 0.01f, 0.035f, 0.01f, 0.11f)
                .color(ORANGE)
                .transform(at(0, 0.565f, 0))
                .sphere(8, 0.035f);
    }

    /** Two eyes and a smile. */
    private static MeshBuilder eyes() {
        MeshBuilder mesh = new MeshBuilder();
        for (int side = -1; side <= 1; side += 2) {
            mesh.transform(at(side * 0.12f, 0.012f, 0).scale(1, 1.3f, 1).rotate(aboutX(90)))
                    .lathe(14, 0.047f, -0.005f, 0.044f, 0.008f, 0, 0.012f);
        }
        mesh.transform(at(0, -0.015f, 0.004f));
        for (int angle = -48; angle < 48; angle += 16) {
            mesh.polygon(
                    List.of(lip(angle, 0.062f), lip(angle, 0.08f), lip(angle + 16, 0.08f), lip(angle + 16, 0.062f)));
        }
        return mesh;
    }

    private static Vector3f lip(float angle, float radius) {
        return new Vector3f(radius * sin(angle), -radius * cos(angle), 0);
    }

    private static MeshBuilder drone() {
        MeshBuilder mesh = new MeshBuilder()
                .color(IVORY)
                .lathe(10, 0, -0.065f, 0.045f, -0.05f, 0.068f, -0.014f, 0, -0.014f)
                .color(ORANGE)
                .lathe(10, 0, 0.014f, 0.068f, 0.014f, 0.045f, 0.048f, 0.008f, 0.06f)
                .color(SLATE);
        for (int blade = 0; blade < 3; blade++) {
            mesh.transform(at(0, 0.061f, 0).rotate(aboutY(60 * blade)).translate(0, -0.002f * blade, 0))
                    .box(-0.11f, 0, -0.01f, 0.11f, 0.005f, 0.01f);
        }
        return mesh;
    }

    private static MeshBuilder arm(int side) {
        return new MeshBuilder()
                .transform(outward(side))
                .color(SLATE)
                .lathe(8, 0.055f, -0.1f, 0.055f, -0.04f)
                .color(ORANGE)
                .lathe(12, 0, -0.05f, 0.09f, -0.05f, 0.09f, 0.05f, 0.055f, 0.085f)
                .color(IVORY)
                .lathe(12, 0.055f, 0.085f, 0, 0.09f)
                .transform(at(side * 0.02f, 0, 0))
                .color(STEEL)
                .lathe(8, 0.034f, -0.22f, 0.034f, -0.05f)
                .transform(at(side * 0.02f, -0.227f, 0))
                .color(SLATE)
                .sphere(8, 0.055f)
                .transform(at(side * 0.02f, -0.227f, 0).rotate(aboutX(110)))
                .color(IVORY)
                .lathe(10, 0, 0.03f, 0.05f, 0.035f, 0.068f, 0.16f)
                .color(TEAL)
                .lathe(10, 0.068f, 0.16f, 0.068f, 0.195f, 0, 0.205f);
    }

    /** A gripper of two bent fingers. */
    private static MeshBuilder hand() {
        MeshBuilder mesh = new MeshBuilder()
                .color(SLATE)
                .transform(new Matrix4f().rotate(aboutX(110)))
                .lathe(8, 0.03f, -0.02f, 0.048f, 0.025f, 0, 0.045f);
        for (int finger = 0; finger < 2; finger++) {
            mesh.transform(new Matrix4f().rotate(aboutX(110)).rotate(aboutY(180 * finger)));
            skin(
                    mesh,
                    List.of(
                            knuckle(0.025f, 0.015f, 0.016f),
                            knuckle(0.06f, 0.07f, 0.018f),
                            knuckle(0.03f, 0.13f, 0.009f)),
                    Shapes.bands(STEEL, ORANGE));
        }
        return mesh;
    }

    private static List<Vector3f> knuckle(float z, float y, float thickness) {
        return slab(y, 0.028f, thickness, 0).stream()
                .map(point -> point.add(0, 0, z))
                .toList();
    }

    private static MeshBuilder wheel(int side) {
        MeshBuilder mesh = new MeshBuilder().transform(outward(side));
        List<List<Vector3f>> tyre = List.of(
                ring(20, 0.185f, -0.08f),
                tread(-0.05f),
                tread(0.05f),
                ring(20, 0.185f, 0.085f),
                ring(20, 0.135f, 0.085f));
        skin(mesh, tyre, (band, lug) -> band < 3 && lug % 2 == 0 ? 0x454C59 : RUBBER);
        mesh.color(IVORY)
                .lathe(15, 0.14f, 0.08f, 0.128f, 0.1f, 0.105f, 0.09f)
                .color(ORANGE)
                .lathe(10, 0.045f, 0.085f, 0.04f, 0.115f, 0, 0.12f);
        for (int spoke = 0; spoke < 5; spoke++) {
            mesh.color(spoke == 0 ? ORANGE : IVORY)
                    .transform(outward(side).rotate(aboutY(72 * spoke)))
                    .polygon(List.of(
                            new Vector3f(-0.018f, 0.104f, 0.03f),
                            new Vector3f(-0.026f, 0.094f, 0.115f),
                            new Vector3f(0.026f, 0.094f, 0.115f),
                            new Vector3f(0.018f, 0.104f, 0.03f)));
        }
        return mesh;
    }

    private static List<Vector3f> tread(float y) {
        return ring(20, WHEEL_RADIUS, y);
    }

    /** Turns a lathe's +Y to point out of the robot's side, and its -X to point up. */
    private static Matrix4f outward(int side) {
        return mirror(side).rotate(aboutZ(-90));
    }
}
