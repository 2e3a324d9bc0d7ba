package dev.kuiper.samples.asteroids;

import dev.kuiper.render.model.Model;
import dev.kuiper.spatial.camera.Placement;
import dev.kuiper.spatial.collision.Touch;
import dev.kuiper.spatial.collision.TriangleTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.joml.Matrix4d;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Finds what the ship hits. It is swept along each step's motion, so no speed carries it past a rock unnoticed. The spheres
 * come first; the exact test then looks at the triangles of the few rocks that are left.
 */
final class ShipCollider {
    private final Belt belt;
    private final Model ship;
    private final float radius;
    private final Map<Model, TriangleTree> trees = new HashMap<>();
    private final Vector3d start = new Vector3d();
    private final Vector3d motion = new Vector3d();
    private final Vector3d middle = new Vector3d();
    private final Matrix4d shipMatrix = new Matrix4d();
    private final Matrix4d rockMatrix = new Matrix4d();
    private int[] nearby = new int[16];
    private Set<Integer> touching = new HashSet<>();
    private Set<Integer> touchedBefore = new HashSet<>();
    private @Nullable Mark mark;
    private int hits;

    /** Where the ship's triangles met a rock's, in the world, and the normal there. */
    record Mark(Vector3dc point, Vector3dc normal) {}

    /** A collider for a model that is centred on the origin within a radius. */
    ShipCollider(Belt belt, Model ship, float radius) {
        this.belt = belt;
        this.ship = ship;
        this.radius = radius;
    }

    /** Tests the way that a placement went in its last step. */
    void sweep(Placement placement, boolean exact) {
        Set<Integer> spare = touchedBefore;
        touchedBefore = touching;
        touching = spare;
        touching.clear();
        mark = null;

        placement.positionAt(0, start);
        placement.position().sub(start, motion);
        int found = belt.grid().hitsAlong(start, motion, radius, nearby);
        if (found > nearby.length) {
            nearby = new int[found];
            belt.grid().hitsAlong(start, motion, radius, nearby);
        }
        for (int i = 0; i < found; i++) {
            int id = nearby[i];
            if (!exact || meets(id, placement.orientation())) {
                touching.add(id);
                hits += touchedBefore.contains(id) ? 0 : 1;
            }
        }
    }

    /** Works relative to where the ship started, so the precision does not depend on how far it has flown. */
    private boolean meets(int id, Quaterniondc orientation) {
        motion.mul(0.5, middle).add(start);
        belt.matrix(id, middle, rockMatrix).translateLocal(motion.x / 2, motion.y / 2, motion.z / 2);
        TriangleTree rock = tree(belt.shape(id));
        Optional<Touch> touch = tree(ship).sweep(shipMatrix.rotation(orientation), motion, rock, rockMatrix);
        touch.ifPresent(first -> mark = new Mark(first.point().add(start, new Vector3d()), first.normal()));
        // A ship that is wholly inside a giant touches none of its triangles.
        return touch.isPresent() || rock.encloses(rockMatrix, motion);
    }

    private TriangleTree tree(Model model) {
        return trees.computeIfAbsent(model, Model::triangleTree);
    }

    /** Whether the last step touched a rock. */
    boolean isColliding() {
        return !touching.isEmpty();
    }

    /** The collisions begun so far: one for each rock met. */
    int hits() {
        return hits;
    }

    Optional<Mark> mark() {
        return Optional.ofNullable(mark);
    }
}
