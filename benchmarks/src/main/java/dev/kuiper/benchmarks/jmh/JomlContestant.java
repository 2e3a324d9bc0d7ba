package dev.kuiper.benchmarks.jmh;

import dev.kuiper.spatial.bounds.Spheres;
import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Quaterniondc;
import org.joml.Quaternionf;

/** JOML's yes-or-no sphere test, fed from arrays of floats. */
final class JomlContestant implements Contestant {
    private final Spheres spheres;
    private final float[] radii;
    private final Matrix4f projection = new Matrix4f()
            .perspective((float) CullingScene.FOV_Y, (float) CullingScene.ASPECT, (float) CullingScene.NEAR, (float)
                    CullingScene.FAR);
    private final Matrix4f viewProjection = new Matrix4f();
    private final Quaternionf view = new Quaternionf();
    private final FrustumIntersection frustum = new FrustumIntersection();

    JomlContestant(CullingScene scene) {
        spheres = scene.spheres();
        radii = scene.radii();
    }

    @Override
    public int cull(Quaterniondc orientation, int[] visible) {
        frustum.set(projection.rotate(view.set(orientation).conjugate(), viewProjection));
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        int found = 0;
        for (int id = 0; id < radii.length; id++) {
            if (frustum.testSphere(xs[id], ys[id], zs[id], radii[id])) {
                visible[found++] = id;
            }
        }
        return found;
    }
}
