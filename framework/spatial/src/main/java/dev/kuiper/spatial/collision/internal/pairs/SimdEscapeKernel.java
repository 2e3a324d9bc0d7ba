package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.internal.Species.FLOATS;

import jdk.incubator.vector.FloatVector;

/** Skips the vectors of spheres in which none has escaped, by the same arithmetic as the scalar test. */
final class SimdEscapeKernel extends EscapeKernel {

    @Override
    int list(SphereArrays rows, SphereArrays inflated, int first, int end, int[] escapees, int size) {
        int found = size;
        for (int id = first; id < end; id += FLOATS.length()) {
            id = skip(rows, inflated, id, end);
            found = super.list(rows, inflated, id, Math.min(id + FLOATS.length(), end), escapees, found);
        }
        return found;
    }

    private static int skip(SphereArrays rows, SphereArrays inflated, int first, int end) {
        int id = first;
        for (; id <= end - FLOATS.length(); id += FLOATS.length()) {
            FloatVector dx = load(rows.xs, id).sub(load(inflated.xs, id));
            FloatVector dy = load(rows.ys, id).sub(load(inflated.ys, id));
            FloatVector dz = load(rows.zs, id).sub(load(inflated.zs, id));
            FloatVector room = load(inflated.radii, id).mul(SHRINK).sub(load(rows.radii, id));
            FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)).add(TINY);
            if (!squared.lt(room.mul(room.abs())).allTrue()) {
                break;
            }
        }
        return id;
    }

    private static FloatVector load(float[] column, int id) {
        return FloatVector.fromArray(FLOATS, column, id);
    }
}
