package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.internal.Species.FLOATS;

import jdk.incubator.vector.FloatVector;

/** Tests a vector of pairs at a time, by the same arithmetic as the scalar test. */
final class SimdTouchKernel extends TouchKernel {
    private final float clearOfImages;

    SimdTouchKernel(SphereArrays rows, CollisionDomain domain) {
        super(rows, domain);
        clearOfImages = domain.clearOfImages();
    }

    @Override
    long test(int first) {
        long bits = 0;
        long sure = 0;
        for (int i = 0; i < Long.SIZE; i += FLOATS.length()) {
            FloatVector reach = FloatVector.fromArray(FLOATS, columns, 3 * BATCH + first + i);
            FloatVector dx = FloatVector.fromArray(FLOATS, columns, first + i);
            FloatVector dy = FloatVector.fromArray(FLOATS, columns, BATCH + first + i);
            FloatVector dz = FloatVector.fromArray(FLOATS, columns, 2 * BATCH + first + i);
            FloatVector squared = dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz));
            FloatVector excess = squared.sub(reach.mul(reach));
            FloatVector room = FloatVector.broadcast(FLOATS, clearOfImages).sub(reach);
            long clear =
                    squared.mul(DOUBT).add(EscapeKernel.TINY).lt(excess.abs()).toLong();
            bits |= excess.lt(0f).toLong() << i;
            sure |= (clear & squared.lt(room.mul(room.abs())).toLong()) << i;
        }
        doubts = ~sure;
        return bits;
    }
}
