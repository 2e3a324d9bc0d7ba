package dev.kuiper.spatial.collision.internal.bodies;

/** Finds the bodies that a sphere touches. Its measure is the squared distance. */
public final class OverlapSearch extends BodySearch {
    private double radius;
    private long[] dest = {};
    private int found;

    public OverlapSearch(BodyTree tree) {
        super(tree);
    }

    public int find(double atX, double atY, double atZ, double reach, int mask, long[] bodies) {
        startAt(atX, atY, atZ);
        radius = reach;
        limit = reach * reach;
        dest = bodies;
        found = 0;
        tree.search(this, mask);
        return found;
    }

    @Override
    double bound(int box) {
        return squaredToBox(box);
    }

    @Override
    void test(int entry) {
        double reach = radius + radius(entry);
        if (squaredToCenter(entry) <= reach * reach) {
            if (found < dest.length) {
                dest[found] = tree.handle(entry);
            }
            found++;
        }
    }
}
