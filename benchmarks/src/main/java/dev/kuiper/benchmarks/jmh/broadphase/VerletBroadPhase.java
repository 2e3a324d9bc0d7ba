package dev.kuiper.benchmarks.jmh.broadphase;

/**
 * A textbook Verlet list: the plain grid lists the pairs of spheres grown by a margin, and only those are tested until
 * a sphere has moved further than that. The spheres are kept in cell order, so the tests stay in the cache.
 */
final class VerletBroadPhase implements BroadPhase {
    private static final int BATCH = 1024;

    private final CollisionScene scene;
    private final float margin;
    private final PlainGridBroadPhase grid;
    private final FoundPairs near = new FoundPairs();
    private final int[] likely = new int[BATCH];

    // Where the spheres were when the list was built.
    private final float[] xs;
    private final float[] ys;
    private final float[] zs;

    // In cell order: x, y, z and radius; and the id.
    private final float[] sorted;
    private final int[] ids;

    VerletBroadPhase(CollisionScene scene, float margin) {
        this.scene = scene;
        this.margin = margin;
        grid = new PlainGridBroadPhase(scene, margin, true);
        xs = new float[scene.count];
        ys = new float[scene.count];
        zs = new float[scene.count];
        sorted = grid.sorted;
        ids = new int[scene.count];
        build();
    }

    /** The margin that timed best for a motion, on 100,000 uniform spheres. Where no list pays, it is 0. */
    static float bestMargin(CollisionScene.Motion motion) {
        return switch (motion) {
            case SLOW, MEDIUM -> 1.75f;
            case ONE_FAST -> 2.125f;
            case FAST, RESPAWN -> 0;
        };
    }

    @Override
    public void step(FoundPairs pairs) {
        scene.move();
        if (anyHasLeft()) {
            build();
        } else {
            follow();
        }
        for (int first = 0; first < near.size(); first += BATCH) {
            int count = listLikely(first, Math.min(first + BATCH, near.size()));
            for (int i = 0; i < count; i++) {
                test(near.first(likely[i]), near.second(likely[i]), pairs);
            }
        }
    }

    private boolean anyHasLeft() {
        for (int id = 0; id < xs.length; id++) {
            float dx = scene.xs[id] - xs[id];
            float dy = scene.ys[id] - ys[id];
            float dz = scene.zs[id] - zs[id];
            if (dx * dx + dy * dy + dz * dz > margin * margin * 0.99999f) {
                return true;
            }
        }
        return false;
    }

    private void build() {
        near.clear();
        grid.search(near);
        System.arraycopy(scene.xs, 0, xs, 0, xs.length);
        System.arraycopy(scene.ys, 0, ys, 0, ys.length);
        System.arraycopy(scene.zs, 0, zs, 0, zs.length);
        for (int id = 0; id < ids.length; id++) {
            ids[grid.places[id]] = id;
        }
        for (int place = 0; place < ids.length; place++) {
            sorted[4 * place + 3] -= margin;
        }
    }

    private void follow() {
        for (int id = 0; id < ids.length; id++) {
            int at = 4 * grid.places[id];
            sorted[at] = scene.xs[id];
            sorted[at + 1] = scene.ys[id];
            sorted[at + 2] = scene.zs[id];
        }
    }

    /** Rejects what is clearly apart, without a branch, since which pairs touch cannot be predicted. */
    private int listLikely(int first, int end) {
        int count = 0;
        for (int pair = first; pair < end; pair++) {
            int a = 4 * near.first(pair);
            int b = 4 * near.second(pair);
            float reach = sorted[a + 3] + sorted[b + 3];
            float dx = sorted[a] - sorted[b];
            float dy = sorted[a + 1] - sorted[b + 1];
            float dz = sorted[a + 2] - sorted[b + 2];
            likely[count] = pair;
            count += Float.floatToRawIntBits(dx * dx + dy * dy + dz * dz - reach * reach * 1.00001f) >>> 31;
        }
        return count;
    }

    private void test(int a, int b, FoundPairs pairs) {
        if (CollisionScene.touch(
                sorted[4 * a] - sorted[4 * b],
                sorted[4 * a + 1] - sorted[4 * b + 1],
                sorted[4 * a + 2] - sorted[4 * b + 2],
                sorted[4 * a + 3] + sorted[4 * b + 3])) {
            pairs.add(ids[a], ids[b]);
        }
    }
}
