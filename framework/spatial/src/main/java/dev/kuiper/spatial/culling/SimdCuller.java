package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;

/** Tests a vector of spheres at a time. */
final class SimdCuller implements Culler {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    static final int LANES = FLOATS.length();

    private final Spheres spheres;
    private final Planes planes = new Planes();
    private final int[] signs = new int[1024];

    SimdCuller(Spheres spheres) {
        this.spheres = spheres;
    }

    @Override
    public int cull(Frustum frustum, double x, double y, double z, int[] visible) {
        ScalarCuller.requireRoom(spheres, visible);
        planes.set(frustum, x, y, z);
        int found = 0;
        int first = 0;
        for (; first <= spheres.count() - signs.length; first += signs.length) {
            java.util.Arrays.fill(signs, 0);
            for (int plane = 0; plane < Frustum.PLANES; plane++) {
                test(first, planes.x[plane], planes.y[plane], planes.z[plane], planes.w[plane]);
            }
            for (int i = 0; i < signs.length; i++) {
                visible[found] = first + i;
                found += ~signs[i] >>> 31;
            }
        }
        return ScalarCuller.append(spheres, planes, first, visible, found);
    }

    private void test(int first, float nx, float ny, float nz, float w) {
        for (int i = 0; i < signs.length; i += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, spheres.xs(), first + i);
            FloatVector y = FloatVector.fromArray(FLOATS, spheres.ys(), first + i);
            FloatVector z = FloatVector.fromArray(FLOATS, spheres.zs(), first + i);
            FloatVector.fromArray(FLOATS, spheres.paddedRadii(), first + i)
                    .sub(x.mul(nx).add(y.mul(ny)).add(z.mul(nz).add(w)))
                    .reinterpretAsInts()
                    .or(IntVector.fromArray(IntVector.SPECIES_PREFERRED, signs, i))
                    .intoArray(signs, i);
        }
    }
}
