package dev.kuiper.benchmarks.jmh;

import com.jme3.bounding.BoundingSphere;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import org.joml.Quaterniondc;

/**
 * jMonkeyEngine's camera, with a lasting volume for each sphere. A volume remembers the plane that last rejected it and
 * tries that one first, which pays while the camera turns slowly.
 */
final class JmeContestant implements Contestant {
    private final BoundingSphere[] volumes;
    private final Camera camera = new Camera(16, 9);
    private final Quaternion rotation = new Quaternion();

    JmeContestant(CullingScene scene) {
        Spheres spheres = scene.spheres();
        volumes = new BoundingSphere[spheres.count()];
        Arrays.setAll(
                volumes,
                id -> new BoundingSphere(
                        spheres.radius(id), new Vector3f(spheres.x(id), spheres.y(id), spheres.z(id))));
        camera.setFrustumPerspective(
                (float) Math.toDegrees(CullingScene.FOV_Y),
                (float) CullingScene.ASPECT,
                (float) CullingScene.NEAR,
                (float) CullingScene.FAR);
    }

    @Override
    public int cull(Quaterniondc orientation, int[] visible) {
        // This camera looks along +Z, so the rotation includes half a turn about Y.
        camera.setRotation(rotation.set(
                (float) -orientation.z(), (float) orientation.w(), (float) orientation.x(), (float) -orientation.y()));
        int found = 0;
        for (int id = 0; id < volumes.length; id++) {
            camera.setPlaneState(0);
            if (camera.contains(volumes[id]) != Camera.FrustumIntersect.Outside) {
                visible[found++] = id;
            }
        }
        return found;
    }
}
