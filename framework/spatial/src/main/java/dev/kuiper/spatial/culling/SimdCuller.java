package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SimdBlock.BLOCK;
import static dev.kuiper.spatial.culling.SimdBlock.MASKS_ARE_BITS;
import static dev.kuiper.spatial.culling.SimdBlock.WEIGHTS;
import static dev.kuiper.spatial.internal.Machine.LANES;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;

import dev.kuiper.spatial.bounds.Spheres;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;

/**
 * Tests a vector of spheres at a time, and never branches on a single one, so their order hardly matters.
 *
 * <p>The test is one method, and carries no changing vector round its loop: otherwise the JIT may put vectors on the heap.
 */
final class SimdCuller extends ScalarCuller {
    /** Rows a call: enough to repay the constants' broadcasts, and few enough that the JIT soon counts many calls. */
    private static final int STRETCH = 16 * BLOCK;

    private final SimdBlock block = new SimdBlock();

    SimdCuller(Spheres spheres) {
        super(spheres);
    }

    @Override
    int append(int first, int end, int[] visible, int size) {
        int found = size;
        int id = first;
        while (folds && MASKS_ARE_BITS && id <= end - LANES) {
            int rows = Math.min(STRETCH, (end - id) & -LANES);
            found = test(id, id + rows, visible, found);
            id += rows;
        }
        for (; id <= end - BLOCK; id += BLOCK) {
            if (folds) {
                test(id, id + BLOCK, visible, found);
            } else {
                for (int at = 0; at < planes.outward.length; at += 8) {
                    SimdPlanes.test(spheres, id, planes.outward, at, at == 0 ? WEIGHTS : block.weights, block.weights);
                }
            }
            block.wordsFromWeights();
            found = block.append(id, visible, found);
        }
        return super.append(id, end, visible, found);
    }

    /**
     * {@link FoldedFrustum#outside} for whole vectors of spheres. Where masks are bits it adds their ids to the list and
     * returns its new size. Elsewhere it fills the block's weights.
     */
    private int test(int first, int end, int[] visible, int size) {
        FloatVector aheadX = FloatVector.broadcast(FLOATS, view.aheadX);
        FloatVector aheadY = FloatVector.broadcast(FLOATS, view.aheadY);
        FloatVector aheadZ = FloatVector.broadcast(FLOATS, view.aheadZ);
        FloatVector near = FloatVector.broadcast(FLOATS, view.near);
        FloatVector far = FloatVector.broadcast(FLOATS, view.far);
        FloatVector hx = FloatVector.broadcast(FLOATS, view.horizontal.x);
        FloatVector hy = FloatVector.broadcast(FLOATS, view.horizontal.y);
        FloatVector hz = FloatVector.broadcast(FLOATS, view.horizontal.z);
        FloatVector hw = FloatVector.broadcast(FLOATS, view.horizontal.w);
        FloatVector hSlope = FloatVector.broadcast(FLOATS, view.horizontal.slope);
        FloatVector hOffset = FloatVector.broadcast(FLOATS, view.horizontal.offset);
        FloatVector vx = FloatVector.broadcast(FLOATS, view.vertical.x);
        FloatVector vy = FloatVector.broadcast(FLOATS, view.vertical.y);
        FloatVector vz = FloatVector.broadcast(FLOATS, view.vertical.z);
        FloatVector vw = FloatVector.broadcast(FLOATS, view.vertical.w);
        FloatVector vSlope = FloatVector.broadcast(FLOATS, view.vertical.slope);
        FloatVector vOffset = FloatVector.broadcast(FLOATS, view.vertical.offset);
        float[] xs = spheres.xs();
        float[] ys = spheres.ys();
        float[] zs = spheres.zs();
        float[] radii = spheres.paddedRadii();
        int[] weights = block.weights;
        int found = size;
        for (int id = first; id < end; id += LANES) {
            FloatVector x = FloatVector.fromArray(FLOATS, xs, id);
            FloatVector y = FloatVector.fromArray(FLOATS, ys, id);
            FloatVector z = FloatVector.fromArray(FLOATS, zs, id);
            FloatVector depth = z.fma(aheadZ, y.fma(aheadY, x.mul(aheadX)));
            FloatVector horizontal = z.fma(hz, y.fma(hy, x.fma(hx, hw))).abs().add(depth.fma(hSlope, hOffset));
            FloatVector vertical = z.fma(vz, y.fma(vy, x.fma(vx, vw))).abs().add(depth.fma(vSlope, vOffset));
            // Against a radius, which is not negative, floats compare as their bits do, and an integer max is cheaper.
            IntVector ends =
                    near.sub(depth).reinterpretAsInts().max(depth.sub(far).reinterpretAsInts());
            IntVector outside = ends.max(horizontal.reinterpretAsInts()).max(vertical.reinterpretAsInts());
            IntVector radius = FloatVector.fromArray(FLOATS, radii, id).reinterpretAsInts();
            VectorMask<Integer> culled = outside.compare(VectorOperators.GT, radius);
            if (MASKS_ARE_BITS) {
                found = SimdBlock.pack(~(int) culled.toLong(), id, visible, found);
            } else {
                int i = id & (BLOCK - 1);
                IntVector.fromArray(INTS, WEIGHTS, i).blend(0, culled).intoArray(weights, i);
            }
        }
        return found;
    }
}
