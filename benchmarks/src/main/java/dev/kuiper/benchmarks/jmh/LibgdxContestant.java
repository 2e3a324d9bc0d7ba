package dev.kuiper.benchmarks.jmh;

import com.badlogic.gdx.math.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import org.joml.Quaterniondc;
import org.joml.Vector4d;

/**
 * libGDX's sphere test, fed from arrays of floats. Its planes are set directly, which needs no native library and puts
 * the side planes, which reject the most, first.
 */
final class LibgdxContestant implements Contestant {
    private final Spheres spheres;
    private final float[] radii;
    private final Frustum frustum = new Frustum();
    private final Vector4d plane = new Vector4d();

    LibgdxContestant(CullingScene scene) {
        spheres = scene.spheres();
        radii = scene.radii();
    }

    @Override
    public int cull(Quaterniondc orientation, int[] visible) {
        var view = CullingScene.frustum(orientation);
        for (int index = 0; index < frustum.planes.length; index++) {
            view.plane(index, plane);
            frustum.planes[index].set((float) plane.x, (float) plane.y, (float) plane.z, (float) plane.w);
        }
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        int found = 0;
        for (int id = 0; id < radii.length; id++) {
            if (frustum.sphereInFrustum(xs[id], ys[id], zs[id], radii[id])) {
                visible[found++] = id;
            }
        }
        return found;
    }
}
