package dev.kuiper.spatial.culling;

import static dev.kuiper.spatial.culling.SixPlanes.fma;

import dev.kuiper.spatial.bounds.Boxes;
import dev.kuiper.spatial.bounds.Frustum;

/** Tests one box at a time. A box is outside a plane when its innermost corner is. */
class ScalarBoxCuller extends TableCuller {
    private final Boxes boxes;

    /** Beside each component of a plane's normal, the column that holds that coordinate of the innermost corners. */
    final float[][] corners = new float[planes.outward.length][];

    ScalarBoxCuller(Boxes boxes) {
        super(boxes.count());
        this.boxes = boxes;
    }

    @Override
    final void aim(Frustum frustum, double x, double y, double z) {
        super.aim(frustum, x, y, z);
        for (int at = 0; at < corners.length; at += 4) {
            for (int axis = 0; axis < 3; axis++) {
                corners[at + axis] = planes.outward[at + axis] < 0 ? boxes.paddedMaxes(axis) : boxes.paddedMins(axis);
            }
        }
    }

    @Override
    int append(int first, int end, int[] visible, int size) {
        int found = size;
        for (int id = first; id < end; id++) {
            if (isInside(id, 0)
                    && isInside(id, 4)
                    && isInside(id, 8)
                    && isInside(id, 12)
                    && isInside(id, 16)
                    && isInside(id, 20)) {
                visible[found++] = id;
            }
        }
        return found;
    }

    private boolean isInside(int id, int at) {
        float[] p = planes.outward;
        float x = corners[at][id];
        float y = corners[at + 1][id];
        float z = corners[at + 2][id];
        return fma(z, p[at + 2], fma(y, p[at + 1], fma(x, p[at], p[at + 3]))) <= 0;
    }
}
