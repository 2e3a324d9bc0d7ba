package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/** Three corners, counter-clockwise seen from the front. They may lie on a line or coincide. */
record Triangle(Vec3 a, Vec3 b, Vec3 c) {
    /** Corner 3 is corner 0 again. */
    Vec3 corner(int index) {
        return index == 1 ? b : index == 2 ? c : a;
    }

    /** From a corner to the next. */
    Vec3 edge(int index) {
        return corner(index + 1).minus(corner(index));
    }

    /** Out of the front, and as long as twice the area. */
    Vec3 normal() {
        return b.minus(a).cross(c.minus(a));
    }

    Triangle movedBy(Vec3 motion) {
        return new Triangle(a.plus(motion), b.plus(motion), c.plus(motion));
    }

    Vec3 nearestTo(Vec3 point) {
        PointOnTriangle nearest = new PointOnTriangle();
        nearest.find(new double[] {a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z()}, point);
        return nearest.toVec3();
    }

    /**
     * A point that two touching triangles share. There is one where an edge passes through the other's plane, at a
     * corner, or where two edges cross.
     */
    Vec3 pointSharedWith(Triangle other, double tolerance) {
        Vec3 best = a;
        double least = Double.POSITIVE_INFINITY;
        for (int candidate = 0; candidate < 21 && least > tolerance * tolerance; candidate++) {
            boolean mine = candidate % 6 < 3 || candidate >= 12;
            Triangle on = mine ? this : other;
            Triangle off = mine ? other : this;
            int index = candidate % 3;
            Vec3 point = candidate < 6
                    ? on.edgeThrough(index, off.a, off.normal())
                    : candidate < 12 ? on.corner(index) : edgeAcross(index, other, (candidate - 12) / 3);
            double distance = off.nearestTo(point).minus(point).lengthSquared();
            if (distance < least) {
                least = distance;
                best = point;
            }
        }
        return best;
    }

    private Vec3 edgeThrough(int index, Vec3 onPlane, Vec3 normal) {
        return along(
                index, onPlane.minus(corner(index)).dot(normal) / edge(index).dot(normal));
    }

    private Vec3 edgeAcross(int index, Triangle other, int otherIndex) {
        Vec3 otherEdge = other.edge(otherIndex);
        return edgeThrough(
                index, other.corner(otherIndex), edge(index).cross(otherEdge).cross(otherEdge));
    }

    /** The point a share of the way along an edge, kept on it. NaN gives its start. */
    private Vec3 along(int index, double share) {
        return share > 0 ? corner(index).plus(edge(index).times(Math.min(1, share))) : corner(index);
    }

    /** The least of the corners' dot products with an axis. */
    double least(Vec3 axis) {
        return Math.min(a.dot(axis), Math.min(b.dot(axis), c.dot(axis)));
    }

    /** The greatest of them. */
    double most(Vec3 axis) {
        return Math.max(a.dot(axis), Math.max(b.dot(axis), c.dot(axis)));
    }
}
