package dev.kuiper.spatial.camera;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;

/** The rotations that need trigonometry, through {@link StrictMath}, since JOML's may differ between machines. */
final class Rotations {
    /** Above this cosine an arc and its chord agree to within rounding. */
    private static final double NEARLY_EQUAL = 1 - 1e-12;

    private Rotations() {}

    /** Roll about Z, then pitch about X, then yaw about Y. */
    static Quaterniond yawPitchRoll(double yaw, double pitch, double roll, Quaterniond dest) {
        double sinYaw = sinHalf(yaw);
        double cosYaw = cosHalf(yaw);
        double sinPitch = sinHalf(pitch);
        double cosPitch = cosHalf(pitch);
        return dest.set(cosYaw * sinPitch, sinYaw * cosPitch, -sinYaw * sinPitch, cosYaw * cosPitch)
                .mul(0, 0, sinHalf(roll), cosHalf(roll));
    }

    // Most joints turn about one axis, and StrictMath allocates even for an angle of 0. The bits are the same.
    private static double sinHalf(double angle) {
        return angle == 0 ? angle : StrictMath.sin(angle / 2);
    }

    private static double cosHalf(double angle) {
        return angle == 0 ? 1 : StrictMath.cos(angle / 2);
    }

    /** Turns from one rotation to another at an even rate, the short way round. */
    static Quaterniond between(Quaterniondc from, Quaterniondc to, double blend, Quaterniond dest) {
        double cosine = from.dot(to);
        double a = 1 - blend;
        double b = blend;
        if (Math.abs(cosine) < NEARLY_EQUAL) {
            double angle = StrictMath.acos(Math.abs(cosine));
            a = StrictMath.sin(a * angle);
            b = StrictMath.sin(b * angle);
        }
        if (cosine < 0) {
            a = -a;
        }
        return dest.set(
                        a * from.x() + b * to.x(),
                        a * from.y() + b * to.y(),
                        a * from.z() + b * to.z(),
                        a * from.w() + b * to.w())
                .normalize();
    }
}
