package dev.kuiper.benchmarks.jmh.bounds;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.joml.Matrix4f;

/** Random volumes and poses for the benchmarks of bounds. */
public final class BoundsOperands {
    static final int COUNT = 1024;

    /** Results may differ by this much. They reach about 100. */
    private static final float ROUNDING = 0.01f;

    /** For each volume: x, y, z of its centre, and three sizes. */
    final float[][] volumes = new float[COUNT][];

    /** A rotation, an even scale and a shift each, which every library can represent. */
    final Transform[] poses;

    private final SplittableRandom random = new SplittableRandom(3);

    BoundsOperands() {
        for (int i = 0; i < COUNT; i++) {
            volumes[i] = new float[] {any(), any(), any(), size(), size(), size()};
        }
        poses = Stream.generate(() -> new Transform(
                        new Vector3f(any(), any(), any()),
                        new Quaternion().fromAngles(any(), any(), any()),
                        Vector3f.UNIT_XYZ.mult(size())))
                .limit(COUNT)
                .toArray(Transform[]::new);
    }

    /** Reads a value of the parameter {@code operation}, or throws an {@link IllegalArgumentException}. */
    public static boolean isMerge(String operation) {
        return switch (operation.toLowerCase(Locale.ROOT)) {
            case "merge" -> true;
            case "transform" -> false;
            default ->
                throw new IllegalArgumentException("operation must be merge or transform, not '" + operation + "'");
        };
    }

    /** The volume that volume i is merged with. */
    static int partner(int i) {
        return (i + 1) & (COUNT - 1);
    }

    static void requireSame(String peer, float[] theirs, float[] ours) {
        for (int i = 0; i < ours.length; i++) {
            if (!(Math.abs(theirs[i] - ours[i]) <= ROUNDING)) {
                throw new IllegalStateException(peer + " gives " + theirs[i] + " where Kuiper gives " + ours[i]);
            }
        }
    }

    /** A pose's matrix, column by column. */
    static float[] columns(Transform pose) {
        float[] columns = new float[16];
        pose.toTransformMatrix().get(columns, false);
        return columns;
    }

    Matrix4f[] matrices() {
        return Stream.of(poses).map(pose -> new Matrix4f().set(columns(pose))).toArray(Matrix4f[]::new);
    }

    private float any() {
        return random.nextFloat(-10, 10);
    }

    private float size() {
        return random.nextFloat(1, 4);
    }
}
