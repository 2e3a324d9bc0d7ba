package dev.kuiper.benchmarks.jmh.culling;

import com.jme3.bounding.BoundingBox;
import com.jme3.bounding.BoundingSphere;
import com.jme3.math.Quaternion;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.joml.Quaterniondc;

/**
 * jMonkeyEngine's camera, with a lasting volume for each object. A volume remembers the plane that last rejected it and
 * tries that one first, which pays while the camera turns slowly.
 */
final class JmeCuller implements SceneCuller {
    // One of the two is empty. Arrays of the exact types spare the loops a type check.
    private final BoundingSphere[] spheres;
    private final BoundingBox[] boxes;
    private final Camera[] cameras;

    JmeCuller(CullingScene scene) {
        Spheres table = scene.spheres();
        IntFunction<Vector3f> center = id -> new Vector3f(table.x(id), table.y(id), table.z(id));
        spheres = new BoundingSphere[scene.hasBoxes() ? 0 : table.count()];
        Arrays.setAll(spheres, id -> new BoundingSphere(table.radius(id), center.apply(id)));
        boxes = new BoundingBox[table.count() - spheres.length];
        Arrays.setAll(boxes, id -> {
            float half = table.radius(id);
            return new BoundingBox(center.apply(id), half, half, half);
        });
        cameras = scene.poses().stream().map(JmeCuller::camera).toArray(Camera[]::new);
    }

    @Override
    public int cull(int pose, int[] visible) {
        Camera camera = cameras[pose];
        int found = 0;
        for (int id = 0; id < spheres.length; id++) {
            camera.setPlaneState(0);
            if (camera.contains(spheres[id]) != Camera.FrustumIntersect.Outside) {
                visible[found++] = id;
            }
        }
        for (int id = 0; id < boxes.length; id++) {
            camera.setPlaneState(0);
            if (camera.contains(boxes[id]) != Camera.FrustumIntersect.Outside) {
                visible[found++] = id;
            }
        }
        return found;
    }

    private static Camera camera(CameraPose pose) {
        Camera camera = new Camera(16, 9);
        camera.setFrustumPerspective(
                (float) Math.toDegrees(CameraPose.FOV_Y), (float) CameraPose.ASPECT, (float) pose.near(), (float)
                        pose.far());
        camera.setLocation(
                new Vector3f((float) pose.eye().x(), (float) pose.eye().y(), (float)
                        pose.eye().z()));
        // This camera looks along +Z, so the rotation includes half a turn about Y.
        Quaterniondc q = pose.orientation();
        camera.setRotation(new Quaternion((float) -q.z(), (float) q.w(), (float) q.x(), (float) -q.y()));
        return camera;
    }
}
