package dev.kuiper.render.model.internal.cameras;

import dev.kuiper.render.model.SceneCamera;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Samples a camera's world pose at its keyframes, and between them wherever even motion would stray. */
public final class CameraBaker {
    /** For an orthographic camera, and for one whose field of view is missing or impossible. */
    private static final double USUAL_FOV = Math.toRadians(60);

    /** In the file's units, and in radians. */
    private static final double TOLERANCE = 1e-3;

    private static final double SHORTEST_SECONDS = 1.0 / 60;
    private static final int MOST_HALVINGS = 10;

    private final List<NodeMotion> chain;
    private final List<SceneCamera.Key> path = new ArrayList<>();

    private CameraBaker(List<NodeMotion> chain) {
        this.chain = chain;
    }

    /** A camera that looks along -Z of the last of a chain of nodes, which starts at a root. */
    public static SceneCamera bake(String name, double fovY, List<NodeMotion> chain) {
        return new SceneCamera(name, fovY > 0 && fovY < Math.PI ? fovY : USUAL_FOV, new CameraBaker(chain).path());
    }

    /** The vertical field of view for a horizontal one. Both are whole, and in radians. */
    public static double vertical(double fovX, double aspect) {
        return 2 * StrictMath.atan(StrictMath.tan(fovX / 2) / aspect);
    }

    private List<SceneCamera.Key> path() {
        SceneCamera.Key first = at(0);
        path.add(first);
        chain.stream()
                .flatMapToDouble(NodeMotion::breaks)
                .filter(time -> time > 0)
                .sorted()
                .distinct()
                .forEachOrdered(time -> extendTo(at(time), 0));
        boolean still = path.stream()
                .allMatch(key -> key.position().equals(first.position())
                        && key.orientation().equals(first.orientation()));
        return still ? List.of(first) : List.copyOf(path);
    }

    private void extendTo(SceneCamera.Key to, int halvings) {
        SceneCamera.Key from = path.get(path.size() - 1);
        double span = to.seconds() - from.seconds();
        // The middle alone would miss a curve that eases in and out.
        if (halvings < MOST_HALVINGS
                && span > SHORTEST_SECONDS
                && DoubleStream.of(0.25, 0.5, 0.75).anyMatch(share -> strays(from, to, share))) {
            extendTo(at(from.seconds() + span / 2), halvings + 1);
            extendTo(to, halvings + 1);
        } else {
            path.add(to);
        }
    }

    private boolean strays(SceneCamera.Key from, SceneCamera.Key to, double share) {
        SceneCamera.Key exact = at(from.seconds() + share * (to.seconds() - from.seconds()));
        Quaterniond turn = from.orientation()
                .slerp(to.orientation(), share, new Quaterniond())
                .normalize();
        return from.position().lerp(to.position(), share, new Vector3d()).distance(exact.position()) > TOLERANCE
                || Math.abs(turn.dot(exact.orientation())) < StrictMath.cos(TOLERANCE / 2);
    }

    private SceneCamera.Key at(double time) {
        Matrix4d world = new Matrix4d();
        chain.forEach(node -> node.applyTo(world, time));
        // Only the directions count, so that a mirrored or stretched ancestor still gives a rotation.
        Quaterniond orientation = new Matrix4d()
                .setLookAlong(
                        world.transformDirection(new Vector3d(0, 0, -1)),
                        world.transformDirection(new Vector3d(0, 1, 0)))
                .getNormalizedRotation(new Quaterniond())
                .conjugate()
                .normalize();
        return new SceneCamera.Key(
                time, world.getTranslation(new Vector3d()), orientation.isFinite() ? orientation : new Quaterniond());
    }
}
