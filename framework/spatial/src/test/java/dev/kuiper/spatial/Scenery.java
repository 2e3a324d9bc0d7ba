package dev.kuiper.spatial;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Sphere;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.SplittableRandom;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** Seeded random geometry for property tests. */
public final class Scenery {
    private final SplittableRandom random;

    public Scenery(long seed) {
        random = new SplittableRandom(seed);
    }

    public int below(int bound) {
        return random.nextInt(bound);
    }

    public double between(double least, double most) {
        return random.nextDouble(least, most);
    }

    /** A size from a thousandth to a million, with each order of magnitude as likely as any other. */
    public double scale() {
        return Math.pow(10, between(-3, 6));
    }

    public Vector3d point(double reach) {
        return new Vector3d(between(-reach, reach), between(-reach, reach), between(-reach, reach));
    }

    public Vector3d direction() {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }

    public Quaterniond rotation() {
        return new Quaterniond().fromAxisAngleRad(direction(), between(0, 2 * Math.PI));
    }

    public Sphere sphere() {
        Vector3d center = point(scale());
        return new Sphere((float) center.x, (float) center.y, (float) center.z, (float) scale());
    }

    public Spheres spheres(int count, double reach, double largestRadius) {
        Spheres spheres = new Spheres(count);
        for (int id = 0; id < count; id++) {
            Vector3d center = point(reach);
            spheres.set(id, (float) center.x, (float) center.y, (float) center.z, (float) between(0, largestRadius));
        }
        return spheres;
    }

    /** Two rotations around a scale, so that the matrix shears and may mirror. */
    public Matrix4f affine(Vector3d scales) {
        Vector3d shift = point(scale());
        return new Matrix4f()
                .translate((float) shift.x, (float) shift.y, (float) shift.z)
                .rotate(new Quaternionf(rotation()))
                .scale((float) scales.x, (float) scales.y, (float) scales.z)
                .rotate(new Quaternionf(rotation()));
    }

    /** A perspective or orthographic frustum that sees about that far, or without end. */
    public Frustum frustum(Vector3d eye, double reach) {
        Quaterniond orientation = below(4) == 0 ? new Quaterniond() : rotation();
        double near = reach * between(1e-4, 0.2);
        double far = below(4) == 0 ? Double.POSITIVE_INFINITY : reach * between(0.5, 2);
        return below(3) == 0
                ? Frustum.orthographic(eye, orientation, reach * between(0.1, 2), reach * between(0.1, 2), -near, far)
                : Frustum.perspective(eye, orientation, between(0.1, 3), between(0.3, 3), near, far);
    }
}
