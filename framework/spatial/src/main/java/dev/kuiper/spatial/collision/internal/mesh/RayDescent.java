package dev.kuiper.spatial.collision.internal.mesh;

import dev.kuiper.spatial.collision.internal.Vec3;

/** A ray's descent of one tree, nearest box first. It never misses a box that the ray passes within a margin of. */
abstract class RayDescent {
    private final float[] boxes;
    private final int[] links;
    private final RaySearch search;
    private final Slab x;
    private final Slab y;
    private final Slab z;

    /**
     * The ray crosses a box's face at {@code rate} times the face's coordinate, plus {@code enter} or {@code leave}.
     *
     * @param near which of a box's six numbers is the face that it enters by; likewise {@code far}
     */
    record Slab(int near, int far, double rate, double enter, double leave) {
        /** For a ray from the origin. */
        static Slab of(int axis, FaceAxis face, Vec3 direction, double margin) {
            double speed = face.along(direction);
            // A parallel ray is tilted by far less than the margin, so that nothing is divided by 0.
            double pace = 1 / (Math.abs(speed) > 0x1p-60 ? speed : 0x1p-60);
            double middle = face.offset() * pace;
            double slack = (margin + face.error()) * Math.abs(pace);
            int backwards = 3 * (int) (Double.doubleToRawLongBits(pace) >>> 63);
            return new Slab(axis + backwards, axis + 3 - backwards, face.scale() * pace, middle - slack, middle + slack);
        }
    }

    RayDescent(AabbTree tree, RaySearch search, Slab x, Slab y, Slab z) {
        boxes = tree.boxes;
        links = tree.links;
        this.search = search;
        this.x = x;
        this.y = y;
        this.z = z;
    }

    /** Takes a leaf whose box the ray meets within the search's range, which it may shorten. */
    abstract void meet(int leaf);

    final void run() {
        if (links.length > 0 && entry(0) <= search.range()) {
            descend(0);
        }
    }

    private void descend(int start) {
        int node = start;
        for (int second = links[node]; second >= 0; second = links[node]) {
            double range = search.range();
            double toFirst = entry(node + 1);
            double toSecond = entry(second);
            if (!(toSecond <= range)) {
                if (!(toFirst <= range)) {
                    return;
                }
                node++;
            } else if (!(toFirst <= range)) {
                node = second;
            } else {
                boolean inOrder = toFirst <= toSecond;
                descend(inOrder ? node + 1 : second);
                if ((inOrder ? toSecond : toFirst) > search.range()) {
                    return;
                }
                node = inOrder ? second : node + 1;
            }
        }
        meet(node);
    }

    /** How far the ray goes before it enters a node's box, or NaN when it never does. */
    private double entry(int node) {
        int at = 6 * node;
        double enter = Math.max(
                Math.max(boxes[at + x.near] * x.rate + x.enter, boxes[at + y.near] * y.rate + y.enter),
                Math.max(boxes[at + z.near] * z.rate + z.enter, 0));
        double leave = Math.min(
                Math.min(boxes[at + x.far] * x.rate + x.leave, boxes[at + y.far] * y.rate + y.leave),
                boxes[at + z.far] * z.rate + z.leave);
        return enter <= leave ? enter : Double.NaN;
    }
}
