package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.AXIS;
import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.CORNER;
import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.NODE;
import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

/**
 * Sorts a wide node's triangles into those that a ray's line surely misses, those that it surely crosses, and the few
 * that floats cannot tell. The mesh's own space is sheared so that the line is the W axis, and the signs of the areas
 * between it and the three edges decide. Vectors and scalars round alike, so they sort alike.
 */
final class RayShear {
    /** The share of a coordinate that floats can lose here, with room to spare. */
    private static final float ROUNDING = 0x1p-20f;

    /** The side of an edge that the line is on. */
    private static final int LEFT = 1;

    private static final int RIGHT = 2;
    private static final int UNSURE = 4;

    /** Where each of these axes starts among a node's {@link MeshTree#columns}. The ray runs most along W. */
    int u;

    int v;
    int w;

    /** A corner's sheared U is its own plus {@code shiftU}, less {@code slopeU} times its W; likewise V. */
    float slopeU;

    float slopeV;
    float shiftU;
    float shiftV;

    /** How far the line may be from the W axis. Where this is not finite, no triangle is sure. */
    private float blur;

    /** The distance along the ray is {@code rate} times W plus {@code offset}, give or take {@code slack}. */
    private double rate;

    private double offset;
    private double slack;

    /** A point is on the line where all three slabs give the same distance for it. */
    void aim(RayDescent ray) {
        float x = Math.abs(ray.x.rate);
        float y = Math.abs(ray.y.rate);
        float z = Math.abs(ray.z.rate);
        if (x <= y && x <= z) {
            aim(0, ray.y, ray.z, ray.x, ray.start);
        } else if (y <= z) {
            aim(1, ray.z, ray.x, ray.y, ray.start);
        } else {
            aim(2, ray.x, ray.y, ray.z, ray.start);
        }
    }

    /**
     * A bit for each lane that is surely missed, and {@link WideTree#WIDTH} bits higher one for each that is surely
     * crossed.
     */
    int sort(MeshTree tree, int node) {
        float error = ROUNDING * tree.reaches[node] + blur;
        return BoxKernels.VECTORS
                ? SimdBoxKernels.rayToTriangles(this, tree.columns, node, error)
                : sortEach(tree.columns, node, WideTree.size(tree.wide.children[node]), error);
    }

    /** Whether the ray surely passes a triangle's whole span of W between its start and a range. */
    boolean passes(float[] columns, int node, int lane, double range) {
        int at = NODE * node + w + lane;
        double a = columns[at] * rate;
        double b = columns[at + CORNER] * rate;
        double c = columns[at + 2 * CORNER] * rate;
        double least = slack - offset;
        double most = range * (1 - ROUNDING) - slack - offset;
        return a > least && b > least && c > least && a < most && b < most && c < most;
    }

    private void aim(int axis, RayDescent.Slab slabU, RayDescent.Slab slabV, RayDescent.Slab slabW, double start) {
        u = (axis + 1) % 3 * AXIS;
        v = (axis + 2) % 3 * AXIS;
        w = axis * AXIS;
        float perU = 1 / slabU.rate;
        float perV = 1 / slabV.rate;
        slopeU = slabW.rate * perU;
        slopeV = slabW.rate * perV;
        shiftU = (slabU.lower - slabW.lower) * perU;
        shiftV = (slabV.lower - slabW.lower) * perV;
        float blurU = (slabU.width() + slabW.width()) * Math.abs(perU);
        float blurV = (slabV.width() + slabW.width()) * Math.abs(perV);
        // The constant keeps the areas' margin above what underflows.
        blur = 3 * (blurU + blurV) + 0x1p-60f;
        rate = slabW.rate;
        offset = slabW.lower + start;
        slack = 2 * slabW.width();
    }

    private int sortEach(float[] columns, int node, int count, float error) {
        int verdicts = 0;
        for (int lane = 0; lane < count; lane++) {
            int a = NODE * node + lane;
            int b = a + CORNER;
            int c = b + CORNER;
            float aw = columns[a + w];
            float bw = columns[b + w];
            float cw = columns[c + w];
            float au = (columns[a + u] + shiftU) - aw * slopeU;
            float bu = (columns[b + u] + shiftU) - bw * slopeU;
            float cu = (columns[c + u] + shiftU) - cw * slopeU;
            float av = (columns[a + v] + shiftV) - aw * slopeV;
            float bv = (columns[b + v] + shiftV) - bw * slopeV;
            float cv = (columns[c + v] + shiftV) - cw * slopeV;
            float size = (Math.abs(au) + Math.abs(av)) + (Math.abs(bu) + Math.abs(bv));
            float margin = (size + (Math.abs(cu) + Math.abs(cv) + (error + error))) * error;
            int sides =
                    side(au * bv - av * bu, margin) | side(bu * cv - bv * cu, margin) | side(cu * av - cv * au, margin);
            boolean missed = (sides & (LEFT | RIGHT)) == (LEFT | RIGHT);
            boolean crossed = sides == LEFT || sides == RIGHT;
            verdicts |= ((missed ? 1 : 0) | (crossed ? 1 << WIDTH : 0)) << lane;
        }
        return verdicts;
    }

    private static int side(float area, float margin) {
        return (area > margin ? LEFT : 0) | (area < -margin ? RIGHT : 0) | (Math.abs(area) > margin ? 0 : UNSURE);
    }
}
