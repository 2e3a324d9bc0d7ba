package dev.kuiper.benchmarks.jmh.culling;

import org.joml.FrustumIntersection;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** JOML's yes-or-no tests, fed from arrays of floats. */
final class JomlCuller implements SceneCuller {
    private final CullingScene scene;
    private final float[] radii;
    private final FrustumIntersection[] frusta;

    JomlCuller(CullingScene scene) {
        this.scene = scene;
        radii = scene.radii();
        frusta = scene.poses().stream().map(JomlCuller::frustum).toArray(FrustumIntersection[]::new);
    }

    @Override
    public int cull(int pose, int[] visible) {
        return scene.hasBoxes() ? cullBoxes(frusta[pose], visible) : cullSpheres(frusta[pose], visible);
    }

    private int cullSpheres(FrustumIntersection frustum, int[] visible) {
        float[] xs = scene.spheres().xs();
        float[] ys = scene.spheres().ys();
        float[] zs = scene.spheres().zs();
        int found = 0;
        for (int id = 0; id < radii.length; id++) {
            if (frustum.testSphere(xs[id], ys[id], zs[id], radii[id])) {
                visible[found++] = id;
            }
        }
        return found;
    }

    private int cullBoxes(FrustumIntersection frustum, int[] visible) {
        float[] xs = scene.spheres().xs();
        float[] ys = scene.spheres().ys();
        float[] zs = scene.spheres().zs();
        int found = 0;
        for (int id = 0; id < radii.length; id++) {
            float r = radii[id];
            if (frustum.testAab(xs[id] - r, ys[id] - r, zs[id] - r, xs[id] + r, ys[id] + r, zs[id] + r)) {
                visible[found++] = id;
            }
        }
        return found;
    }

    static FrustumIntersection frustum(CameraPose pose) {
        return new FrustumIntersection(new Matrix4f(new Matrix4d()
                .perspective(CameraPose.FOV_Y, CameraPose.ASPECT, pose.near(), pose.far())
                .rotate(pose.orientation().conjugate(new Quaterniond()))
                .translate(pose.eye().negate(new Vector3d()))));
    }
}
