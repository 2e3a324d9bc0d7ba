package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;

/** Tests one sphere at a time. */
class ScalarCuller extends TableCuller {
    final Spheres spheres;
    final FoldedFrustum view = new FoldedFrustum();
    boolean folds;

    ScalarCuller(Spheres spheres) {
        super(spheres.count());
        this.spheres = spheres;
    }

    @Override
    final void aim(Frustum frustum, double x, double y, double z) {
        super.aim(frustum, x, y, z);
        folds = view.set(planes);
    }

    @Override
    int append(int first, int end, int[] visible, int size) {
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        float[] radii = spheres.paddedRadii();
        int found = size;
        for (int id = first; id < end; id++) {
            float outside = folds ? view.outside(xs[id], ys[id], zs[id]) : planes.outside(xs[id], ys[id], zs[id]);
            if (outside <= radii[id]) {
                visible[found++] = id;
            }
        }
        return found;
    }
}
