package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static jdk.incubator.vector.VectorOperators.GT;

import jdk.incubator.vector.FloatVector;

/**
 * The spans of a {@link ProjectedTree} in floats, found for the eight children of a wide node at once. What tests a child
 * is also what holds it, so the spans are kept: a node's children fill one block of an array, with a lane each.
 *
 * <p>Along a direction across a tree's faces, the spans of both trees are measured from that tree's origin.
 */
final class SimdSpans {
    /** From a span's centre to its reach, and to the next span's centre. */
    private static final int REACH = WIDTH;

    private static final int SPAN = 2 * WIDTH;

    /** A block starts with three spans across the tree's own faces. Those across the other's follow here. */
    private static final int OTHER = 3 * SPAN;

    /** A child's {@link ProjectedTree#spread}. */
    static final int SPREAD = 2 * OTHER;

    static final int BLOCK = SPREAD + WIDTH;

    /** Each span is widened by this share of the terms of its centre, which is more than floats can lose. */
    private static final float WIDENING = 0x1p-20f;

    /** Below this size no span overflows, and underflow loses less than its inverse. */
    private static final double LARGEST = 0x1p60;

    /** The numbers of a direction in {@link #others}: x, y, z, offset and margin. */
    private static final int AXIS = 5;

    final ProjectedTree projected;
    final WideTree wide;

    private final float[] blocks;
    private final float scaleX;
    private final float scaleY;
    private final float scaleZ;
    private final float lengthX;
    private final float lengthY;
    private final float lengthZ;
    private final float[] others = new float[3 * AXIS];

    /** Both trees of a search take the same {@code blocks}. */
    SimdSpans(ProjectedTree projected, float[] blocks) {
        this.projected = projected;
        this.blocks = blocks;
        wide = projected.tree.wide;
        scaleX = (float) projected.x.scale;
        scaleY = (float) projected.y.scale;
        scaleZ = (float) projected.z.scale;
        lengthX = (float) projected.lengthX;
        lengthY = (float) projected.lengthY;
        lengthZ = (float) projected.lengthZ;
        setOther(0, projected.u);
        setOther(AXIS, projected.v);
        setOther(2 * AXIS, projected.w);
    }

    /** Whether floats can hold a tree's spans. */
    static boolean fit(TransformedTree placed) {
        double lengths = placed.x().manhattanLength()
                + placed.y().manhattanLength()
                + placed.z().manhattanLength();
        return placed.extent() + lengths + placed.tree().reach.manhattanLength() < LARGEST;
    }

    private void setOther(int at, ProjectedTree.OtherAxis axis) {
        others[at] = (float) axis.x;
        others[at + 1] = (float) axis.y;
        others[at + 2] = (float) axis.z;
        others[at + 3] = (float) axis.offset;
        others[at + 4] = (float) (axis.margin + WIDENING * Math.abs(axis.offset) + 1 / LARGEST);
    }

    void storeRoot(int at) {
        projected.holdBox(0);
        storeHeld(at);
        blocks[at + SPREAD] = (float) projected.spread(0);
    }

    /** Stores in a lane the spans that the tree holds in doubles. */
    void storeHeld(int at) {
        ProjectedTree held = projected;
        store(at, held.x.center - held.x.offset, held.x.reach);
        store(at + SPAN, held.y.center - held.y.offset, held.y.reach);
        store(at + 2 * SPAN, held.z.center - held.z.offset, held.z.reach);
        store(at + OTHER, held.u.center, held.u.reach);
        store(at + OTHER + SPAN, held.v.center, held.v.reach);
        store(at + OTHER + 2 * SPAN, held.w.center, held.w.reach);
    }

    private void store(int at, double center, double reach) {
        blocks[at] = (float) center;
        blocks[at + REACH] = (float) (reach + WIDENING * Math.abs(center) + 1 / LARGEST);
    }

    /**
     * Fills a block with a node's children, and returns the group of those that may touch the other tree's node in the lane
     * {@code held}. {@code gaps} gets a measure of how far each is from that node's centre.
     */
    long open(int node, int held, int block, int[] gaps) {
        float[] boxes = wide.boxes;
        float[] spans = blocks;
        int box = 6 * WIDTH * node;
        FloatVector mostZ = FloatVector.fromArray(FLOATS, boxes, box + 5 * WIDTH);
        FloatVector leastX = FloatVector.fromArray(FLOATS, boxes, box);
        FloatVector leastY = FloatVector.fromArray(FLOATS, boxes, box + WIDTH);
        FloatVector leastZ = FloatVector.fromArray(FLOATS, boxes, box + 2 * WIDTH);
        FloatVector mostX = FloatVector.fromArray(FLOATS, boxes, box + 3 * WIDTH);
        FloatVector mostY = FloatVector.fromArray(FLOATS, boxes, box + 4 * WIDTH);
        FloatVector sumX = mostX.add(leastX);
        FloatVector sumY = mostY.add(leastY);
        FloatVector sumZ = mostZ.add(leastZ);
        FloatVector widening = FloatVector.broadcast(FLOATS, WIDENING);
        FloatVector sizeX = sumX.abs().fma(widening, mostX.sub(leastX));
        FloatVector sizeY = sumY.abs().fma(widening, mostY.sub(leastY));
        FloatVector sizeZ = sumZ.abs().fma(widening, mostZ.sub(leastZ));
        FloatVector centerX = sumX.mul(scaleX);
        FloatVector centerY = sumY.mul(scaleY);
        FloatVector centerZ = sumZ.mul(scaleZ);
        FloatVector reachX = sizeX.mul(scaleX);
        FloatVector reachY = sizeY.mul(scaleY);
        FloatVector reachZ = sizeZ.mul(scaleZ);
        FloatVector gapZ = centerZ.sub(spans[held + OTHER + 2 * SPAN]).abs();
        FloatVector gapX = centerX.sub(spans[held + OTHER]).abs();
        FloatVector gapY = centerY.sub(spans[held + OTHER + SPAN]).abs();
        long apart = gapX.compare(GT, reachX.add(spans[held + OTHER + REACH]))
                .or(gapY.compare(GT, reachY.add(spans[held + OTHER + SPAN + REACH])))
                .or(gapZ.compare(GT, reachZ.add(spans[held + OTHER + 2 * SPAN + REACH])))
                .toLong();
        gapX.fma(gapX, gapY.fma(gapY, gapZ.mul(gapZ))).reinterpretAsInts().intoArray(gaps, 0);
        centerX.intoArray(spans, block);
        reachX.intoArray(spans, block + REACH);
        centerY.intoArray(spans, block + SPAN);
        reachY.intoArray(spans, block + SPAN + REACH);
        centerZ.intoArray(spans, block + 2 * SPAN);
        reachZ.intoArray(spans, block + 2 * SPAN + REACH);
        sizeX.mul(lengthX).add(sizeY.mul(lengthY)).add(sizeZ.mul(lengthZ)).intoArray(spans, block + SPREAD);
        for (int i = 0; i < 3; i++) {
            FloatVector x = FloatVector.broadcast(FLOATS, others[AXIS * i]);
            FloatVector y = FloatVector.broadcast(FLOATS, others[AXIS * i + 1]);
            FloatVector z = FloatVector.broadcast(FLOATS, others[AXIS * i + 2]);
            FloatVector offset = FloatVector.broadcast(FLOATS, others[AXIS * i + 3]);
            FloatVector margin = FloatVector.broadcast(FLOATS, others[AXIS * i + 4]);
            FloatVector center = sumX.fma(x, sumY.fma(y, sumZ.fma(z, offset)));
            FloatVector reach = sizeX.fma(x.abs(), sizeY.fma(y.abs(), sizeZ.fma(z.abs(), margin)));
            apart |= center.sub(spans[held + SPAN * i])
                    .abs()
                    .compare(GT, reach.add(spans[held + SPAN * i + REACH]))
                    .toLong();
            center.intoArray(spans, block + OTHER + SPAN * i);
            reach.intoArray(spans, block + OTHER + SPAN * i + REACH);
        }
        return wide.children[node] & ~apart;
    }
}
