package dev.kuiper.benchmarks.jmh.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.camera.Placement;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where the camera is in one call. */
public record CameraPose(Vector3dc eye, Quaterniondc orientation, double near, double far) {
    static final double FOV_Y = Math.PI / 3;
    static final double ASPECT = 16.0 / 9;

    /** From this far, the whole scene fits the view. */
    private static final double AFAR = 4000;

    /** What the camera does. All but {@code JUMPING} turn one degree a pose, and the last three circle the scene. */
    public enum View {
        TURNING,
        JUMPING,
        NONE,
        HALF,
        ALL;

        /** Reads a value of the parameter {@code view}, or throws an {@link IllegalArgumentException}. */
        public static View parse(String name) {
            try {
                return valueOf(name.toUpperCase(Locale.ROOT));
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        "view must be turning, jumping, none, half or all, not '" + name + "'", e);
            }
        }

        List<CameraPose> poses() {
            SplittableRandom random = new SplittableRandom(2);
            return IntStream.range(0, 360)
                    .mapToObj(degrees -> pose(degrees, random))
                    .toList();
        }

        private CameraPose pose(int degrees, SplittableRandom random) {
            double yaw = this == JUMPING ? random.nextDouble(2 * Math.PI) : Math.toRadians(degrees);
            double pitch = this == JUMPING ? Math.asin(random.nextDouble(-1, 1)) : 0;
            Quaterniondc orientation = new Placement().turnTo(yaw, pitch, 0).orientation();
            Vector3d back = orientation.transform(new Vector3d(0, 0, AFAR));
            return switch (this) {
                case TURNING, JUMPING -> new CameraPose(new Vector3d(), orientation, 1, 1000);
                case NONE -> new CameraPose(back.negate(), orientation, 100, AFAR);
                case HALF -> new CameraPose(back, orientation, 100, AFAR);
                case ALL -> new CameraPose(back, orientation, 100, 2 * AFAR);
            };
        }
    }

    Frustum frustum() {
        return Frustum.perspective(eye, orientation, FOV_Y, ASPECT, near, far);
    }
}
