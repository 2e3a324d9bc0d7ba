package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;

/** Tests one sphere at a time. */
final class ScalarCuller implements Culler {
    private final Spheres spheres;
    private final SixPlanes planes = new SixPlanes();
    private final FoldedFrustum view = new FoldedFrustum();

    ScalarCuller(Spheres spheres) {
        this.spheres = spheres;
    }

    @Override
    public int cull(Frustum frustum, double x, double y, double z, int[] visible) {
        requireRoom(spheres, visible);
        planes.set(frustum, x, y, z);
        return view.set(planes) ? append(spheres, view, 0, visible, 0) : append(spheres, planes, 0, visible, 0);
    }

    static void requireRoom(Spheres spheres, int[] visible) {
        if (visible.length < spheres.count()) {
            throw new IllegalArgumentException(
                    "Culling " + spheres.count() + " spheres needs as many slots for ids, not " + visible.length);
        }
    }

    /** Adds the visible ids from {@code first} on to a list of {@code size} ids, and returns its new size. */
    static int append(Spheres spheres, FoldedFrustum view, int first, int[] visible, int size) {
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        float[] radii = spheres.paddedRadii();
        int found = size;
        for (int id = first; id < xs.length; id++) {
            if (view.outside(xs[id], ys[id], zs[id]) <= radii[id]) {
                visible[found++] = id;
            }
        }
        return found;
    }

    /** The same for a frustum that does not fold. */
    static int append(Spheres spheres, SixPlanes planes, int first, int[] visible, int size) {
        float[] radii = spheres.paddedRadii();
        int found = size;
        for (int id = first; id < radii.length; id++) {
            if (planes.outside(spheres.x(id), spheres.y(id), spheres.z(id)) <= radii[id]) {
                visible[found++] = id;
            }
        }
        return found;
    }
}
