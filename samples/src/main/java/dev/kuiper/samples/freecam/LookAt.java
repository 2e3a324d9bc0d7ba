package dev.kuiper.samples.freecam;

import dev.kuiper.spatial.camera.FreeCamera;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a camera is and the point that it looks at, as in a script's {@code CAMERA} line. */
record LookAt(Vector3dc position, Vector3dc target) {
    /** Looking straight up or down keeps the camera's yaw, and looking nowhere keeps its pitch too. */
    void applyTo(FreeCamera camera) {
        Vector3d ahead = target.sub(position, new Vector3d());
        double level = StrictMath.hypot(ahead.x, ahead.z);
        double yaw = level > 0 ? StrictMath.atan2(-ahead.x, -ahead.z) : camera.yaw();
        double pitch = level > 0 || ahead.y != 0 ? StrictMath.atan2(ahead.y, level) : camera.pitch();
        camera.placement().position().set(position);
        camera.turn(StrictMath.IEEEremainder(yaw - camera.yaw(), 2 * Math.PI), pitch - camera.pitch());
    }

    /** The line of an input script. */
    String line(long step) {
        return "%s CAMERA %s %s %s %s %s %s\n"
                .formatted(step, position.x(), position.y(), position.z(), target.x(), target.y(), target.z());
    }
}
