package dev.kuiper.render.model.internal.formats.shared;

import dev.kuiper.render.model.internal.source.ModelLimit;

/** The strongest joints of each of a mesh's points. */
public final class PointWeights {
    /** More than are drawn, so that the assembler can tell when some that matter are lost. */
    static final int A_POINT = 8;

    public final int[] joints;
    public final float[] weights;
    private final ReadContext context;

    public PointWeights(int points, ReadContext context) {
        ModelLimit.VERTICES.check(points);
        this.context = context;
        joints = new int[A_POINT * points];
        weights = new float[joints.length];
    }

    public void add(int point, int joint, double weight) {
        if (point < 0 || point >= joints.length / A_POINT) {
            context.warn("some skin weights are for vertices that are not there, and are left out.");
            return;
        }
        int weakest = A_POINT * point;
        for (int slot = weakest + 1; slot < A_POINT * (point + 1); slot++) {
            weakest = weights[slot] < weights[weakest] ? slot : weakest;
        }
        // The assembler warns of a weight that is not a number, so it must get there.
        if (weight > weights[weakest] || Double.isNaN(weight)) {
            joints[weakest] = joint;
            weights[weakest] = (float) weight;
        }
    }
}
