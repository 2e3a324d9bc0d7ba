package dev.kuiper.benchmarks.jmh;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.bounding.BoundingVolume;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import org.joml.Quaterniondc;

/**
 * jMonkeyEngine's camera, with a lasting volume for each object. A volume remembers the plane that last rejected it and
 * tries that one first, which pays while the camera turns slowly.
 */
final class JmeContestant implements Contestant {
    private final BoundingVolume[] volumes;
    private final Camera[] cameras;

    JmeContestant(CullingScene scene) {
        Spheres spheres = scene.spheres();
        volumes = new BoundingVolume[spheres.count()];
        Arrays.setAll(volumes, id -> {
            Vector3f center = new Vector3f(spheres.x(id), spheres.y(id), spheres.z(id));
            float radius = spheres.radius(id);
            return scene.hasBoxes()
                    ? new BoundingBox(center, radius, radius, radius)
                    : new BoundingSphere(radius, center);
        });
        cameras = scene.shots().stream().map(JmeContestant::camera).toArray(Camera[]::new);
    }

    @Override
    public int cull(int shot, int[] visible) {
        Camera camera = cameras[shot];
        int found = 0;
        for (int id = 0; id < volumes.length; id++) {
            camera.setPlaneState(0);
            if (camera.contains(volumes[id]) != Camera.FrustumIntersect.Outside) {
                visible[found++] = id;
            }
        }
        return found;
    }

    private static Camera camera(Shot shot) {
        Camera camera = new Camera(16, 9);
        camera.setFrustumPerspective(
                (float) Math.toDegrees(Shot.FOV_Y), (float) Shot.ASPECT, (float) shot.near(), (float) shot.far());
        camera.setLocation(
                new Vector3f((float) shot.eye().x(), (float) shot.eye().y(), (float)
                        shot.eye().z()));
        // This camera looks along +Z, so the rotation includes half a turn about Y.
        Quaterniondc q = shot.orientation();
        camera.setRotation(new Quaternion((float) -q.z(), (float) q.w(), (float) q.x(), (float) -q.y()));
        return camera;
    }
}
