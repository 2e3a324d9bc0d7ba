package dev.kuiper.render.draw.internal.scene;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A unit shape of debug lines.
 *
 * @param points two for each line
 * @param firstIndex where they start when all shapes lie one after another
 */
public record Wireframe(List<Vector3fc> points, int firstIndex) {
    private static final int SEGMENTS = 48;

    /** Three circles of radius 1, one around each axis. */
    public static final Wireframe SPHERE = new Wireframe(sphere(), 0);

    /** The twelve edges of the cube from -1 to 1. */
    public static final Wireframe BOX = new Wireframe(box(), SPHERE.points.size());

    public static final List<Wireframe> ALL = List.of(SPHERE, BOX);

    private static List<Vector3fc> sphere() {
        List<Vector3fc> points = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            for (int end = 1; end <= 2 * SEGMENTS; end++) {
                int corner = end / 2;
                double angle = 2 * Math.PI * corner / SEGMENTS;
                points.add(around(axis, 0, (float) StrictMath.cos(angle), (float) StrictMath.sin(angle)));
            }
        }
        return List.copyOf(points);
    }

    private static List<Vector3fc> box() {
        List<Vector3fc> points = new ArrayList<>();
        for (int axis = 0; axis < 3; axis++) {
            for (int signs = 0; signs < 8; signs++) {
                points.add(around(axis, (signs & 1) * 2 - 1, (signs & 2) - 1, (signs >> 1 & 2) - 1));
            }
        }
        return List.copyOf(points);
    }

    private static Vector3f around(int axis, float along, float second, float third) {
        return new Vector3f()
                .setComponent(axis, along)
                .setComponent((axis + 1) % 3, second)
                .setComponent((axis + 2) % 3, third);
    }
}
