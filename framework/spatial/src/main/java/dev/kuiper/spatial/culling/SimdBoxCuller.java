package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SimdBlock.BLOCK;
import static dev.kuiper.spatial.culling.SimdBlock.WEIGHTS;
import static dev.kuiper.spatial.internal.Machine.LANES;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;

import dev.kuiper.spatial.bounds.Boxes;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** Tests a vector of boxes at a time, two planes a pass over a block. */
final class SimdBoxCuller extends ScalarBoxCuller {
    private final SimdBlock block = new SimdBlock();

    SimdBoxCuller(Boxes boxes) {
        super(boxes);
    }

    @Override
    int append(int first, int end, int[] visible, int size) {
        int found = size;
        int id = first;
        for (; id <= end - BLOCK; id += BLOCK) {
            for (int at = 0; at < corners.length; at += 8) {
                test(id, at, at == 0 ? WEIGHTS : block.weights, block.weights);
            }
            block.wordsFromWeights();
            found = block.append(id, visible, found);
        }
        return super.append(id, end, visible, found);
    }

    /** Clears the weight of each box of a block that is wholly outside one of the two planes from {@code at} on. */
    private void test(int first, int at, int[] weights, int[] dest) {
        float[] p = planes.outward;
        FloatVector ax = FloatVector.broadcast(FLOATS, p[at]);
        FloatVector ay = FloatVector.broadcast(FLOATS, p[at + 1]);
        FloatVector az = FloatVector.broadcast(FLOATS, p[at + 2]);
        FloatVector aw = FloatVector.broadcast(FLOATS, p[at + 3]);
        FloatVector bx = FloatVector.broadcast(FLOATS, p[at + 4]);
        FloatVector by = FloatVector.broadcast(FLOATS, p[at + 5]);
        FloatVector bz = FloatVector.broadcast(FLOATS, p[at + 6]);
        FloatVector bw = FloatVector.broadcast(FLOATS, p[at + 7]);
        float[] axs = corners[at];
        float[] ays = corners[at + 1];
        float[] azs = corners[at + 2];
        float[] bxs = corners[at + 4];
        float[] bys = corners[at + 5];
        float[] bzs = corners[at + 6];
        for (int i = 0; i < dest.length; i += LANES) {
            FloatVector a = FloatVector.fromArray(FLOATS, axs, first + i).fma(ax, aw);
            a = FloatVector.fromArray(FLOATS, ays, first + i).fma(ay, a);
            a = FloatVector.fromArray(FLOATS, azs, first + i).fma(az, a);
            FloatVector b = FloatVector.fromArray(FLOATS, bxs, first + i).fma(bx, bw);
            b = FloatVector.fromArray(FLOATS, bys, first + i).fma(by, b);
            b = FloatVector.fromArray(FLOATS, bzs, first + i).fma(bz, b);
            IntVector outside = a.reinterpretAsInts().max(b.reinterpretAsInts());
            IntVector.fromArray(INTS, weights, i)
                    .blend(0, outside.compare(VectorOperators.GT, 0))
                    .intoArray(dest, i);
        }
    }
}
