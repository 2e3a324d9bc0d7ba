package dev.kuiper.benchmarks.jmh.culling;

import com.badlogic.gdx.math.Frustum;
import org.joml.Vector4d;

/**
 * libGDX's tests, fed from arrays of floats. Its planes are set directly, which needs no native library and puts the side
 * planes, which reject the most, first.
 */
final class LibgdxCuller implements SceneCuller {
    private final CullingScene scene;
    private final float[] radii;
    private final Frustum[] frusta;

    LibgdxCuller(CullingScene scene) {
        this.scene = scene;
        radii = scene.radii();
        frusta = scene.poses().stream().map(LibgdxCuller::frustum).toArray(Frustum[]::new);
    }

    @Override
    public int cull(int pose, int[] visible) {
        return scene.hasBoxes() ? cullBoxes(frusta[pose], visible) : cullSpheres(frusta[pose], visible);
    }

    private int cullSpheres(Frustum frustum, int[] visible) {
        float[] xs = scene.spheres().xs();
        float[] ys = scene.spheres().ys();
        float[] zs = scene.spheres().zs();
        int found = 0;
        for (int id = 0; id < radii.length; id++) {
            if (frustum.sphereInFrustum(xs[id], ys[id], zs[id], radii[id])) {
                visible[found++] = id;
            }
        }
        return found;
    }

    private int cullBoxes(Frustum frustum, int[] visible) {
        float[] xs = scene.spheres().xs();
        float[] ys = scene.spheres().ys();
        float[] zs = scene.spheres().zs();
        int found = 0;
        for (int id = 0; id < radii.length; id++) {
            float r = radii[id];
            if (frustum.boundsInFrustum(xs[id], ys[id], zs[id], r, r, r)) {
                visible[found++] = id;
            }
        }
        return found;
    }

    private static Frustum frustum(CameraPose pose) {
        Frustum frustum = new Frustum();
        for (int index = 0; index < frustum.planes.length; index++) {
            Vector4d plane = pose.frustum().plane(index, new Vector4d());
            frustum.planes[index].set((float) plane.x, (float) plane.y, (float) plane.z, (float) plane.w);
        }
        return frustum;
    }
}
