package dev.kuiper.samples.robot;

import static java.lang.Math.PI;
import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import dev.kuiper.render.model.Clip;
import dev.kuiper.render.model.Clip.Property;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.Placement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The suite's own clip. Each channel's keys are samples of a function of the beat, which ends as it begins. */
final class Dance {
    private static final int BEATS = 8;
    private static final float SECONDS_A_BEAT = 0.5f;
    private static final int KEYS_A_BEAT = 12;

    private final Model robot;
    private final List<Clip.Channel> channels = new ArrayList<>();

    private Dance(Model robot) {
        this.robot = robot;
    }

    /** The suite's robot with two antennae and the clip {@code dance}. */
    static Model dancer(Model plain) {
        Model robot = plain;
        for (int side = 1; side >= -1; side -= 2) {
            Matrix4f mount = new Matrix4f().translation(side * 0.18f, 0.43f, 0).rotateZ(side * -0.25f);
            robot = Antenna.addTo(robot, node(robot, "head"), "antenna" + suffix(side), mount);
        }
        return robot.withClips(List.of(new Dance(robot).clip()));
    }

    private Clip clip() {
        // It hops on each beat, squashes as it lands, and leans from side to side.
        move("body", beat -> vector(0.12 * cos(PI * beat), 0.16 * Math.abs(sin(PI * beat)), 0));
        scale("body", beat -> vector(1 + 0.04 * cos(2 * PI * beat), 1 - 0.06 * cos(2 * PI * beat), 1));
        turn("body", beat -> angles(0.45 * sin(PI * beat / 4), 0, 0.12 * sin(PI * beat)));
        turn("head", beat -> angles(-0.3 * sin(PI * beat / 4), 0.08 * sin(2 * PI * beat), 0.2 * sin(PI * beat - 0.6)));
        scale("eyes", beat -> vector(1, Math.min(1, 0.1 + 4 * Math.abs(beat - 5)), 1));
        move("drone", beat -> vector(0.62 * (cos(PI * beat / 2) - 1), -0.1, -0.62 * sin(PI * beat / 2)));
        turn("drone", beat -> angles(2 * PI * beat, 0, 0.2));
        limbs(1);
        limbs(-1);
        return new Clip("dance", channels);
    }

    private void limbs(int side) {
        turn("arm" + suffix(side), beat -> angles(side * 0.5, -1.5 + side * sin(PI * beat), 0));
        turn("hand" + suffix(side), beat -> angles(0, 0, 0.8 * sin(2 * PI * beat)));
        for (int bone = 1; bone < Antenna.BONES; bone++) {
            // Each bone lags behind the one below it, so a wave runs up the antenna.
            double lag = 0.8 + 0.45 * bone;
            turn(
                    "antenna" + suffix(side) + "_" + bone,
                    beat -> angles(0, 0.12 * sin(2 * PI * beat - lag), 0.36 * sin(PI * beat - lag) - side * 0.08));
        }
    }

    /** A key replaces the node's translation, so the one at rest is added to the offset. */
    private void move(String name, DoubleFunction<Vector3f> offset) {
        Vector3f rest = robot.nodes().get(node(robot, name)).transform().getTranslation(new Vector3f());
        channel(name, Property.TRANSLATION, beat -> floats(offset.apply(beat).add(rest)));
    }

    private void scale(String name, DoubleFunction<Vector3f> size) {
        channel(name, Property.SCALE, beat -> floats(size.apply(beat)));
    }

    private void turn(String name, DoubleFunction<Quaternionf> rotation) {
        channel(name, Property.ROTATION, beat -> {
            Quaternionf turn = rotation.apply(beat);
            return new float[] {turn.x, turn.y, turn.z, turn.w};
        });
    }

    private void channel(String name, Property property, DoubleFunction<float[]> value) {
        int width = property == Property.ROTATION ? 4 : 3;
        float[] times = new float[BEATS * KEYS_A_BEAT + 1];
        float[] values = new float[width * times.length];
        for (int key = 0; key < times.length; key++) {
            times[key] = SECONDS_A_BEAT * key / KEYS_A_BEAT;
            System.arraycopy(value.apply((double) key / KEYS_A_BEAT), 0, values, width * key, width);
        }
        channels.add(new Clip.Channel(node(robot, name), property, Clip.Interpolation.LINEAR, times, values));
    }

    private static int node(Model model, String name) {
        return model.nodes().stream().map(Model.Node::name).toList().indexOf(name);
    }

    private static String suffix(int side) {
        return side > 0 ? "_left" : "_right";
    }

    private static Quaternionf angles(double yaw, double pitch, double roll) {
        return new Quaternionf(new Placement().turnTo(yaw, pitch, roll).orientation());
    }

    private static Vector3f vector(double x, double y, double z) {
        return new Vector3f().set(x, y, z);
    }

    private static float[] floats(Vector3f vector) {
        return new float[] {vector.x, vector.y, vector.z};
    }
}
