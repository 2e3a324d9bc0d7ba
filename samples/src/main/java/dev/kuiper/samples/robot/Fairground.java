package dev.kuiper.samples.robot;

import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Color;
import dev.kuiper.render.model.Material;
import dev.kuiper.render.model.MeshBuilder;
import dev.kuiper.render.model.Model;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The place: a show ring hung with bunting, in a desert, late in the day. */
final class Fairground implements Painter {
    /** From the origin to just outside the poles, where the crowd begins. */
    static final float RADIUS = 5.6f;

    /** The far plane, where the haze has hidden everything. */
    static final float REACH = 140;

    private static final Fog HAZE = new Fog(Color.of(0xF8D2A8), 10, REACH);
    private static final Lighting EVENING = new Lighting(
            new Lighting.Light(new Vector3f(0.5f, -0.6f, -0.66f), new Vector3f(0.58f, 0.52f, 0.39f)),
            new Lighting.Light(new Vector3f(-0.7f, 0.1f, -0.6f), new Vector3f(0.22f, 0.19f, 0.17f)),
            new Lighting.Light(new Vector3f(-0.4f, -0.75f, 0.5f), new Vector3f(0.2f, 0.22f, 0.27f)),
            new Vector3f(0.5f, 0.49f, 0.55f));

    private static final int POLES = 7;
    private static final float POLE_RING = 5.3f;
    private static final float POLE_HEIGHT = 2.9f;

    /** The radians from one pole to the next. */
    private static final double POLE_STEP = 0.7;

    private static final int FLAGS_A_SPAN = 9;
    private static final int[] FLAG_COLORS = {0xF2762B, 0xFFF4DE, 0x1F9FAE, 0xFFC93C, 0xE0484F};
    private static final int SLATE = 0x394353;
    private static final Matrix4fc HERE = new Matrix4f();

    private final Pipeline desert;
    private final Model bunting = bunting();

    Fairground(Stage stage) {
        desert = stage.own(stage.pipeline("sky.vert", "robot/desert.frag")
                .cull(VK_CULL_MODE_NONE)
                .keepDepth()
                .build());
    }

    void draw(Frame frame) {
        frame.light(EVENING);
        frame.fog(HAZE);
        frame.draw(bunting, HERE);
        frame.paint(this);
    }

    /** The ground and the sky are behind everything else, so one triangle at the far plane paints them both. */
    @Override
    public void paint(Commands commands) {
        commands.bind(desert);
        vkCmdDraw(commands.handle(), 3, 1, 0, 0);
    }

    private static Model bunting() {
        MeshBuilder poles = new MeshBuilder();
        MeshBuilder lamps = new MeshBuilder();
        MeshBuilder flags = new MeshBuilder();
        for (int pole = 0; pole < POLES; pole++) {
            Vector3f top = poleTop(pole);
            poles.transform(new Matrix4f().translation(top.x, 0, top.z))
                    .color(SLATE)
                    .lathe(8, 0.16f, 0, 0.16f, 0.08f, 0.07f, 0.16f, 0.06f, 0.5f, 0.04f, 0.52f)
                    .color(0xFFF4DE)
                    .lathe(8, 0.04f, 0.52f, 0.03f, POLE_HEIGHT)
                    .color(SLATE)
                    .lathe(8, 0.03f, POLE_HEIGHT, 0.09f, POLE_HEIGHT + 0.08f, 0, POLE_HEIGHT + 0.08f);
            lamps.transform(new Matrix4f().translation(top.x, POLE_HEIGHT + 0.2f, top.z))
                    .sphere(12, 0.15f);
            if (pole > 0) {
                hang(flags, poleTop(pole - 1), top, pole * FLAGS_A_SPAN);
            }
        }
        Material paint = Material.of(Color.WHITE);
        return new Model(
                "bunting",
                List.of(new Model.Node("bunting", -1, HERE)),
                List.of(
                        new Model.Part(0, poles.build(), paint),
                        new Model.Part(
                                0,
                                lamps.build(),
                                Material.of(Color.of(0x807060)).withGlow(Color.of(0xFFE2A0))),
                        new Model.Part(
                                0,
                                flags.build(),
                                Material.of(Color.WHITE).withSpecular(0).withTwoSided(true))));
    }

    private static Vector3f poleTop(int pole) {
        double bearing = (pole - (POLES - 1) / 2.0) * POLE_STEP;
        return new Vector3f()
                .set(POLE_RING * StrictMath.sin(bearing), POLE_HEIGHT, -POLE_RING * StrictMath.cos(bearing));
    }

    /** A string that sags between two poles, with its pennants. */
    private static void hang(MeshBuilder mesh, Vector3fc from, Vector3fc to, int firstColor) {
        Vector3f thickness = new Vector3f(0, 0.015f, 0);
        for (int flag = 0; flag < FLAGS_A_SPAN; flag++) {
            Vector3f left = sagging(from, to, (float) flag / FLAGS_A_SPAN);
            Vector3f right = sagging(from, to, (flag + 1f) / FLAGS_A_SPAN);
            mesh.color(SLATE)
                    .polygon(List.of(
                            left, right, right.add(thickness, new Vector3f()), left.add(thickness, new Vector3f())));
            mesh.color(FLAG_COLORS[(firstColor + flag) % FLAG_COLORS.length])
                    .polygon(List.of(
                            left.lerp(right, 0.12f, new Vector3f()),
                            left.lerp(right, 0.5f, new Vector3f()).sub(0, 0.36f, 0),
                            left.lerp(right, 0.88f, new Vector3f())));
        }
    }

    private static Vector3f sagging(Vector3fc from, Vector3fc to, float share) {
        return from.lerp(to, share, new Vector3f()).sub(0, 0.03f + 1.4f * share * (1 - share), 0);
    }
}
