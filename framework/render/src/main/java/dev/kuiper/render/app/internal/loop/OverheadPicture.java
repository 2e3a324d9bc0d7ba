package dev.kuiper.render.app.internal.loop;

import dev.kuiper.render.app.LoadedScene;
import dev.kuiper.render.app.internal.output.Picture;
import dev.kuiper.render.app.internal.platform.Display;
import dev.kuiper.render.app.internal.platform.OffscreenTarget;
import dev.kuiper.render.draw.Culling;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.draw.Lighting;
import dev.kuiper.render.draw.Sky;
import dev.kuiper.render.draw.internal.Renderer;
import dev.kuiper.render.draw.internal.culling.Techniques;
import dev.kuiper.render.draw.internal.view.DebugView;
import dev.kuiper.render.draw.internal.view.DrawOptions;
import dev.kuiper.render.gpu.Image;
import dev.kuiper.render.model.Color;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Renders a level from straight above, for a map. */
final class OverheadPicture {
    /** The camera is this many times as far away as the map is wide, so that next to no perspective is left. */
    private static final double DISTANCE = 100;

    private static final Lighting NOON = new Lighting(
            new Lighting.Light(new Vector3f(0.5f, -0.75f, 0.4f), new Vector3f(0.42f)),
            new Lighting.Light(new Vector3f(0, 1, 0), new Vector3f()),
            new Lighting.Light(new Vector3f(0, 1, 0), new Vector3f()),
            new Vector3f(0.66f));

    private OverheadPicture() {}

    static Picture of(
            Display display, Renderer renderer, LoadedScene level, Vector3dc center, double halfSide, int pixels) {
        double height = DISTANCE * 2 * halfSide;
        Lens lens = new Lens(2 * Math.atan(halfSide / height), height / 2, 2 * height);
        FreeCamera camera = new FreeCamera(lens, new Vector3d(center).add(0, height, 0), 0, 0);
        camera.placement().turnTo(0, -Math.PI / 2, 0).beginStep();

        DrawOptions options = new DrawOptions(Techniques.of(Culling.CPU), true, false, false, DebugView.NORMAL);
        Frame frame = renderer.begin(0, 1, options);
        frame.lookThrough(camera);
        frame.light(NOON);
        frame.sky(new Sky(Color.WHITE, Color.of(0xEEF1F6)));
        frame.shadows(center, 1.2 * halfSide);
        frame.draw(level.field());
        try (OffscreenTarget target = new OffscreenTarget(
                display.device(),
                new Image.Shape(pixels, pixels, display.target().format()))) {
            display.device().runNow(commands -> renderer.record(commands, target.image(), options, overlay -> {}));
            return Picture.read(display.device(), target.image());
        }
    }
}
