package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SimdBlock.MASKS_ARE_BITS;
import static dev.kuiper.spatial.culling.SimdBlock.SET_LANES;
import static dev.kuiper.spatial.culling.SimdBlock.WEIGHTS;
import static dev.kuiper.spatial.culling.SphereTree.WIDTH;
import static dev.kuiper.spatial.internal.Machine.LANES;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/** {@link Groups} on vectors, with the same answers. */
final class SimdGroups extends Groups {
    private final int[] weights = new int[WIDTH];

    @Override
    int outside(float[] p, int at, float[] data, int x, int y, int z, int radius) {
        FloatVector px = FloatVector.broadcast(FLOATS, p[at]);
        FloatVector py = FloatVector.broadcast(FLOATS, p[at + 1]);
        FloatVector pz = FloatVector.broadcast(FLOATS, p[at + 2]);
        FloatVector pw = FloatVector.broadcast(FLOATS, p[at + 3]);
        int bits = 0;
        for (int i = 0; i < WIDTH; i += LANES) {
            FloatVector distance = FloatVector.fromArray(FLOATS, data, x + i).fma(px, pw);
            distance = FloatVector.fromArray(FLOATS, data, y + i).fma(py, distance);
            distance = FloatVector.fromArray(FLOATS, data, z + i).fma(pz, distance);
            IntVector reach = FloatVector.fromArray(FLOATS, data, radius + i).reinterpretAsInts();
            VectorMask<Integer> culled = distance.reinterpretAsInts().compare(VectorOperators.GT, reach);
            if (MASKS_ARE_BITS) {
                bits |= (int) culled.toLong() << i;
            } else {
                IntVector.fromArray(INTS, WEIGHTS, i).blend(0, culled).intoArray(weights, i);
            }
        }
        return MASKS_ARE_BITS ? bits : ~SimdBlock.sum(weights, 0);
    }

    @Override
    int append(int bits, int[] ids, int first, int[] visible, int size) {
        if (first > ids.length - WIDTH || size > visible.length - WIDTH) {
            return super.append(bits, ids, first, visible, size);
        }
        int found = size;
        for (int i = 0; i < WIDTH; i += LANES) {
            int some = (bits >>> i) & ((1 << LANES) - 1);
            IntVector.fromArray(INTS, SET_LANES, some * LANES)
                    .selectFrom(IntVector.fromArray(INTS, ids, first + i))
                    .intoArray(visible, found);
            found += Integer.bitCount(some);
        }
        return found;
    }

    @Override
    int appendLeaves(int bits, int[] ids, int first, int[] visible, int size) {
        int found = size;
        for (int left = bits; left != 0; left &= left - 1) {
            int from = first + WIDTH * Integer.numberOfTrailingZeros(left);
            for (int i = 0; i < WIDTH; i += LANES) {
                IntVector.fromArray(INTS, ids, from + i).intoArray(visible, found + i);
            }
            found += WIDTH;
        }
        return found;
    }
}
