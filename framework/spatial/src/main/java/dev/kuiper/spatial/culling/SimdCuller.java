package dev.kuiper.spatial.culling;

import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import java.util.stream.IntStream;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * Tests a vector of spheres at a time. One loop turns a block of spheres into a bit each, and a second turns the bits
 * into ids. Neither branches on a single sphere, so the order of the spheres hardly matters.
 *
 * <p>The test is one method, and carries no changing vector round its loop: otherwise the JIT may put vectors on the heap.
 */
final class SimdCuller implements Culler {
    private static final int LANES = Machine.LANES;
    private static final VectorShape SHAPE = VectorShape.forBitSize(LANES * Float.SIZE);
    static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, SHAPE);
    static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, SHAPE);

    /** A power of two, short enough that prefetching runs on into the next block while this one's ids are written. */
    private static final int BLOCK = 256;

    /** Ids are written this many at a time, wanted or not: a spare write is cheaper than a mispredicted branch. */
    private static final int BURST = 8;

    /** On Java 17 {@link VectorMask#toLong} is a loop, so lanes are weighted with their bits and reduced instead. */
    private static final boolean MASKS_ARE_BITS = Runtime.version().feature() >= 21;

    private static final int[] WEIGHTS =
            IntStream.range(0, BLOCK).map(i -> 1 << (i % Integer.SIZE)).toArray();

    private final Spheres spheres;
    private final SixPlanes planes = new SixPlanes();
    private final FoldedFrustum view = new FoldedFrustum();

    /** A bit for each sphere of the block, set when it is culled. */
    private final long[] words = new long[BLOCK / Long.SIZE];

    /** The weight of each visible sphere of the block, and 0 for the others. */
    private final int[] weights = new int[BLOCK];

    SimdCuller(Spheres spheres) {
        this.spheres = spheres;
    }

    @Override
    public int cull(Frustum frustum, double x, double y, double z, int[] visible) {
        ScalarCuller.requireRoom(spheres, visible);
        planes.set(frustum, x, y, z);
        return view.set(planes) ? cullFolded(visible) : cullUnfolded(visible);
    }

    private int cullFolded(int[] visible) {
        int found = 0;
        int first = 0;
        for (; first <= spheres.count() - BLOCK; first += BLOCK) {
            test(first);
            found = collect(first, visible, found);
        }
        return ScalarCuller.append(spheres, view, first, visible, found);
    }

    private int cullUnfolded(int[] visible) {
        int found = 0;
        int first = 0;
        for (; first <= spheres.count() - BLOCK; first += BLOCK) {
            for (int at = 0; at < planes.outward.length; at += 8) {
                SimdPlanes.test(spheres, first, planes.outward, at, at == 0 ? WEIGHTS : weights, weights);
            }
            for (int i = 0; MASKS_ARE_BITS && i < BLOCK; i += Long.SIZE) {
                words[i >>> 6] = ~wordOfWeights(i);
            }
            found = collect(first, visible, found);
        }
        return ScalarCuller.append(spheres, planes, first, visible, found);
    }

    /** {@link FoldedFrustum#outside} for each sphere of a block. */
    private void test(int first) {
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
        long[] words = this.words;
        int[] weights = this.weights;
        long latest = 0;
        for (int id = first; id < first + BLOCK; id += LANES) {
            // Java 17 compiles this loop about a tenth faster when it counts ids and masks them than when it counts i.
            int i = id & (BLOCK - 1);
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
                // A word is stored several times, and is whole the last time.
                latest = (latest >>> LANES) | (culled.toLong() << (Long.SIZE - LANES));
                words[i >>> 6] = latest;
            } else {
                IntVector.fromArray(INTS, WEIGHTS, i).blend(0, culled).intoArray(weights, i);
            }
        }
    }

    /** Adds a block's visible ids to a list of {@code size} ids, and returns its new size. */
    private int collect(int first, int[] visible, int size) {
        int found = size;
        for (int i = 0; i < BLOCK; i += Long.SIZE) {
            long bits = MASKS_ARE_BITS ? ~words[i >>> 6] : wordOfWeights(i);
            int end = found + Long.bitCount(bits);
            // A burst never passes the slot of the word's last sphere, so the list needs no spare room.
            do {
                for (int slot = 0; slot < BURST; slot++) {
                    visible[found + slot] = first + i + Long.numberOfTrailingZeros(bits);
                    bits &= bits - 1;
                }
                found += BURST;
            } while (bits != 0);
            found = end;
        }
        return found;
    }

    private long wordOfWeights(int at) {
        return Integer.toUnsignedLong(sumOfWeights(at)) | ((long) sumOfWeights(at + 32) << 32);
    }

    /** The bits of 32 spheres. */
    private int sumOfWeights(int at) {
        IntVector sum = weightsAt(at).or(weightsAt(at + 16));
        if (LANES <= 8) {
            sum = sum.or(weightsAt(at + 8).or(weightsAt(at + 24)));
        }
        if (LANES <= 4) {
            sum = sum.or(weightsAt(at + 4))
                    .or(weightsAt(at + 12))
                    .or(weightsAt(at + 20))
                    .or(weightsAt(at + 28));
        }
        return sum.reduceLanes(VectorOperators.OR);
    }

    private IntVector weightsAt(int at) {
        return IntVector.fromArray(INTS, weights, at);
    }
}
