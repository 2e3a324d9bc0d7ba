package dev.kuiper.spatial.internal;

import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * The one width of vector that all the kernels use, {@link Machine#LANES} floats. The JIT's profiles of the Vector API are
 * shared by the whole program, and with two widths in them it puts vectors on the heap.
 */
public final class Species {
    private static final VectorShape SHAPE = VectorShape.forBitSize(Machine.LANES * Float.SIZE);

    public static final VectorSpecies<Float> FLOATS = VectorSpecies.of(float.class, SHAPE);
    public static final VectorSpecies<Integer> INTS = VectorSpecies.of(int.class, SHAPE);
    public static final VectorSpecies<Byte> BYTES = VectorSpecies.of(byte.class, SHAPE);

    private Species() {}
}
