package dev.kuiper.samples.freecam;

import dev.kuiper.render.model.SceneCamera;
import dev.kuiper.spatial.bounds.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A way through a level, in the file's coordinates: keys that lie {@code stride} steps apart. */
record CameraPath(List<LookAt> keys, int stride) {
    private static final int STEPS_A_SECOND = 60;

    /** A generated path lasts 30 seconds. */
    private static final int STRIDE = 6;

    private static final int KEYS = 30 * STEPS_A_SECOND / STRIDE + 1;

    /** A longer animation is sampled less often than at every step, and one of over a day is cut short. */
    private static final int MOST_KEYS = 20_000;

    private static final double LONGEST_SECONDS = 86_400;

    static CameraPath of(Walk walk, Vector3dc origin) {
        return new CameraPath(walk.keys(KEYS, origin), STRIDE);
    }

    /** Once around a box, from a three-quarter view of its +Z side, and far enough away to see it all. */
    static CameraPath orbit(Box box, Vector3dc origin, double fovY) {
        Vector3d center = box.center(new Vector3d()).add(origin);
        double distance = 0.5 * box.size(new Vector3d()).length() / StrictMath.sin(fovY / 2);
        List<LookAt> keys = new ArrayList<>();
        for (int key = 0; key < KEYS; key++) {
            double angle = 0.6 + 2 * Math.PI * key / (KEYS - 1);
            Vector3d away = new Vector3d(StrictMath.sin(angle), 0.4, StrictMath.cos(angle));
            keys.add(new LookAt(away.normalize(distance).add(center), center));
        }
        return new CameraPath(keys, STRIDE);
    }

    /** That of a file's camera, which looks at points {@code reach} away. A still camera has one key. */
    static CameraPath of(SceneCamera camera, double reach) {
        List<SceneCamera.Key> path = camera.path();
        int steps = (int)
                Math.round(Math.min(LONGEST_SECONDS, path.get(path.size() - 1).seconds()) * STEPS_A_SECOND);
        int stride = 1 + steps / MOST_KEYS;
        List<LookAt> keys = new ArrayList<>();
        for (int step = 0, next = 0; step <= steps; step += stride) {
            double seconds = (double) step / STEPS_A_SECOND;
            while (next < path.size() - 1 && path.get(next).seconds() < seconds) {
                next++;
            }
            SceneCamera.Key from = path.get(Math.max(0, next - 1));
            SceneCamera.Key to = path.get(next);
            double share = next == 0 ? 1 : Math.min(1, (seconds - from.seconds()) / (to.seconds() - from.seconds()));
            Vector3d position = from.position().lerp(to.position(), share, new Vector3d());
            Vector3d ahead = ahead(slerp(from.orientation(), to.orientation(), share));
            keys.add(new LookAt(position, ahead.mul(reach).add(position)));
        }
        return new CameraPath(keys, stride);
    }

    /** A view straight up or down is tipped a little, so that it still says which way the top of the picture is. */
    private static Vector3d ahead(Quaterniondc orientation) {
        Vector3d ahead = orientation.transform(new Vector3d(0, 0, -1));
        return Math.abs(ahead.y) < 1 - 1e-8 ? ahead : orientation.transform(new Vector3d(0, -1e-3 * ahead.y, -1));
    }

    /** JOML's does not use {@link StrictMath}. */
    private static Quaterniond slerp(Quaterniondc from, Quaterniondc to, double share) {
        double cosine = from.dot(to);
        double angle = Math.max(1e-9, StrictMath.acos(Math.min(1, Math.abs(cosine))));
        double a = StrictMath.sin((1 - share) * angle) / angle;
        double b = Math.copySign(StrictMath.sin(share * angle) / angle, cosine);
        return new Quaterniond(
                        a * from.x() + b * to.x(),
                        a * from.y() + b * to.y(),
                        a * from.z() + b * to.z(),
                        a * from.w() + b * to.w())
                .normalize();
    }

    /** As the {@code CAMERA} lines of an input script. */
    String script() {
        return IntStream.range(0, keys.size())
                .mapToObj(key -> keys.get(key).line((long) key * stride))
                .collect(Collectors.joining());
    }
}
