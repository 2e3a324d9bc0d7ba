package dev.kuiper.spatial.collision.internal.pairs;

import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.ROUNDER;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.ROUNDER_BITS;
import static dev.kuiper.spatial.collision.internal.pairs.ColumnLayout.STEP_BITS;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;

/** Rounds a vector of boxes at a time, with the operations of {@link ColumnLayout.Axis#step}. */
final class SimdBoxQuantizer extends BoxQuantizer {

    @Override
    void round(ColumnLayout.Axis axis, float[] centres, float[] radii, int first, int count, int[] low, int[] high) {
        if (count == BLOCK) {
            roundBlock(axis, centres, radii, first, -ColumnLayout.GROWTH, low);
            roundBlock(axis, centres, radii, first, ColumnLayout.GROWTH, high);
        } else {
            super.round(axis, centres, radii, first, count, low, high);
        }
    }

    @Override
    void pack(int columnsAlongZ, int count) {
        if (count == BLOCK) {
            packColumns(columnsAlongZ);
            packBoxes();
        } else {
            super.pack(columnsAlongZ, count);
        }
    }

    // Two methods, since the JIT puts vectors on the heap once a method is too long to inline every operation.
    private void packColumns(int columnsAlongZ) {
        IntVector stride = IntVector.broadcast(INTS, 2 * columnsAlongZ);
        IntVector one = IntVector.broadcast(INTS, 1);
        for (int i = 0; i < BLOCK; i += INTS.length()) {
            IntVector y = IntVector.fromArray(INTS, lowY, i);
            IntVector z = IntVector.fromArray(INTS, lowZ, i);
            IntVector changes = y.lanewise(XOR, IntVector.fromArray(INTS, highY, i))
                    .or(z.lanewise(XOR, IntVector.fromArray(INTS, highZ, i)));
            y.lanewise(LSHR, STEP_BITS)
                    .mul(stride)
                    .add(z.lanewise(LSHR, STEP_BITS).lanewise(LSHL, 1))
                    .add(changes.lanewise(LSHR, STEP_BITS).min(one))
                    .intoArray(columns, i);
            IntVector high = IntVector.fromArray(INTS, highX, i).lanewise(LSHL, ColumnLayout.X_BITS);
            high.or(IntVector.fromArray(INTS, lowX, i)).intoArray(spans, i);
        }
    }

    private void packBoxes() {
        IntVector last = IntVector.broadcast(INTS, ColumnLayout.STEPS - 1);
        for (int i = 0; i < BLOCK; i += INTS.length()) {
            IntVector y = IntVector.fromArray(INTS, lowY, i);
            IntVector z = IntVector.fromArray(INTS, lowZ, i);
            IntVector toY = IntVector.fromArray(INTS, highY, i).min(y.or(last)).and(last);
            IntVector toZ = IntVector.fromArray(INTS, highZ, i).min(z.or(last)).and(last);
            y.and(last)
                    .or(z.and(last).lanewise(LSHL, 8))
                    .or(toY.lanewise(LSHL, 16))
                    .or(toZ.lanewise(LSHL, 24))
                    .intoArray(boxes, i);
        }
    }

    private static void roundBlock(
            ColumnLayout.Axis axis, float[] centres, float[] radii, int first, float reach, int[] steps) {
        FloatVector factor = FloatVector.broadcast(FLOATS, reach);
        FloatVector origin = FloatVector.broadcast(FLOATS, axis.origin);
        FloatVector scale = FloatVector.broadcast(FLOATS, axis.scale);
        FloatVector rounder = FloatVector.broadcast(FLOATS, ROUNDER);
        IntVector zero = IntVector.broadcast(INTS, ROUNDER_BITS);
        IntVector last = IntVector.broadcast(INTS, axis.lastStep);
        for (int i = 0; i < BLOCK; i += FLOATS.length()) {
            FloatVector centre = FloatVector.fromArray(FLOATS, centres, first + i);
            FloatVector side =
                    centre.add(FloatVector.fromArray(FLOATS, radii, first + i).mul(factor));
            IntVector bits = side.sub(origin).mul(scale).add(rounder).reinterpretAsInts();
            bits.max(zero).sub(zero).min(last).intoArray(steps, i);
        }
    }
}
