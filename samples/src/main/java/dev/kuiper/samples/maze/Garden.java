package dev.kuiper.samples.maze;

import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP;
import static org.lwjgl.vulkan.VK10.vkCmdDraw;

import dev.kuiper.render.app.Stage;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Painter;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.gpu.Commands;
import dev.kuiper.render.gpu.Pipeline;
import dev.kuiper.render.model.Color;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** The maze's setting: the sky, the afternoon sun, and a floor that one small shader paints. */
final class Garden implements Painter {
    /** Where the haze hides everything. */
    static final float HORIZON = 150;

    private static final Sky SKY = new Sky(Color.of(0x1560D8), Color.of(0xB9DAF6));
    private static final Fog FOG = new Fog(SKY.horizon(), 38, HORIZON);
    private static final Lighting LIGHTING = new Lighting(
            new Lighting.Light(new Vector3f(0.5f, -0.72f, -0.48f), new Vector3f(0.68f, 0.61f, 0.47f)),
            new Lighting.Light(new Vector3f(-0.5f, 0.1f, -0.85f), new Vector3f(0.12f, 0.11f, 0.1f)),
            new Lighting.Light(new Vector3f(-0.3f, -0.9f, 0.3f), new Vector3f(0.1f, 0.12f, 0.15f)),
            new Vector3f(0.44f, 0.47f, 0.55f));
    private static final double SHADOW_RADIUS = 34;

    private final Pipeline floor;
    private final Vector3d shaded = new Vector3d();

    Garden(Stage stage) {
        floor = stage.own(stage.pipeline("maze/floor.vert", "maze/floor.frag")
                .constants(Plan.CELL, Plan.COURT_COLUMNS * Plan.CELL, Plan.COURT_ROWS * Plan.CELL)
                .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_STRIP)
                .build());
    }

    /** Sets the scene, with shadows where the camera looks: around a point and north of it. */
    void draw(Frame frame, Vector3dc focus) {
        frame.light(LIGHTING);
        frame.sky(SKY);
        frame.fog(FOG);
        frame.shadows(focus.add(0, 0, -SHADOW_RADIUS / 2, shaded), SHADOW_RADIUS);
        frame.paint(this);
    }

    @Override
    public void paint(Commands commands) {
        commands.bind(floor);
        vkCmdDraw(commands.handle(), 4, 1, 0, 0);
    }
}
