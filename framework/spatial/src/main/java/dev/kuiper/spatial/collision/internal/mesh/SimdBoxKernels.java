package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;

/** Tests the eight boxes of a wide node at once. Each method is spelled out, since a vector that is passed is boxed. */
final class SimdBoxKernels {
    private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_256;
    private static final int ALL = (1 << WIDTH) - 1;

    private SimdBoxKernels() {}

    /** The twin of {@link RayDescent#measure}. */
    static int ray(RayDescent ray, float[] boxes, int node) {
        int box = 6 * WIDTH * node;
        RayDescent.Slab x = ray.x;
        RayDescent.Slab y = ray.y;
        RayDescent.Slab z = ray.z;
        IntVector enterX = FloatVector.fromArray(FLOATS, boxes, box + x.near)
                .mul(x.rate)
                .add(x.enter)
                .reinterpretAsInts();
        IntVector enterY = FloatVector.fromArray(FLOATS, boxes, box + y.near)
                .mul(y.rate)
                .add(y.enter)
                .reinterpretAsInts();
        IntVector enterZ = FloatVector.fromArray(FLOATS, boxes, box + z.near)
                .mul(z.rate)
                .add(z.enter)
                .reinterpretAsInts();
        IntVector leaveX = FloatVector.fromArray(FLOATS, boxes, box + x.far)
                .mul(x.rate)
                .add(x.leave)
                .reinterpretAsInts();
        IntVector leaveY = FloatVector.fromArray(FLOATS, boxes, box + y.far)
                .mul(y.rate)
                .add(y.leave)
                .reinterpretAsInts();
        IntVector leaveZ = FloatVector.fromArray(FLOATS, boxes, box + z.far)
                .mul(z.rate)
                .add(z.leave)
                .reinterpretAsInts();
        IntVector enter = enterX.max(enterY).max(enterZ.max(0));
        IntVector leave = leaveX.min(leaveY).min(leaveZ.min(ray.limit));
        enter.intoArray(ray.measures, 0);
        return (int)
                enter.sub(BoxKernels.ULPS).compare(VectorOperators.LE, leave).toLong();
    }

    /** The twin of {@link PointDescent#measure}. */
    static int point(PointDescent descent, float[] boxes, int node) {
        int box = 6 * WIDTH * node;
        PointDescent.Gap x = descent.x;
        PointDescent.Gap y = descent.y;
        PointDescent.Gap z = descent.z;
        IntVector aboveX = FloatVector.fromArray(FLOATS, boxes, box)
                .mul(x.scale)
                .add(x.above)
                .reinterpretAsInts();
        IntVector aboveY = FloatVector.fromArray(FLOATS, boxes, box + WIDTH)
                .mul(y.scale)
                .add(y.above)
                .reinterpretAsInts();
        IntVector aboveZ = FloatVector.fromArray(FLOATS, boxes, box + 2 * WIDTH)
                .mul(z.scale)
                .add(z.above)
                .reinterpretAsInts();
        IntVector belowX = FloatVector.fromArray(FLOATS, boxes, box + 3 * WIDTH)
                .mul(-x.scale)
                .add(x.below)
                .reinterpretAsInts();
        IntVector belowY = FloatVector.fromArray(FLOATS, boxes, box + 4 * WIDTH)
                .mul(-y.scale)
                .add(y.below)
                .reinterpretAsInts();
        IntVector belowZ = FloatVector.fromArray(FLOATS, boxes, box + 5 * WIDTH)
                .mul(-z.scale)
                .add(z.below)
                .reinterpretAsInts();
        FloatVector gapX = aboveX.max(belowX).max(0).reinterpretAsFloats();
        FloatVector gapY = aboveY.max(belowY).max(0).reinterpretAsFloats();
        FloatVector gapZ = aboveZ.max(belowZ).max(0).reinterpretAsFloats();
        IntVector squared =
                gapX.mul(gapX).add(gapY.mul(gapY)).add(gapZ.mul(gapZ)).reinterpretAsInts();
        squared.intoArray(descent.measures, 0);
        return (int) squared.compare(VectorOperators.LE, descent.limit).toLong();
    }

    /**
     * A bit for at least each child that {@link ProjectedTree#distance} would keep. The boxes and the held spans are
     * widened by more than floats can lose, and what overflows is kept. {@code gaps} gets a measure of how far each is from the held node's centre.
     */
    static int pair(ProjectedTree tree, int node, ProjectedTree held, int[] gaps) {
        float[] boxes = tree.tree.wide.boxes;
        int box = 6 * WIDTH * node;
        FloatVector leastX = FloatVector.fromArray(FLOATS, boxes, box);
        FloatVector leastY = FloatVector.fromArray(FLOATS, boxes, box + WIDTH);
        FloatVector leastZ = FloatVector.fromArray(FLOATS, boxes, box + 2 * WIDTH);
        FloatVector mostX = FloatVector.fromArray(FLOATS, boxes, box + 3 * WIDTH);
        FloatVector mostY = FloatVector.fromArray(FLOATS, boxes, box + 4 * WIDTH);
        FloatVector mostZ = FloatVector.fromArray(FLOATS, boxes, box + 5 * WIDTH);
        FloatVector sumX = mostX.add(leastX);
        FloatVector sumY = mostY.add(leastY);
        FloatVector sumZ = mostZ.add(leastZ);
        FloatVector sizeX = mostX.sub(leastX).add(sumX.abs().mul(0x1p-20f));
        FloatVector sizeY = mostY.sub(leastY).add(sumY.abs().mul(0x1p-20f));
        FloatVector sizeZ = mostZ.sub(leastZ).add(sumZ.abs().mul(0x1p-20f));
        float scaleX = (float) tree.x.scale;
        FloatVector gapX = sumX.mul(scaleX).sub((float) held.u.center).abs();
        VectorMask<Float> apartX =
                gapX.compare(VectorOperators.GT, sizeX.mul(scaleX).add(widen(held.u.center, held.u.reach)));
        float scaleY = (float) tree.y.scale;
        FloatVector gapY = sumY.mul(scaleY).sub((float) held.v.center).abs();
        VectorMask<Float> apartY =
                gapY.compare(VectorOperators.GT, sizeY.mul(scaleY).add(widen(held.v.center, held.v.reach)));
        float scaleZ = (float) tree.z.scale;
        FloatVector gapZ = sumZ.mul(scaleZ).sub((float) held.w.center).abs();
        VectorMask<Float> apartZ =
                gapZ.compare(VectorOperators.GT, sizeZ.mul(scaleZ).add(widen(held.w.center, held.w.reach)));
        gapX.mul(gapX)
                .add(gapY.mul(gapY))
                .add(gapZ.mul(gapZ))
                .reinterpretAsInts()
                .intoArray(gaps, 0);
        int apart = (int) apartX.or(apartY).or(apartZ).toLong();
        for (int i = 0; i < 3; i++) {
            ProjectedTree.OtherAxis axis = i == 0 ? tree.u : i == 1 ? tree.v : tree.w;
            ProjectedTree.OwnAxis span = i == 0 ? held.x : i == 1 ? held.y : held.z;
            FloatVector x = FloatVector.broadcast(FLOATS, (float) axis.x);
            FloatVector y = FloatVector.broadcast(FLOATS, (float) axis.y);
            FloatVector z = FloatVector.broadcast(FLOATS, (float) axis.z);
            FloatVector gap = sumX.mul(x).add(sumY.mul(y)).add(sumZ.mul(z).sub((float) span.center));
            FloatVector reach = sizeX.mul(x.abs())
                    .add(sizeY.mul(y.abs()))
                    .add(sizeZ.mul(z.abs()).add(widen(span.center, span.reach)));
            apart |= (int) gap.abs().compare(VectorOperators.GT, reach).toLong();
        }
        return apart ^ ALL;
    }

    private static float widen(double center, double reach) {
        return (float) reach + Math.abs((float) center) * 0x1p-20f + 0x1p-60f;
    }
}
