package dev.kuiper.spatial.bounds;

/** Picks the test for each pair of kinds of volume. */
final class Pairs {
    private Pairs() {}

    static boolean intersect(Volume a, Volume b) {
        if (a.isEmpty() || b.isEmpty()) {
            return false;
        }
        if (b instanceof Sphere sphere) {
            return touches(a, sphere);
        }
        if (a instanceof Sphere sphere) {
            return touches(b, sphere);
        }
        if (a instanceof Box box && b instanceof Box other) {
            return box.intersects(other);
        }
        // Two boxes without end may meet in a region with no edge, but any other pair's region has one.
        Hull first = hull(a);
        Hull second = hull(b);
        return !first.excludes(b) && !second.excludes(a) && (first.anEdgeMeets(second) || second.anEdgeMeets(first));
    }

    static boolean contains(Volume outer, Volume inner) {
        if (inner.isEmpty() || outer.isEmpty()) {
            return inner.isEmpty();
        }
        if (outer instanceof Sphere sphere) {
            return reach(inner, sphere.x(), sphere.y(), sphere.z()) <= sphere.radius();
        }
        if (outer instanceof Box box && inner instanceof Box other) {
            return box.contains(other);
        }
        // The general test below would allocate a hull.
        if (outer instanceof Box box && inner instanceof Sphere sphere) {
            double radius = sphere.radius();
            return sphere.x() - radius >= box.minX()
                    && sphere.x() + radius <= box.maxX()
                    && sphere.y() - radius >= box.minY()
                    && sphere.y() + radius <= box.maxY()
                    && sphere.z() - radius >= box.minZ()
                    && sphere.z() + radius <= box.maxZ();
        }
        return hull(outer).contains(inner);
    }

    /** The greatest dot product of a unit direction with a point of a volume that is not empty. */
    static double extentAlong(Volume volume, double x, double y, double z) {
        if (volume instanceof Sphere sphere) {
            return x * sphere.x() + y * sphere.y() + z * sphere.z() + sphere.radius();
        }
        if (volume instanceof Box box) {
            return box.extentAlong(x, y, z);
        }
        if (volume instanceof OrientedBox box) {
            return box.extentAlong(x, y, z);
        }
        return hull(volume).extentAlong(x, y, z);
    }

    /** How large the numbers are that {@link #extentAlong} sums, which bounds its rounding. */
    static double sizeAlong(Volume volume, double x, double y, double z) {
        if (volume instanceof Box box) {
            return box.sizeAlong(x, y, z);
        }
        return volume instanceof Frustum frustum ? frustum.hull().offsets() : reach(volume, 0, 0, 0);
    }

    /** The planes of any volume but a sphere. */
    static Hull hull(Volume volume) {
        if (volume instanceof Box box) {
            return box.hull();
        }
        return volume instanceof OrientedBox box ? box.hull() : ((Frustum) volume).hull();
    }

    private static boolean touches(Volume volume, Sphere sphere) {
        if (volume instanceof Sphere other) {
            return other.intersects(sphere);
        }
        if (volume instanceof Box box) {
            return box.intersects(sphere);
        }
        if (volume instanceof OrientedBox box) {
            return box.intersects(sphere);
        }
        Frustum frustum = (Frustum) volume;
        return frustum.mayIntersect(sphere)
                && frustum.hull().isWithin(sphere.radius(), sphere.x(), sphere.y(), sphere.z());
    }

    /** The distance from a place to a volume's farthest point. */
    private static double reach(Volume volume, double x, double y, double z) {
        if (volume instanceof Sphere sphere) {
            return sphere.reachFrom(x, y, z);
        }
        if (volume instanceof Box box) {
            return box.reachFrom(x, y, z);
        }
        return volume instanceof OrientedBox box
                ? box.reachFrom(x, y, z)
                : hull(volume).reachFrom(x, y, z);
    }
}
