package dev.kuiper.benchmarks.jmh.broadphase;

import com.bulletphysics.collision.broadphase.BroadphaseNativeType;
import com.bulletphysics.collision.broadphase.BroadphasePair;
import com.bulletphysics.collision.broadphase.BroadphaseProxy;
import com.bulletphysics.collision.broadphase.CollisionFilterGroups;
import com.bulletphysics.collision.broadphase.DbvtBroadphase;
import java.util.List;
import javax.vecmath.Vector3f;

/** The dynamic-tree broad phase of jbullet, Bullet's Java port, and a sphere test on each pair of boxes that it keeps. */
final class BulletBroadPhase implements BroadPhase {
    private final CollisionScene scene;
    private final DbvtBroadphase tree = new DbvtBroadphase();
    private final BroadphaseProxy[] proxies;
    private final Vector3f min = new Vector3f();
    private final Vector3f max = new Vector3f();

    BulletBroadPhase(CollisionScene scene) {
        this.scene = scene;
        proxies = new BroadphaseProxy[scene.count];
        for (int id = 0; id < proxies.length; id++) {
            bound(id);
            proxies[id] = tree.createProxy(
                    min,
                    max,
                    BroadphaseNativeType.SPHERE_SHAPE_PROXYTYPE,
                    id,
                    CollisionFilterGroups.DEFAULT_FILTER,
                    CollisionFilterGroups.ALL_FILTER,
                    null,
                    null);
        }
    }

    @Override
    public void step(FoundPairs pairs) {
        scene.move();
        for (int id = 0; id < proxies.length; id++) {
            bound(id);
            tree.setAabb(proxies[id], min, max, null);
        }
        tree.calculateOverlappingPairs(null);
        List<BroadphasePair> boxes = tree.getOverlappingPairCache().getOverlappingPairArray();
        for (int i = 0; i < boxes.size(); i++) {
            BroadphasePair pair = boxes.get(i);
            int a = (Integer) pair.pProxy0.clientObject;
            int b = (Integer) pair.pProxy1.clientObject;
            if (scene.touch(a, b)) {
                pairs.add(a, b);
            }
        }
    }

    private void bound(int id) {
        float radius = scene.radii[id];
        min.set(scene.xs[id] - radius, scene.ys[id] - radius, scene.zs[id] - radius);
        max.set(scene.xs[id] + radius, scene.ys[id] + radius, scene.zs[id] + radius);
    }
}
