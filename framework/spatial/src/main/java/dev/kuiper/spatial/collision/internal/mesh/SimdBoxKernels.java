package dev.kuiper.spatial.collision.internal.mesh;

import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.AXIS;
import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.CORNER;
import static dev.kuiper.spatial.collision.internal.mesh.MeshTree.NODE;
import static dev.kuiper.spatial.collision.internal.mesh.WideTree.WIDTH;
import static dev.kuiper.spatial.internal.Species.FLOATS;
import static dev.kuiper.spatial.internal.Species.INTS;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;

/** Tests the eight boxes or triangles of a wide node at once. Each method is spelled out, since a vector that is passed is boxed. */
final class SimdBoxKernels {

    private SimdBoxKernels() {}

    /** The twin of {@link RayDescent#measure}, which may round otherwise: boxes only choose what is tested. */
    static int ray(RayDescent ray, float[] boxes, int node) {
        int box = 6 * WIDTH * node;
        IntVector lowerX = FloatVector.fromArray(FLOATS, boxes, box)
                .fma(FloatVector.broadcast(FLOATS, ray.x.rate), FloatVector.broadcast(FLOATS, ray.x.lower))
                .reinterpretAsInts();
        IntVector lowerY = FloatVector.fromArray(FLOATS, boxes, box + WIDTH)
                .fma(FloatVector.broadcast(FLOATS, ray.y.rate), FloatVector.broadcast(FLOATS, ray.y.lower))
                .reinterpretAsInts();
        IntVector lowerZ = FloatVector.fromArray(FLOATS, boxes, box + 2 * WIDTH)
                .fma(FloatVector.broadcast(FLOATS, ray.z.rate), FloatVector.broadcast(FLOATS, ray.z.lower))
                .reinterpretAsInts();
        IntVector upperX = FloatVector.fromArray(FLOATS, boxes, box + 3 * WIDTH)
                .fma(FloatVector.broadcast(FLOATS, ray.x.rate), FloatVector.broadcast(FLOATS, ray.x.upper))
                .reinterpretAsInts();
        IntVector upperY = FloatVector.fromArray(FLOATS, boxes, box + 4 * WIDTH)
                .fma(FloatVector.broadcast(FLOATS, ray.y.rate), FloatVector.broadcast(FLOATS, ray.y.upper))
                .reinterpretAsInts();
        IntVector upperZ = FloatVector.fromArray(FLOATS, boxes, box + 5 * WIDTH)
                .fma(FloatVector.broadcast(FLOATS, ray.z.rate), FloatVector.broadcast(FLOATS, ray.z.upper))
                .reinterpretAsInts();
        IntVector enter = lowerX.min(upperX)
                .max(lowerY.min(upperY))
                .max(lowerZ.min(upperZ).max(0));
        IntVector leave = lowerX.max(upperX)
                .min(lowerY.max(upperY))
                .min(lowerZ.max(upperZ).min(ray.limit));
        enter.intoArray(ray.stack, 0);
        return (int)
                enter.sub(BoxKernels.ULPS).compare(VectorOperators.GT, leave).toLong();
    }

    /** The twin of {@link RayShear#sort}. The lanes that hold no triangle mean nothing. */
    static int rayToTriangles(RayShear shear, float[] columns, int node, float error) {
        int u = NODE * node + shear.u;
        int v = NODE * node + shear.v;
        int w = NODE * node + shear.w;
        FloatVector aw = FloatVector.fromArray(FLOATS, columns, w);
        FloatVector bw = FloatVector.fromArray(FLOATS, columns, w + CORNER);
        FloatVector cw = FloatVector.fromArray(FLOATS, columns, w + 2 * CORNER);
        FloatVector au =
                FloatVector.fromArray(FLOATS, columns, u).add(shear.shiftU).sub(aw.mul(shear.slopeU));
        FloatVector bu = FloatVector.fromArray(FLOATS, columns, u + CORNER)
                .add(shear.shiftU)
                .sub(bw.mul(shear.slopeU));
        FloatVector cu = FloatVector.fromArray(FLOATS, columns, u + 2 * CORNER)
                .add(shear.shiftU)
                .sub(cw.mul(shear.slopeU));
        FloatVector av =
                FloatVector.fromArray(FLOATS, columns, v).add(shear.shiftV).sub(aw.mul(shear.slopeV));
        FloatVector bv = FloatVector.fromArray(FLOATS, columns, v + CORNER)
                .add(shear.shiftV)
                .sub(bw.mul(shear.slopeV));
        FloatVector cv = FloatVector.fromArray(FLOATS, columns, v + 2 * CORNER)
                .add(shear.shiftV)
                .sub(cw.mul(shear.slopeV));
        FloatVector margin = au.abs()
                .add(av.abs())
                .add(bu.abs().add(bv.abs()))
                .add(cu.abs().add(cv.abs()).add(error + error))
                .mul(error);
        FloatVector ab = au.mul(bv).sub(av.mul(bu));
        FloatVector bc = bu.mul(cv).sub(bv.mul(cu));
        FloatVector ca = cu.mul(av).sub(cv.mul(au));
        FloatVector minus = margin.neg();
        long leftOfAb = ab.compare(VectorOperators.GT, margin).toLong();
        long leftOfBc = bc.compare(VectorOperators.GT, margin).toLong();
        long leftOfCa = ca.compare(VectorOperators.GT, margin).toLong();
        long rightOfAb = ab.compare(VectorOperators.LT, minus).toLong();
        long rightOfBc = bc.compare(VectorOperators.LT, minus).toLong();
        long rightOfCa = ca.compare(VectorOperators.LT, minus).toLong();
        long missed = (leftOfAb | leftOfBc | leftOfCa) & (rightOfAb | rightOfBc | rightOfCa);
        long crossed = (leftOfAb & leftOfBc & leftOfCa) | (rightOfAb & rightOfBc & rightOfCa);
        return (int) (missed | crossed << WIDTH);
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
        squared.intoArray(descent.stack, 0);
        return (int) squared.compare(VectorOperators.GT, descent.limit).toLong();
    }

    /**
     * Raises the measures of a node's triangles to how far their corners all are along the direction to their middle, or
     * along their normal, and returns a bit for each that is then beyond the limit. The first rules out small triangles, and
     * the second large ones. With no vectors, the exact test does that for each.
     */
    static int pointToTriangles(PointDescent descent, float[] columns, int node, float error) {
        int at = NODE * node;
        PointDescent.Gap x = descent.x;
        PointDescent.Gap y = descent.y;
        PointDescent.Gap z = descent.z;
        FloatVector ax = FloatVector.fromArray(FLOATS, columns, at).mul(x.scale).add(x.above);
        FloatVector ay =
                FloatVector.fromArray(FLOATS, columns, at + AXIS).mul(y.scale).add(y.above);
        FloatVector az = FloatVector.fromArray(FLOATS, columns, at + 2 * AXIS)
                .mul(z.scale)
                .add(z.above);
        FloatVector bx =
                FloatVector.fromArray(FLOATS, columns, at + CORNER).mul(x.scale).add(x.above);
        FloatVector by = FloatVector.fromArray(FLOATS, columns, at + AXIS + CORNER)
                .mul(y.scale)
                .add(y.above);
        FloatVector bz = FloatVector.fromArray(FLOATS, columns, at + 2 * AXIS + CORNER)
                .mul(z.scale)
                .add(z.above);
        FloatVector cx = FloatVector.fromArray(FLOATS, columns, at + 2 * CORNER)
                .mul(x.scale)
                .add(x.above);
        FloatVector cy = FloatVector.fromArray(FLOATS, columns, at + AXIS + 2 * CORNER)
                .mul(y.scale)
                .add(y.above);
        FloatVector cz = FloatVector.fromArray(FLOATS, columns, at + 2 * AXIS + 2 * CORNER)
                .mul(z.scale)
                .add(z.above);
        FloatVector toX = ax.add(bx).add(cx);
        FloatVector toY = ay.add(by).add(cy);
        FloatVector toZ = az.add(bz).add(cz);
        IntVector a = ax.mul(toX).add(ay.mul(toY)).add(az.mul(toZ)).reinterpretAsInts();
        IntVector b = bx.mul(toX).add(by.mul(toY)).add(bz.mul(toZ)).reinterpretAsInts();
        IntVector c = cx.mul(toX).add(cy.mul(toY)).add(cz.mul(toZ)).reinterpretAsInts();
        FloatVector length =
                toX.mul(toX).add(toY.mul(toY)).add(toZ.mul(toZ).add(0x1p-100f)).sqrt();
        FloatVector least = a.min(b).min(c).reinterpretAsFloats().div(length).sub(error);

        // No coordinate is larger than the inverse of this, so the normal's square cannot overflow.
        float unit = 0x1p-20f / error;
        FloatVector ux = bx.sub(ax).mul(unit);
        FloatVector uy = by.sub(ay).mul(unit);
        FloatVector uz = bz.sub(az).mul(unit);
        FloatVector vx = cx.sub(ax).mul(unit);
        FloatVector vy = cy.sub(ay).mul(unit);
        FloatVector vz = cz.sub(az).mul(unit);
        FloatVector nx = uy.mul(vz).sub(uz.mul(vy));
        FloatVector ny = uz.mul(vx).sub(ux.mul(vz));
        FloatVector nz = ux.mul(vy).sub(uy.mul(vx));
        IntVector heightA = ax.fma(nx, ay.fma(ny, az.mul(nz))).reinterpretAsInts();
        IntVector heightB = bx.fma(nx, by.fma(ny, bz.mul(nz))).reinterpretAsInts();
        IntVector heightC = cx.fma(nx, cy.fma(ny, cz.mul(nz))).reinterpretAsInts();
        IntVector sign = heightA.and(Integer.MIN_VALUE);
        FloatVector height = heightA.lanewise(VectorOperators.XOR, sign)
                .min(heightB.lanewise(VectorOperators.XOR, sign))
                .min(heightC.lanewise(VectorOperators.XOR, sign))
                .reinterpretAsFloats()
                .div(nx.fma(nx, ny.fma(ny, nz.mul(nz).add(0x1p-100f))).sqrt())
                .sub(error);

        FloatVector gap =
                least.reinterpretAsInts().max(height.reinterpretAsInts().max(0)).reinterpretAsFloats();
        IntVector squared = gap.mul(gap).reinterpretAsInts().max(IntVector.fromArray(INTS, descent.stack, 0));
        squared.intoArray(descent.stack, 0);
        return (int) squared.compare(VectorOperators.GT, descent.limit).toLong();
    }
}
