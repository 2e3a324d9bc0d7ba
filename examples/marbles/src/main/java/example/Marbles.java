package example;

import dev.kuiper.spatial.bounds.DepthRange;
import dev.kuiper.spatial.bounds.Frustum;
import dev.kuiper.spatial.bounds.Spheres;
import dev.kuiper.spatial.collision.Grid;
import dev.kuiper.spatial.collision.Hit;
import dev.kuiper.spatial.collision.PairFinder;
import dev.kuiper.spatial.culling.Culler;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** Culls and collides a row of marbles, with no renderer. */
public final class Marbles {
    private Marbles() {}

    public static void main(String[] args) {
        System.out.println(Culler.simdStatus());

        // They lie along X at z = -10, from -500 on. Every tenth is large enough to touch its neighbours.
        Spheres marbles = new Spheres(1000);
        for (int id = 0; id < marbles.count(); id++) {
            marbles.set(id, id - 500, 0, -10, id % 10 == 5 ? 0.8f : 0.25f);
        }

        // Any engine's matrix will do. JOML's own has OpenGL's depth range.
        Matrix4f viewProjection = new Matrix4f().perspective((float) Math.toRadians(90), 1, 0.1f, 100);
        Frustum frustum = Frustum.of(viewProjection, DepthRange.MINUS_ONE_TO_ONE);
        int[] ids = new int[marbles.count()];
        System.out.println(Culler.simd(marbles).cull(frustum, ids) + " marbles are in view.");

        System.out.println(PairFinder.of(marbles).find() + " pairs touch.");

        Grid grid = Grid.unbounded(marbles, 2, 64);
        Hit hit = grid.castRay(new Vector3d(), new Vector3d(0, 0, -1), 100).orElseThrow();
        System.out.println("The ray hits marble " + hit.id() + " after " + hit.time() + " units.");
    }
}
