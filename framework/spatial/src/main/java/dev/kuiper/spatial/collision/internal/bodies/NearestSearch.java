package dev.kuiper.spatial.collision.internal.bodies;

/** Finds the bodies that are nearest to a point. The best so far are a heap with the worst on top. */
public final class NearestSearch extends BodySearch {
    private long[] bodies = {};
    private double[] distances = {};
    private int wanted;
    private int found;

    public NearestSearch(BodyTree tree) {
        super(tree);
    }

    /** Writes up to {@code most} bodies, nearest first, and returns how many. */
    public int find(double atX, double atY, double atZ, int mask, long[] dest, int most) {
        if (most == 0) {
            return 0;
        }
        startAt(atX, atY, atZ);
        bodies = dest;
        distances = distances.length < most ? new double[2 * most] : distances;
        wanted = most;
        found = 0;
        limit = Double.MAX_VALUE;
        tree.search(this, mask);
        for (int size = found - 1; size > 0; size--) {
            long body = bodies[size];
            double distance = distances[size];
            put(size, bodies[0], distances[0]);
            replaceTop(body, distance, size);
        }
        return found;
    }

    @Override
    double bound(int box) {
        return Math.min(Math.sqrt(squaredToBox(box)), Double.MAX_VALUE);
    }

    @Override
    void test(int entry) {
        double distance = Math.max(0, Math.sqrt(squaredToCenter(entry)) - radius(entry));
        if (found < wanted) {
            long body = tree.handle(entry);
            int at = found++;
            for (; at > 0 && !isWorse((at - 1) / 2, body, distance); at = (at - 1) / 2) {
                put(at, bodies[(at - 1) / 2], distances[(at - 1) / 2]);
            }
            put(at, body, distance);
        } else if (distance <= distances[0] && isWorse(0, tree.handle(entry), distance)) {
            replaceTop(tree.handle(entry), distance, found);
        } else {
            return;
        }
        limit = found < wanted ? limit : Math.min(distances[0], Double.MAX_VALUE);
    }

    private void replaceTop(long body, double distance, int size) {
        int at = 0;
        for (int child = 1; child < size; at = child, child = 2 * at + 1) {
            if (child + 1 < size && isWorse(child + 1, bodies[child], distances[child])) {
                child++;
            }
            if (!isWorse(child, body, distance)) {
                break;
            }
            put(at, bodies[child], distances[child]);
        }
        put(at, body, distance);
    }

    private boolean isWorse(int at, long body, double distance) {
        return distances[at] > distance || (distances[at] == distance && bodies[at] > body);
    }

    private void put(int at, long body, double distance) {
        bodies[at] = body;
        distances[at] = distance;
    }
}
