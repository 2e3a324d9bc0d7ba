package dev.kuiper.benchmarks.jmh.broadphase;

import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.PairFinder;

/** Kuiper's {@link PairFinder}, which also sorts its pairs. */
final class KuiperBroadPhase implements BroadPhase {
    private final CollisionScene scene;
    private final Spheres spheres;
    private final PairFinder finder;

    KuiperBroadPhase(CollisionScene scene, int threads, boolean remembers) {
        this.scene = scene;
        spheres = new Spheres(scene.count);
        finder = PairFinder.of(spheres).threads(threads).remembers(remembers);
    }

    @Override
    public void step(FoundPairs pairs) {
        scene.move();
        copy();
        int count = finder.find();
        for (int pair = 0; pair < count; pair++) {
            pairs.add(finder.first(pair), finder.second(pair));
        }
    }

    private void copy() {
        for (int id = 0; id < scene.count; id++) {
            spheres.set(id, scene.xs[id], scene.ys[id], scene.zs[id], scene.radii[id]);
        }
    }
}
