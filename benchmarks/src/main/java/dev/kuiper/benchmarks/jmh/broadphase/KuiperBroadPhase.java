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
        for (int id = 0; id < scene.count; id++) {
            spheres.set(id, scene.xs[id], scene.ys[id], scene.zs[id], scene.radii[id]);
        }
        finder = PairFinder.of(spheres).threads(threads).remembers(remembers);
    }

    @Override
    public void step(FoundPairs pairs) {
        move(scene.nextDirection());
        int count = finder.find();
        for (int pair = 0; pair < count; pair++) {
            pairs.add(finder.first(pair), finder.second(pair));
        }
    }

    private void move(float direction) {
        for (int id = 0; id < scene.count; id++) {
            spheres.set(
                    id,
                    spheres.x(id) + scene.vxs[id] * direction,
                    spheres.y(id) + scene.vys[id] * direction,
                    spheres.z(id) + scene.vzs[id] * direction,
                    spheres.radius(id));
        }
    }
}
