package dev.kuiper.samples.freecam;

import dev.kuiper.render.draw.Field;
import dev.kuiper.render.draw.Fog;
import dev.kuiper.render.draw.Frame;
import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.FreeCamera;
import dev.kuiper.spatial.camera.Lens;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The town or the showroom.
 *
 * @param objects everything that is counted and culled
 * @param ground draws what it stands on
 * @param solids the same objects and ground, to walk on
 * @param sight the distance to the far plane
 * @param shadowRadius how far shadows must reach for a camera near the ground
 */
record Scenery(Field objects, Paving ground, Solids solids, float sight, double shadowRadius) implements World {
    static final Vector3dc START = new Vector3d(8, 0, 0);
    static final double PITCH = -Math.PI / 10;

    private static final Vector3dc ORIGIN = new Vector3d();

    /** Its objects are named after their models. */
    Scenery(Field objects, List<Model> models, Paving ground, Terrain terrain, float sight, double shadowRadius) {
        this(
                objects,
                ground,
                new Solids(objects, models, id -> models.get(objects.model(id)).name(), terrain, sight),
                sight,
                shadowRadius);
    }

    @Override
    public Vector3dc origin() {
        return ORIGIN;
    }

    @Override
    public double metre() {
        return 1;
    }

    @Override
    public FreeCamera start() {
        return new FreeCamera(Lens.of(0.1, sight), START, Math.PI / 2, PITCH);
    }

    @Override
    public void draw(Frame frame, FreeCamera camera) {
        frame.lookThrough(camera);
        frame.sky(SKY);
        frame.fog(new Fog(SKY.horizon(), 40, sight));
        castShadows(frame, camera);
        frame.draw(objects);
        frame.paint(ground);
    }

    /** Spends the shadow map on what lies ahead. Its reach doubles with the height, in steps, so edges do not crawl. */
    private void castShadows(Frame frame, FreeCamera camera) {
        Vector3d eye = camera.placement().positionAt(frame.blend(), new Vector3d());
        Quaterniond gaze = camera.placement().orientationAt(frame.blend(), new Quaterniond());
        int doublings = Math.getExponent(4 * (eye.y - Paving.LEVEL) / shadowRadius) + 1;
        double radius = Math.scalb(shadowRadius, Math.max(0, Math.min(3, doublings)));
        Vector3d ahead = gaze.transform(new Vector3d(0, 0, -0.7 * radius)).add(eye);
        frame.shadows(ahead.setComponent(1, Paving.LEVEL), radius);
    }
}
