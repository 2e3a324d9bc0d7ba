package dev.kuiper.spatial.collision;

/** Three corners, counter-clockwise seen from the front. They may lie on a line or coincide. */
record Triangle(Vec a, Vec b, Vec c) {
    /** Corner 3 is corner 0 again. */
    Vec corner(int index) {
        return index == 1 ? b : index == 2 ? c : a;
    }

    /** From a corner to the next. */
    Vec edge(int index) {
        return corner(index + 1).minus(corner(index));
    }

    /** Out of the front, and as long as twice the area. */
    Vec normal() {
        return b.minus(a).cross(c.minus(a));
    }

    Triangle movedBy(Vec motion) {
        return new Triangle(a.plus(motion), b.plus(motion), c.plus(motion));
    }

    /** Compares true points of the triangle, so a sliver whose plane is lost to rounding still gives a near one. */
    Vec nearestTo(Vec point) {
        Vec normal = normal();
        double weightA = b.minus(point).cross(edge(1)).dot(normal);
        double weightB = c.minus(point).cross(edge(2)).dot(normal);
        double weightC = a.minus(point).cross(edge(0)).dot(normal);
        double sum = weightA + weightB + weightC;
        Vec nearest = weightA > 0 && weightB > 0 && weightC > 0
                ? a.plus(b.minus(a).times(weightB / sum)).plus(c.minus(a).times(weightC / sum))
                : a;
        for (int index = 0; index < 3; index++) {
            Vec edge = edge(index);
            Vec onEdge = along(index, point.minus(corner(index)).dot(edge) / edge.lengthSquared());
            if (onEdge.minus(point).lengthSquared() < nearest.minus(point).lengthSquared()) {
                nearest = onEdge;
            }
        }
        return nearest;
    }

    /**
     * A point that two touching triangles share. There is one where an edge passes through the other's plane, at a
     * corner, or where two edges cross.
     */
    Vec pointSharedWith(Triangle other, double tolerance) {
        Vec best = a;
        double least = Double.POSITIVE_INFINITY;
        for (int candidate = 0; candidate < 21 && least > tolerance * tolerance; candidate++) {
            boolean mine = candidate % 6 < 3 || candidate >= 12;
            Triangle on = mine ? this : other;
            Triangle off = mine ? other : this;
            int index = candidate % 3;
            Vec point = candidate < 6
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

    private Vec edgeThrough(int index, Vec onPlane, Vec normal) {
        return along(
                index, onPlane.minus(corner(index)).dot(normal) / edge(index).dot(normal));
    }

    private Vec edgeAcross(int index, Triangle other, int otherIndex) {
        Vec otherEdge = other.edge(otherIndex);
        return edgeThrough(
                index, other.corner(otherIndex), edge(index).cross(otherEdge).cross(otherEdge));
    }

    /** The point a share of the way along an edge, kept on it. NaN gives its start. */
    private Vec along(int index, double share) {
        return share > 0 ? corner(index).plus(edge(index).times(Math.min(1, share))) : corner(index);
    }
}
